import AppInterface
import Foundation
import SheenSupport

/// Puts an app's resources and shaders beside its program, where `Bundle.main` and `Bundle.module` look.
struct Bundler {
    let project: Project
    let folder: String

    /// Fails if a shader does not compile.
    func writeManifest() throws {
        let path: String = folder + "/" + ProgramManifest.fileName
        let earlier: [ModuleShaders] = (try? ProgramManifest(jsonFile: path))?.shaders ?? []
        var manifest = ProgramManifest()
        manifest.isForPhone = project.modules.last?.isForPhone == true
        manifest.hasFonts = files.contains { ["ttf", "otf", "ttc", "otc"].contains($0.source.fileExtension) }
        let shared: [String] = project.modules.compactMap(\.includeFolder)
        manifest.shaders = try project.modules.filter { !$0.shaders.isEmpty }.map { module in
            var shaders = ModuleShaders(
                module: module.name, bundleName: module.bundleName, units: module.shaders,
                includeDirectories: module.headerFolders + shared)
            if let same = earlier.first(where: { $0.isCurrent(for: shaders) }) { return same }
            guard shaders.load() else { throw SheenError("the shaders of \(module.name) do not compile") }
            return shaders
        }
        try AtomicFile.write(manifest.jsonData(), to: path)
    }

    /// `stamp` is a file of its own, outside the folder.
    func copyResources(stamp: String) throws {
        let (files, bundles) = (files, project.modules.compactMap(bundleFolder))
        try Stamp(stamp, words: files.map(\.destination) + bundles, files: files.map(\.source)).ifStale {
            let kept: [String] = [project.name, ProgramManifest.fileName]
            for old in FileTree.entries(of: folder) where !kept.contains(old.fileName) {
                try FileManager.default.removeItem(atPath: old)
            }
            for bundle in bundles { try makeFolder("\(folder)/\(bundle)") }
            for file in files where !kept.contains(file.destination) {
                let destination: String = "\(folder)/\(file.destination)"
                try makeFolder(destination.folder)
                if !destination.exists {
                    try FileManager.default.copyItem(atPath: file.source.resolved, toPath: destination)
                }
            }
            try writeInfo()
        }
    }

    private func bundleFolder(of module: Module) -> String? { module.bundleName.map { $0 + ".resources" } }

    /// Single files, the app's own first, with their paths below the folder.
    private var files: [Module.Resource] {
        project.modules.reversed().flatMap { module in
            let prefix: String = bundleFolder(of: module).map { $0 + "/" } ?? ""
            return module.resources.flatMap { resource in
                FileTree.leaves(of: resource.source).map {
                    Module.Resource(
                        source: $0, destination: prefix + resource.destination + $0.dropFirst(resource.source.count))
                }
            }
        }
    }

    /// Apps take it for granted that these keys exist.
    private func writeInfo() throws {
        let info: [String: String] = [
            "CFBundleName": project.name, "CFBundleDisplayName": project.name, "CFBundleExecutable": project.name,
            "CFBundleIdentifier": Module(name: project.name).name, "CFBundleShortVersionString": "1.0",
            "CFBundleVersion": "1", "CFBundleDevelopmentRegion": "en",
        ]
        let data: Data = try PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
        try AtomicFile.write(data, to: folder + "/Info.plist")
    }
}
