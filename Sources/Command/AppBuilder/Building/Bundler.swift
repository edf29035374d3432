import AppInterface
import Foundation
import SheenSupport

/// Puts an app's resources and shaders beside its program, where `Bundle.main` and `Bundle.module` look.
struct Bundler {
    let project: Project
    let folder: String

    /// Fails if a shader does not compile.
    @discardableResult
    func writeManifest() throws -> ProgramManifest {
        let path: String = folder + "/" + ProgramManifest.fileName
        let earlier: [ModuleShaders] = (try? ProgramManifest(jsonFile: path))?.shaders ?? []
        var manifest = ProgramManifest()
        manifest.isForPhone = project.app.isForPhone
        manifest.hasFonts = project.modules.flatMap(files).contains {
            ["ttf", "otf", "ttc", "otc"].contains($0.source.fileExtension)
        }
        let shared: [String] = project.modules.compactMap(\.includeFolder)
        manifest.shaders = try project.modules.filter { !$0.shaders.isEmpty }.map { module in
            var shaders = ModuleShaders(
                module: module.name, bundleName: module.bundleName, units: module.shaders,
                includeDirectories: module.headerFolders + shared, macros: module.options.metalMacros)
            if let same = earlier.first(where: { $0.isCurrent(for: shaders) }) { return same }
            if let errors = shaders.load() {
                throw CompileFailure(description: "the shaders of \(module.name) do not compile", messages: errors)
            }
            return shaders
        }
        try AtomicFile.write(manifest.jsonData(), to: path)
        return manifest
    }

    /// `stamp` is a file of its own, outside the folder.
    func copyResources(stamp: String) throws {
        let own: [String] = [project.app.programName, ProgramManifest.fileName, "Info.plist"]
        let files: [Module.Resource] = withoutClashes(project.modules.reversed().flatMap(files), reserving: own)
        let bundles: [String] = project.modules.compactMap(bundleFolder)
        try Stamp(stamp, words: files.map(\.destination) + bundles, files: files.map(\.source)).ifStale {
            for old in FileTree.entries(of: folder) where !own.contains(old.fileName) {
                try FileManager.default.removeItem(atPath: old)
            }
            for bundle in bundles { try makeFolder("\(folder)/\(bundle)") }
            for file in files {
                let destination: String = "\(folder)/\(file.destination)"
                try makeFolder(destination.folder)
                guard access(file.source, R_OK) == 0 else { throw SheenError(cannot: "read", file.source) }
                try FileManager.default.copyItem(atPath: file.source.resolved, toPath: destination)
            }
        }
        let info: Data = try PropertyListSerialization.data(
            fromPropertyList: project.app.info(), format: .xml, options: 0)
        try write(Array(info), to: folder + "/Info.plist")
    }

    private func bundleFolder(of module: Module) -> String? { module.bundleName.map { $0 + ".resources" } }

    /// Single files, with their paths below the folder. A Mac may have stored a name decomposed, but code is typed composed.
    private func files(of module: Module) -> [Module.Resource] {
        let prefix: String = bundleFolder(of: module).map { $0 + "/" } ?? ""
        return module.resources.flatMap { resource in
            FileTree.leaves(of: resource.source).map { path in
                let below: String = resource.destination + path.dropFirst(resource.source.count)
                return Module.Resource(source: path, destination: prefix + below.precomposedStringWithCanonicalMapping)
            }
        }
    }

    /// Of files that want one place, the first gets it. Each other stays within the name of its folder, with a warning.
    private func withoutClashes(_ files: [Module.Resource], reserving own: [String]) -> [Module.Resource] {
        let folders = Set(files.flatMap { sequence(first: $0.destination.folder) { $0 == "." ? nil : $0.folder } })
        var holders: [String: String] = [:]
        for name in own { holders[name] = "the app's own \(name)" }
        for name in folders { holders[name] = holders[name] ?? "a folder" }
        var sources: [String: String] = [:]
        return files.compactMap { file in
            if let first = sources[file.destination],
                FileManager.default.contentsEqual(atPath: first, andPath: file.source)
            {
                return nil
            }
            let isBlocked: Bool = own.contains { file.destination.hasPrefix($0 + "/") }
            var placed: Module.Resource = file
            if let holder = isBlocked ? "a file of the app's own" : holders[file.destination] {
                let name: String = file.source.folder.fileName
                let others = (1...).lazy.map { $0 == 1 && !isBlocked ? name : "\(name) \($0)" }.filter {
                    !own.contains($0)
                }
                placed.destination = others.map { "\($0)/\(file.destination)" }.first { holders[$0] == nil } ?? ""
                Log.warnOnce(
                    "'\(file.source)' has the same name in the app as \(holder), so it is copied as '\(placed.destination)'"
                )
            }
            holders[placed.destination] = "'\(file.source)'"
            sources[placed.destination] = file.source
            return placed
        }
    }
}
