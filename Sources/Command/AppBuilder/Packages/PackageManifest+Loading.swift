import AppInterface
import Foundation
import SheenSupport

extension PackageManifest {
    /// Runs the manifest in `folder`, unless the cache has the result.
    static func load(from folder: String, cache: Cache, toolchain: Toolchain, reader: SourceReader?) throws -> Self {
        let path: String = folder + "/Package.swift"
        let work: String = try cache.folder("packages", named: folder.fileName, for: [folder])
        let lock = try FolderLock(work)
        defer { lock.release() }

        // Only Xcode can run an app playground's manifest, so SwiftPM gets an adapted copy. That lies at the same path
        // below `root`, where relative paths lead to the same places.
        let playground: SwiftFile? = try folder.fileExtension == "swiftpm" ? reader?.files(at: [path]).first : nil
        let root: String = playground == nil ? "" : work + "/adapted"
        if let playground {
            try write(SourceOverlay.applying(playground.facts.replacements, toFile: path), to: root + path)
        }

        let dump: String = work + "/package.json"
        let inputs: [String] = FileTree.entries(of: folder).filter { $0.fileName.hasPrefix("Package") }
        try Stamp(work + "/stamp", words: [toolchain.version], files: inputs).ifStale(outputs: [dump]) {
            let place: [String] = ["--package-path", root + folder, "--scratch-path", work + "/build"]
            var tool = Tool([toolchain.swift, "package"] + place + ["dump-package"])
            // The manifest of a new app reads it, and what is built must not depend on it.
            tool.environment["SHEEN_SOURCES"] = nil
            try write(tool.output(orFail: "cannot read '\(path)'"), to: dump)
        }
        var manifest = try PackageManifest(jsonFile: dump)
        manifest.application = playground?.facts.application
        for index in manifest.dependencies.indices {
            manifest.dependencies[index].details.path?.trimPrefix(root)
        }
        return manifest
    }
}
