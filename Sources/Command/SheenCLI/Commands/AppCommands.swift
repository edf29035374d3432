import AppBuilder
import SheenSupport

extension Operand {
    /// An app's folder.
    static let appFolder: Operand = Operand(name: "FOLDER", completion: .folder)
}

extension Option {
    static let target: Option = Option("--target", value: "NAME", help: "Which app, where the folder holds several")
    static let outputFolder: Option = Option(
        "-o", "--output", value: "FOLDER", completion: .folder, help: "Where the results go")
}

extension Command {
    static let run: Command = Command(
        name: "run", summary: "Build the SwiftUI app in a folder and open it",
        details: "The folder can hold an Xcode project, a Swift package or plain files, and is not written to.\n"
            + "With no @main its previews are shown. Shaders reload when they are saved.",
        operand: .appFolder, options: [.target], examples: ["sheen run MyApp", "sheen run . --target Example"]
    ) { arguments in
        try BuiltApp.run(folder: arguments.operands[0], target: arguments.value(.target))
    }

    static let build: Command = Command(
        name: "build", summary: "Build the SwiftUI app in a folder into a program that needs no Swift installed",
        details: "It writes the program with its resources, and prints the program's path.",
        operand: .appFolder, options: [.outputFolder, .target], examples: ["sheen build MyApp -o dist"]
    ) { arguments in
        let output: String = try arguments.required(.outputFolder)
        try printOutput(BuiltApp.ship(folder: arguments.operands[0], target: arguments.value(.target), to: output))
    }
}
