/// Files that no project or package describes. Which belong together is told from how they lie.
struct LooseFiles {
    private static let otherPlatforms: Set<String> = ["macOS", "tvOS", "watchOS", "visionOS"]
    private static let paperwork: Set<String> = ["README", "LICENSE", "CHANGELOG", "Makefile", "Podfile"]

    private let folder: String
    private let files: [String]
    private let sources: [SwiftFile]
    private let variant: Variant
    private let reader: SourceReader

    init(_ all: [String], in folder: String, variant: Variant, reader: SourceReader) throws {
        let extensions: [String] = try all.filter { $0.fileName == "Info.plist" && $0.folder != folder }.filter {
            try InfoPlist.read($0).keys.contains { $0 == "NSExtension" || $0.hasPrefix("WK") }
        }.map(\.folder)
        files = all.filter { path in
            !extensions.contains(where: path.isWithin) && !Self.paperwork.contains(path.stem)
                && !path.isManifest && path.fileName != "Package.resolved"
                && !path.folder.dropFirst(folder.count).split(separator: "/").contains(where: Self.isSideTarget)
        }
        sources = try reader.files(at: files.filter { $0.fileExtension == "swift" }).filter { !$0.isTest }
        self.folder = folder
        self.variant = variant
        self.reader = reader
    }

    private static func isSideTarget(_ name: Substring) -> Bool {
        name.hasSuffix("Tests") || name.contains("WatchKit") || name.hasSuffix("Watch App")
    }

    /// One for each `@main App`. Among several, each is named after its own folder, or else its file.
    func apps() throws -> [AppTarget] {
        let declared: [SwiftFile] = sources.filter(\.declaresApp)
        let mains: [SwiftFile] = declared.isEmpty ? sources.hostingDelegate.map { [$0] } ?? [] : declared
        return try mains.map { try app(named: mains.count == 1 ? folder.stem : home(of: $0.path).stem, main: $0.path) }
    }

    /// All that belongs to no entry point; `nil` if there is no Swift in it.
    func previews() throws -> AppTarget? {
        let app: AppTarget = try app(named: folder.stem, main: nil)
        return app.modules[0].sources.isEmpty ? nil : app
    }

    /// The largest folder below the top that holds this entry point and no other; or else the file alone.
    private func home(of main: String) -> String {
        let others: [String] = sources.filter { $0.declaresMain && $0.path != main }.map(\.path)
        var home: String = main
        while home.folder != folder, !others.contains(where: { $0.isWithin(home.folder) }) { home = home.folder }
        return home
    }

    private func app(named name: String, main: String?) throws -> AppTarget {
        let otherMains: [String] = sources.filter { $0.declaresMain && $0.path != main }.map(\.path)
        // With no app to show, what lies beside an app delegate is the very thing that is wanted.
        let foreign: [String] = main == nil ? otherMains : otherMains.map(home) + otherPlatformFolders(for: main ?? "")
        let own: [String] = files.filter { !foreign.contains(where: $0.isWithin) }
        var module = Module(name: name)
        try module.add(own.filter { $0.fileExtension != "swift" }, using: reader)
        module.sources = sources.filter { !foreign.contains(where: $0.path.isWithin) }
        let headers: [String] = own.filter { $0.fileExtension == "h" }
        module.bridgingHeader =
            headers.first { $0.stem.lowercased().contains("bridging") } ?? headers.first { $0.stem == "ShaderTypes" }
        if variant.configuration.isDebug { module.options.swift.append("-DDEBUG") }

        var app = AppTarget(name: name, folder: folder, variant: variant, modules: [module])
        let template: String? = own.filter { $0.fileName == "Info.plist" }.min { $0.count < $1.count }
        app.readInfo = { try InfoPlist.contents(template: template, settings: BuildSettings(target: name)) }
        return app
    }

    /// A folder such as `macOS` beside one called `iOS` holds the same types over again.
    private func otherPlatformFolders(for main: String) -> [String] {
        FileTree.entries(of: folder).filter { path in
            Self.otherPlatforms.contains(path.fileName) && (folder + "/iOS").isFolder && !main.isWithin(path)
        }
    }
}
