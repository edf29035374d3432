import Foundation
import SheenSupport

/// Has SwiftPM choose and check out an app's remote packages, for a package in the cache that depends on them all.
struct PackageResolver {
    /// Their places are taken by empty packages, so that they are never fetched.
    private static let supplied: [String] = [SwiftPackage.syntaxIdentity, "sheen"]

    let cache: Cache
    let toolchain: Toolchain

    /// The folders of the checkouts. Nothing is fetched again until the requirements, pins or mirrors change.
    ///
    /// - Parameters:
    ///   - owners: The workspaces, projects and packages that may hold pins and mirrors. The first that does counts.
    ///   - binary: Names what a checkout has only as a binary. SwiftPM fails when it cannot download that.
    func checkouts(of wanted: [RemotePackage], owners: [String], binary: (String) -> String?) throws -> [String] {
        let packages: [RemotePackage] = try Self.merged(wanted).filter { !Self.supplied.contains($0.identity) }
        let work: String = try cache.folder(
            "dependencies", named: owners.first?.stem ?? "App", for: owners + packages.map(\.identity))
        let lock = try FolderLock(work)
        defer { lock.release() }

        let stores: [String] = owners.flatMap {
            [$0, $0 + "/.swiftpm"] + [$0, $0 + "/project.xcworkspace"].map { $0 + "/xcshareddata/swiftpm" }
        }
        let settings: [(source: String?, copy: String)] = [
            (stores.map { $0 + "/Package.resolved" }.first(where: \.exists), work + "/Package.resolved"),
            (
                stores.map { $0 + "/configuration/mirrors.json" }.first(where: \.exists),
                work + "/.swiftpm/configuration/mirrors.json"
            ),
        ]
        let declarations: [String] =
            packages.map(\.declaration) + Self.supplied.map { ".package(path: \"Supplied/\($0)\")" }
        let texts: [String] = try settings.map { try $0.source.map(fileText(atPath:)) ?? "" }
        let folder: String = work + "/.build/checkouts"
        try Stamp(work + "/stamp", words: declarations + texts, files: []).ifStale(outputs: [folder]) {
            Log.writeToStandardError("Resolving \(counted(packages.count, "package")): \(listed(packages.map(\.name)))")
            try write(Self.manifest("Dependencies", declarations), to: work + "/Package.swift")
            for name in Self.supplied {
                try write(Self.manifest(name, []), to: "\(work)/Supplied/\(name)/Package.swift")
            }
            for (setting, text) in zip(settings, texts) {
                unlink(setting.copy)
                if setting.source != nil { try write(text, to: setting.copy) }
            }
            // Prefetching would clone every pin, those of tests too, and the shared cache hides why a clone fails.
            let options: [String] = ["--disable-prefetching", "--disable-dependency-cache", "--package-path", work]
            let command: [String] = [toolchain.swift, "package"] + options + ["resolve"]
            guard try Tool(command).status() != 0 else { return }
            let binaries: [String] = FileTree.entries(of: folder).compactMap(binary)
            throw SheenError(
                binaries.isEmpty
                    ? "cannot resolve the app's packages; the first time, that needs their repositories or mirrors"
                    : "cannot resolve the app's packages; these are binaries for Apple's systems, which cannot run on Linux: "
                        + listed(binaries))
        }
        return FileTree.entries(of: folder)
    }

    /// A manifest can name a package only once.
    private static func merged(_ packages: [RemotePackage]) throws -> [RemotePackage] {
        let byIdentity: [String: RemotePackage] = try Dictionary(packages.map { ($0.identity, $0) }) { first, second in
            guard let common = first.requirement.intersection(second.requirement) else {
                throw SheenError("no version satisfies both \(first.declaration) and \(second.declaration)")
            }
            return RemotePackage(url: first.url, requirement: common)
        }
        return byIdentity.values.sorted { $0.identity < $1.identity }
    }

    private static func manifest(_ name: String, _ dependencies: [String]) -> String {
        """
        // swift-tools-version: 5.9
        import PackageDescription
        let package = Package(name: "\(name)", dependencies: [\(dependencies.joined(separator: ",\n"))])

        """
    }
}
