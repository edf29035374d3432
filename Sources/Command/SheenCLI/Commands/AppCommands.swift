import AppBuilder
import AppInterface
import SheenSupport
import SourceFacts

extension Operand {
    /// An app's folder.
    static let appFolder: Operand = Operand(name: "FOLDER", completion: .folder)
}

extension Option {
    fileprivate static let target: Option = Option(
        "--target", value: "NAME", help: "Which app, where the folder holds several")
    fileprivate static let platform: Option = Option(
        "--platform", value: "NAME", completion: .words(Platform.words),
        help: "Whose #if os(...) branches are taken: \(listed(Platform.words))")
    fileprivate static let configuration: Option = Option(
        "--configuration", value: "NAME", completion: .words(["Debug", "Release"]),
        help: "The build configuration; by default Release for 'build', and else Debug")
    static let partial: Option = Option("--partial", help: "Leave out what does not compile, and list it")
    fileprivate static let refusedPartial: Option = Option(
        "--partial", help: "Refused: only a whole app can be shipped")
    /// Those of every command that builds an app.
    static let building: [Option] = [.target, .platform, .configuration]
    static let outputFolder: Option = Option(
        "-o", "--output", value: "FOLDER", completion: .folder, help: "Where the results go")
}

extension BuildOptions {
    init(_ arguments: Arguments) throws(UsageError) {
        self.init(target: arguments.value(.target), configuration: arguments.value(.configuration))
        isPartial = arguments.has(.partial) || arguments.has(.refusedPartial)
        if let word = arguments.value(.platform) { platform = try Platform.named(word.lowercased(), kind: "platform") }
    }
}

extension Command {
    static let run: Command = Command(
        name: "run", summary: "Build the SwiftUI app in a folder and open it",
        details: "The folder can hold an Xcode project, a Swift package or plain files, and is not written to.\n"
            + "With no @main its previews are shown. Saved files are reloaded, and the app keeps its state.",
        operand: .appFolder, options: Option.devices + [.fullscreen] + Option.building + [.partial],
        examples: ["sheen run MyApp", "sheen run MyApp --device iphone-16", "sheen run . --target Example"]
    ) { arguments in
        arguments.passOnFullscreen()
        try LiveSession.run(
            folder: arguments.operands[0], options: BuildOptions(arguments), device: DeviceChoice(arguments))
    }

    static let build: Command = Command(
        name: "build", summary: "Build the SwiftUI app in a folder into a program that needs no Swift installed",
        details: "It writes the program with its resources, and prints the program's path.",
        operand: .appFolder, options: [.outputFolder, .package] + Option.building + [.refusedPartial],
        examples: ["sheen build MyApp -o dist", "sheen build MyApp -o dist --package deb"]
    ) { arguments in
        let output: String = try arguments.required(.outputFolder)
        let format: PackageFormat? = try arguments.value(.package).map { try .named($0, kind: "package format") }
        let ship = format == .deb ? BuiltApp.shipAsDebianPackage : BuiltApp.ship
        try printOutput(ship(arguments.operands[0], BuildOptions(arguments), output))
    }

    static let data: Command = Command(
        name: "data", summary: "Print the folder where the app in a folder keeps its files",
        details: "It is the app's NSHomeDirectory(), and is made when the app first runs.",
        operand: .appFolder, options: Option.building, examples: ["sheen data MyApp"]
    ) { arguments in
        try printOutput(BuiltApp.home(folder: arguments.operands[0], options: BuildOptions(arguments)))
    }
}
