import AppBuilder

extension Command {
    static let libraries: Command = Command(
        name: "libraries", summary: "Build the libraries that apps link, unless this compiler has them already",
        details: "It prints their folder. With -o it writes them all to a new folder, as 'make install' does.",
        options: [.outputFolder], examples: ["sheen libraries"]
    ) { arguments in
        try printOutput(LibraryInstallation.make(at: arguments.value(.outputFolder)))
    }
}
