import AppBuilder

extension Option {
    fileprivate static let output: Option = Option(
        "-o", "--output", value: "PAGE.html", completion: .file, help: "The page to write")
    fileprivate static let title: Option = Option(
        "--title", value: "TEXT", help: "The page's title; by default the app's name")
}

extension Command {
    static let export: Command = Command(
        name: "export", summary: "Write an app's first screen as a web page whose shaders run", operand: .appFolder,
        options: [.output, .title] + Option.building + [.partial], examples: ["sheen export MyApp -o page.html"]
    ) { arguments in
        try BuiltApp.export(
            folder: arguments.operands[0], options: BuildOptions(arguments), title: arguments.value(.title),
            to: arguments.path(.output, endingIn: ".html") ?? arguments.required(.output))
    }
}
