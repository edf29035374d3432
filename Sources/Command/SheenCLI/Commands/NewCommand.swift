import AppBuilder

extension Option {
    fileprivate static let url: Option = Option(
        "--url", value: "GIT_URL", help: "A repository of Sheen, for SwiftPM to fetch")
    fileprivate static let branch: Option = Option("--branch", value: "NAME", help: "That repository's branch (main)")
}

extension Command {
    static let new: Command = Command(
        name: "new", summary: "Start an app: a Swift package with a shader, a control and a test",
        operand: Operand(name: "NAME", completion: .folder), options: [.url, .branch], examples: ["sheen new Waves"]
    ) { arguments in
        if arguments.has(.branch), !arguments.has(.url) { throw UsageError("--branch needs --url") }
        let folder: String = arguments.operands[0]
        let origin: AppTemplate.Origin? = arguments.value(.url).map {
            (url: $0, branch: arguments.value(.branch) ?? "main")
        }
        try AppTemplate(folder: folder, origin: origin).write()
        try printOutput("Wrote \(folder). In that folder, 'sheen run .' opens the app and 'sheen test .' tests it.")
    }
}
