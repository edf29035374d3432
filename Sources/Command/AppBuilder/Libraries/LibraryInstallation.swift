import AppInterface
import Foundation
import SheenSupport

/// Sheen's libraries with their modules and tools, as an installed `sheen` finds them in `lib/sheen`.
package enum LibraryInstallation {
    /// Builds what is missing, and returns the folder of the libraries. With a `path` they are all written there.
    package static func make(at path: String?) throws -> String {
        let workshop = try Workshop()
        let build: SheenBuild = workshop.sheen
        let survey: String = try build.survey()
        guard let path else { return try build.store(cache: workshop.cache).folder }
        guard !build.isInstalled else { throw SheenError("the libraries are built already; copy '\(build.folder)'") }
        guard !path.exists || path.isFolder && FileTree.entries(of: path).isEmpty else {
            throw SheenError("'\(path)' exists already")
        }
        let store: LibraryStore = try build.store(cache: workshop.cache, in: makeFolder(path.resolved))
        let catalog: ModuleCatalog = try build.catalog(cache: workshop.cache)
        let modules: [String] = catalog.closure(of: store.modules)
        var copied: [String] = [survey.fileName]
        for name in modules {
            if catalog.modules[name]?.kind == .macro { copied.append(name + "-tool") }
            guard store.modules.contains(name) else { continue }
            _ = try (store.archive(of: name), store.index(of: name))
            copied += ["swiftmodule", "swiftdoc"].map { "Modules/\(name).\($0)" }.filter {
                "\(build.folder)/\($0)".exists
            }
        }
        for (name, held) in catalog.sharedLibraries(holding: modules) {
            _ = try store.sharedLibrary(named: name, of: held)
        }
        try FileManager.default.removeItem(atPath: store.folder + "/.stamps")
        try makeFolder(store.folder + "/Modules")
        for name in copied {
            try FileManager.default.copyItem(atPath: "\(build.folder)/\(name)", toPath: "\(store.folder)/\(name)")
        }
        try AtomicFile.write(catalog.jsonData(), to: "\(store.folder)/\(ModuleCatalog.fileName)")
        return store.folder
    }
}
