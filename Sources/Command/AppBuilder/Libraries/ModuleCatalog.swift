/// Sheen's modules and what each imports. An installed copy keeps it in a file, so that no manifest need be run.
struct ModuleCatalog: Codable {
    enum Kind: String, Codable {
        /// Swift that goes into a shared library.
        case swift
        /// C, and the entry points. They stand in for functions of other libraries, which only a program can do.
        case program
        case system, macro
    }

    struct Entry: Codable {
        let kind: Kind
        let imports: [String]
        /// The folder of its C headers, within Sheen's sources.
        let headers: String?
        let pkgConfig: String?
    }

    static let fileName: String = "modules.json"

    /// What has built the modules. Another compiler would read them without complaint, and may then miscompile.
    let compiler: String
    let modules: [String: Entry]

    init(of sources: SheenSources, cache: Cache, toolchain: Toolchain) throws {
        let manifest = try PackageManifest.load(from: sources.folder, cache: cache, toolchain: toolchain, reader: nil)
        let package = SwiftPackage(folder: sources.folder, manifest: manifest)
        var modules: [String: Entry] = [:]
        for target in manifest.targets where ["regular", "system", "macro"].contains(target.type) {
            guard let home = package.home(of: target) else { continue }
            let headers: String? =
                target.type == "system" ? home : (home + "/include").isFolder ? home + "/include" : nil
            let isInProgram: Bool = headers != nil || home.folder.fileName == "Command"
            modules[target.name] = Entry(
                kind: Kind(rawValue: target.type) ?? (isInProgram ? .program : .swift),
                imports: (target.dependencies ?? []).map(\.name),
                headers: headers.map { String($0.dropFirst(sources.folder.count + 1)) }, pkgConfig: target.pkgConfig)
        }
        compiler = toolchain.compiler
        self.modules = modules
    }

    /// Some modules with all that they import, in alphabetical order.
    func closure(of wanted: some Sequence<String>) -> [String] {
        var reached: Set<String> = []
        var pending: [String] = Array(wanted)
        while let name = pending.popLast() {
            guard let entry = modules[name], reached.insert(name).inserted else { continue }
            pending += entry.imports
        }
        return reached.sorted()
    }

    /// The shared libraries that hold some modules, with all the modules of each. Every app loads what SwiftUI imports,
    /// and one library loads sooner than fifty.
    func sharedLibraries(holding names: [String]) -> [String: [String]] {
        let common: [String] = closure(of: ["SwiftUI"]).filter { modules[$0]?.kind == .swift }
        let others: [String] = names.filter { modules[$0]?.kind == .swift && !common.contains($0) }
        return Dictionary(uniqueKeysWithValues: [("Sheen", common)] + others.map { ("Sheen-" + $0, [$0]) })
    }
}
