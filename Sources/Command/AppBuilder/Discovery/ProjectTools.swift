import SheenSupport

/// The slow and outward parts of reading a project.
final class ProjectTools {
    let sheenModules: Set<String>
    let reader: SourceReader
    let cache: Cache
    let toolchain: Toolchain
    private var packages: [String: SwiftPackage] = [:]

    init(sheenModules: Set<String>, reader: SourceReader, cache: Cache, toolchain: Toolchain) {
        self.sheenModules = sheenModules
        self.reader = reader
        self.cache = cache
        self.toolchain = toolchain
    }

    /// It takes a second to run a manifest, so ask only when the answer matters.
    func package(in folder: String) throws -> SwiftPackage {
        if let known = packages[folder] { return known }
        let manifest = try PackageManifest.load(from: folder, cache: cache, toolchain: toolchain, reader: reader)
        let package = SwiftPackage(folder: folder, manifest: manifest)
        packages[folder] = package
        return package
    }

    /// The folders of some remote packages, and of all that those depend on.
    func checkouts(of remote: [RemotePackage], owners: [String]) throws -> [String] {
        try PackageResolver(cache: cache, toolchain: toolchain).checkouts(of: remote, owners: owners) { folder in
            guard let manifest = try? package(in: folder).manifest else { return nil }
            return manifest.targets.first { $0.type == "binary" }.map { "'\($0.name)' in '\(manifest.name)'" }
        }
    }
}
