import Foundation
import SheenSupport

/// What the compiler and the linker need for some of Sheen's modules.
struct SheenLibraries {
    /// What the compiler needs to import them.
    let compilerFlags: [String]
    /// The files that it reads then.
    let interfaces: [String]
    let archive: String
    /// The modules that were asked for, and all that those import.
    let modules: Set<String>

    init(_ wanted: Set<String>, from build: SheenBuild, cache: Cache, toolchain: Toolchain) throws {
        archive = try build.archive().resolved
        let folder: String = archive.folder
        let manifest = try PackageManifest.load(
            from: build.sources.folder, cache: cache, toolchain: toolchain, reader: nil)
        let package = SwiftPackage(folder: build.sources.folder, manifest: manifest)
        var reached: Set<String> = []
        var pending: [String] = Array(wanted)
        while let name = pending.popLast() {
            guard let target = package.target(ofModule: name), reached.insert(name).inserted else { continue }
            pending += (target.dependencies ?? []).map(\.name)
        }
        modules = reached
        interfaces = reached.sorted().map { "\(folder)/Modules/\($0).swiftmodule" }

        var flags: [String] = ["-I", folder + "/Modules"]
        for target in manifest.targets where reached.contains(target.name) {
            guard let home = package.home(of: target) else { continue }
            if target.type == "macro" {
                flags += ["-load-plugin-executable", "\(folder)/\(target.name)-tool#\(target.name)"]
            } else if target.type == "system" || (home + "/include").isFolder {
                let headers: String = target.type == "system" ? home : home + "/include"
                let work: String = try cache.folder("maps", named: target.name, for: [home])
                let map: String = try CHeaders.moduleMap(for: target.name, headersIn: headers, writingTo: work)
                flags += ["-Xcc", "-fmodule-map-file=" + map]
            }
        }
        let system: [String] = manifest.targets.filter { reached.contains($0.name) }.compactMap(\.pkgConfig)
        compilerFlags = try flags + pkgConfig("--cflags-only-I", system).flatMap { ["-Xcc", $0] }
    }
}

/// The flags of some system libraries.
func pkgConfig(_ option: String, _ libraries: [String]) throws -> [String] {
    guard !libraries.isEmpty else { return [] }
    let tool = Tool(["/usr/bin/env", "pkg-config", option] + libraries)
    let text: String = try tool.output(orFail: "pkg-config does not know all of \(listed(libraries))")
    return text.shellWords.map(\.unquoted)
}
