extension Command {
    static let completions: Command = Command(
        name: "completions", summary: "Print a script that completes these commands in a shell",
        operand: Operand(name: "SHELL", completion: .words(CompletionScript.words)),
        examples: [
            "source <(sheen completions bash)",
            "sheen completions zsh > ~/.zfunc/_sheen",
            "sheen completions fish > ~/.config/fish/completions/sheen.fish",
        ]
    ) { arguments in
        try printOutput(CompletionScript.named(arguments.operands[0], kind: "shell").text(for: .sheen))
    }
}
