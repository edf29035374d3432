import Foundation

/// A shell's script for completing a program's commands, options and values.
enum CompletionScript: String, CaseIterable {
    case bash, zsh, fish

    func text(for table: CommandTable) -> String {
        switch self {
        case .bash: Self.bash(table)
        case .zsh: Self.zsh(table)
        case .fish: Self.fish(table)
        }
    }

    private static func bash(_ table: CommandTable) -> String {
        func offer(_ completion: Completion?) -> String {
            switch completion ?? .nothing {
            case .nothing: "return"
            case .file: "offer=(-f)"
            case .folder: "offer=(-d)"
            case .words(let words): "offer=(-W \(quoted(words.joined(separator: " "))))"
            }
        }
        let cases = table.commands.flatMap { command in
            let values = command.options.filter { $0.value != nil }.map { option in
                option.names.map { "\(command.name):\($0):*" }.joined(separator: "|")
                    + ") \(offer(option.completion)) ;;"
            }
            return values + [
                "\(command.name):*:-*) \(offer(.words((command.options + [.help]).flatMap(\.names)))) ;;",
                "\(command.name):*) \(offer(command.operand?.completion)) ;;",
            ]
        }
        return """
            _\(table.program)() {
                local offer command=
                ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
                case "$command:$3:$2" in
                    :*) \(offer(.words(table.commands.map(\.name) + ["--help", "--version"]))) ;;
                    \(cases.joined(separator: "\n        "))
                    *) return ;;
                esac
                mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$2")
            }
            complete -o filenames -F _\(table.program) \(table.program)
            """
    }

    private static func zsh(_ table: CommandTable) -> String {
        func action(_ completion: Completion) -> String {
            switch completion {
            case .nothing: " "
            case .file: "_files"
            case .folder: "_files -/"
            case .words(let words): "(\(words.joined(separator: " ")))"
            }
        }
        func escaped(_ text: String) -> String { text.map { "[]:".contains($0) ? "\\\($0)" : String($0) }.joined() }
        let cases = table.commands.map { command in
            var specs = (command.options + [.help]).flatMap { option in
                let value = option.value.map { ":\(escaped($0)):\(action(option.completion))" } ?? ""
                return option.names.map { "\(option.isRepeatable ? "*" : "")\($0)[\(escaped(option.help))]\(value)" }
            }
            if let operand = command.operand {
                specs.append("*:\(escaped(operand.name)):\(action(operand.completion))")
            }
            return "\(command.name)) _arguments \(specs.map(quoted).joined(separator: " \\\n            ")) ;;"
        }
        return """
            #compdef \(table.program)
            _\(table.program)() {
                if ((CURRENT == 2)); then
                    local -a names=(\(table.commands.map { quoted("\($0.name):\($0.summary)") }.joined(separator: " ")))
                    _describe command names
                    return
                fi
                shift words
                ((CURRENT--))
                case $words[1] in
                    \(cases.joined(separator: "\n        "))
                esac
            }
            if [[ $funcstack[1] == _\(table.program) ]]; then _\(table.program) "$@"; else compdef _\(table.program) \(table.program); fi
            """
    }

    private static func fish(_ table: CommandTable) -> String {
        func offer(_ completion: Completion) -> String {
            switch completion {
            case .nothing: ""
            case .file: " -F"
            case .folder: " -a '(__fish_complete_directories)'"
            case .words(let words): " -a \(quoted(words.joined(separator: " ")))"
            }
        }
        let lines = table.commands.flatMap { command in
            let after = "-n '__fish_seen_subcommand_from \(command.name)'"
            let options = (command.options + [.help]).map { option in
                let names = option.names.map { $0.hasPrefix("--") ? " -l \($0.dropFirst(2))" : " -s \($0.dropFirst())" }
                // Both require a value, and `-x` keeps files from being offered for it.
                let value =
                    option.value == nil ? "" : (option.completion == .file ? " -r" : " -x") + offer(option.completion)
                return "\(after)\(names.joined())\(value) -d \(quoted(option.help))"
            }
            let operand = command.operand.map { [after + offer($0.completion)] } ?? []
            return ["-n __fish_use_subcommand -a \(command.name) -d \(quoted(command.summary))"] + options + operand
        }
        return (["-f"] + lines).map { "complete -c \(table.program) \($0)" }.joined(separator: "\n")
    }

    private static func quoted(_ text: String) -> String { "'\(text.replacingOccurrences(of: "'", with: #"'\''"#))'" }
}
