/// Files that no project or package describes. Which belong together is told from how they lie.
struct LooseFiles {
    private static let otherPlatforms: Set<String> = ["macOS", "tvOS", "watchOS", "visionOS"]
    private static let paperwork: Set<String> = ["README", "LICENSE", "CHANGELOG", "Makefile", "Podfile"]

    private let folder: String
    private let files: [String]
    private let sources: [SwiftFile]

    init(_ all: [String], in folder: String) {
        let extensions: [String] = all.filter { $0.fileName == "Info.plist" && $0.folder != folder }.filter {
            $0.contents.contains("<key>NSExtension</key>") || $0.contents.contains("<key>WK")
        }.map(\.folder)
        let files: [String] = all.filter { path in
            !extensions.contains(where: path.isWithin) && !Self.paperwork.contains(path.stem)
                && !path.isManifest && path.fileName != "Package.resolved"
                && !path.folder.dropFirst(folder.count).split(separator: "/").contains(where: Self.isSideTarget)
        }
        (self.folder, self.files) = (folder, files)
        sources = files.filter { $0.fileExtension == "swift" }.map(SwiftFile.init).filter { !$0.isTest }
    }

    private static func isSideTarget(_ name: Substring) -> Bool {
        name.hasSuffix("Tests") || name.contains("WatchKit") || name.hasSuffix("Watch App")
    }

    /// One for each `@main App`. Among several, each is named after its own folder, or else its file.
    var apps: [(name: String, module: Module)] {
        let declared: [SwiftFile] = sources.filter(\.declaresApp)
        let mains: [SwiftFile] = declared.isEmpty ? sources.hostingDelegate.map { [$0] } ?? [] : declared
        return mains.map { main in
            let name: String = mains.count == 1 ? folder.stem : home(of: main.path).stem
            return (name, module(named: name, main: main.path))
        }
    }

    /// All that belongs to no entry point; `nil` if there is no Swift in it.
    var previews: Module? {
        let module: Module = module(named: folder.stem, main: nil)
        return module.sources.isEmpty ? nil : module
    }

    /// The largest folder below the top that holds this entry point and no other; or else the file alone.
    private func home(of main: String) -> String {
        let others: [String] = sources.filter { $0.declaresMain && $0.path != main }.map(\.path)
        var home: String = main
        while home.folder != folder, !others.contains(where: { $0.isWithin(home.folder) }) { home = home.folder }
        return home
    }

    private func module(named name: String, main: String?) -> Module {
        let otherMains: [String] = sources.filter { $0.declaresMain && $0.path != main }.map(\.path)
        // With no app to show, what lies beside an app delegate is the very thing that is wanted.
        let foreign: [String] = main == nil ? otherMains : otherMains.map(home) + otherPlatformFolders(for: main ?? "")
        var module = Module(name: name)
        for path in files where path.fileExtension != "swift" && !foreign.contains(where: path.isWithin) {
            module.add(path)
        }
        module.sources = sources.filter { !foreign.contains(where: $0.path.isWithin) }
        let headers: [String] = files.filter { $0.fileExtension == "h" && !foreign.contains(where: $0.isWithin) }
        module.bridgingHeader =
            headers.first { $0.stem.lowercased().contains("bridging") } ?? headers.first { $0.stem == "ShaderTypes" }
        return module
    }

    /// A folder such as `macOS` beside one called `iOS` holds the same types over again.
    private func otherPlatformFolders(for main: String) -> [String] {
        FileTree.entries(of: folder).filter { path in
            Self.otherPlatforms.contains(path.fileName) && (folder + "/iOS").isFolder && !main.isWithin(path)
        }
    }
}
