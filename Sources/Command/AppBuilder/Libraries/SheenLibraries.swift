import Foundation
import SheenSupport

/// What the compiler and the linker need for some of Sheen's modules.
struct SheenLibraries {
    /// What the compiler needs to import them.
    let compilerFlags: [String]
    /// The files that it reads then.
    let interfaces: [String]
    /// The modules that were asked for, and all that those import.
    let modules: [String]
    private let catalog: ModuleCatalog
    private let store: LibraryStore

    init(_ wanted: Set<String>, from build: SheenBuild, cache: Cache) throws {
        let catalog: ModuleCatalog = try build.catalog(cache: cache)
        self.catalog = catalog
        store = try build.store(cache: cache)
        modules = catalog.closure(of: wanted)
        interfaces = modules.map { "\(build.folder)/Modules/\($0).swiftmodule" }

        var flags: [String] = ["-I", build.folder + "/Modules"]
        for name in modules {
            if catalog.modules[name]?.kind == .macro {
                flags += ["-load-plugin-executable", "\(build.folder)/\(name)-tool#\(name)"]
            } else if let headers = catalog.modules[name]?.headers.map(build.sources.folder.appending(path:)) {
                let work: String = try cache.folder("maps", named: name, for: [headers])
                let map: String = try CHeaders.moduleMap(for: name, headersIn: headers, writingTo: work)
                flags += ["-Xcc", "-fmodule-map-file=" + map]
            }
        }
        let system: [String] = modules.compactMap { catalog.modules[$0]?.pkgConfig }
        compilerFlags = try flags + pkgConfig("--cflags-only-I", system).flatMap { ["-Xcc", $0] }
    }

    /// For a program that loads the shared libraries.
    func sharedLinking() throws -> (flags: [String], files: [String]) {
        let own: [String] = modules(of: [.program])
        let archives: [String] = try own.map(store.archive)
        let shared: [String] = try catalog.sharedLibraries(holding: modules).sorted { $0.key < $1.key }.map {
            try store.sharedLibrary(named: $0, of: $1)
        }
        // Unlike the newer kind of search path, the older also serves the libraries that the libraries need.
        let search: [String] = ["--disable-new-dtags", "-rpath", store.folder]
        let flags: [String] = ["--whole-archive"] + archives + ["--no-whole-archive"] + shared + search
        // C names no libraries of its own, but the Swift that imports it does.
        let users: [String] = modules(of: [.program, .swift]).filter { name in
            catalog.modules[name]?.imports.contains(where: own.contains) == true
        }
        return (flags + systemLibraries(of: try Set(own + users).sorted().map(store.index)), archives + shared)
    }

    /// For a program that holds what it uses. A module that only has to be loaded defines `sheen_link_NAME`.
    func staticLinking() throws -> (flags: [String], files: [String]) {
        let names: [String] = modules(of: [.program, .swift])
        let archives: [String] = try names.map(store.archive)
        let indexes: [LibraryStore.Index] = try names.map(store.index)
        let roots: [String] = names.map { "sheen_link_" + $0 } + indexes.flatMap(\.conformances)
        let flags: [String] = roots.map { "--undefined=" + $0 } + ["--start-group"] + archives + ["--end-group"]
        return (flags + systemLibraries(of: indexes), archives)
    }

    private func modules(of kinds: Set<ModuleCatalog.Kind>) -> [String] {
        modules.filter { catalog.modules[$0].map { kinds.contains($0.kind) } == true }
    }

    private func systemLibraries(of indexes: [LibraryStore.Index]) -> [String] {
        var seen: Set<String> = []
        return ["--as-needed"] + indexes.flatMap(\.libraries).filter { seen.insert($0).inserted }
    }
}

/// The flags of some system libraries.
func pkgConfig(_ option: String, _ libraries: [String]) throws -> [String] {
    guard !libraries.isEmpty else { return [] }
    let tool = Tool(["/usr/bin/env", "pkg-config", option] + libraries)
    let text: String = try tool.output(orFail: "pkg-config does not know all of \(listed(libraries))")
    return text.shellWords.map(\.unquoted)
}
