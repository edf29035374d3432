import Foundation
import SheenSupport

extension XcodeTarget {
    private typealias Object = XcodeProject.Object

    /// Xcode's number for the folder of resources, as a destination of "Copy Files".
    private static let resourcesFolder: String = "7"

    func module(for variant: Variant, reader: SourceReader) throws -> Module {
        let (settings, warnings) = try settings(for: variant)
        let filter = FileFilter(settings: settings)
        var module = Module(name: settings["PRODUCT_MODULE_NAME"].isEmpty ? name : settings["PRODUCT_MODULE_NAME"])
        module.warnings = warnings
        var compiled: [String] = []
        for phase in project.children("buildPhases", of: object) {
            if phase.kind == "PBXShellScriptBuildPhase", !phase.list("outputPaths").isEmpty {
                module.warnings.append("\(name): the script '\(phase["name"] ?? "Run Script")' is not run")
            }
            let isCopied: Bool =
                phase.kind == "PBXCopyFilesBuildPhase" && phase["dstSubfolderSpec"] == Self.resourcesFolder
            guard isCopied || ["PBXSourcesBuildPhase", "PBXResourcesBuildPhase"].contains(phase.kind) else { continue }
            let entries: [Object] = project.children("files", of: phase).filter(filter.admits)
            for named in entries.flatMap(paths).filter(filter.admits) {
                guard let path = pathAsOnMac(named) else {
                    module.warnings.append("\(name) lists '\(named)', which is missing")
                    continue
                }
                if phase.kind == "PBXSourcesBuildPhase" {
                    compiled.append(path)
                } else {
                    let subfolder: String = settings.expanding(phase["dstPath"] ?? "")
                    module.addResource(path, named: String(subfolder.appending(path: named.fileName).dropFirst()))
                }
            }
        }
        let info: String? = settings.path("INFOPLIST_FILE").flatMap(pathAsOnMac)
        let synchronized: [String] = synchronizedFiles(filter: filter).filter { $0 != info && filter.admits($0) }
        let headers: [String] = project.paths.values.filter { $0.fileExtension == "h" }.compactMap(pathAsOnMac).sorted()
        var seen: Set<String> = []
        try module.add((compiled + synchronized + headers).filter { seen.insert($0).inserted }, using: reader)
        module.dependencies = try packageProducts(filter: filter)
        module.apply(settings, ofTarget: name)
        return module
    }

    /// The files that it compiles on some platform.
    var sourcePaths: [String] {
        let phases: [Object] = project.children("buildPhases", of: object)
        let listed: [String] = phases.flatMap { project.children("files", of: $0) }.flatMap(paths)
        return listed.compactMap(pathAsOnMac) + synchronizedFiles(filter: nil)
    }

    /// A translated file is a group with one file for each language.
    private func paths(of buildFile: Object) -> [String] {
        project.children("fileRef", of: buildFile).flatMap { reference in
            (reference.kind == "PBXVariantGroup" ? reference.list("children") : [reference.id]).compactMap {
                project.paths[$0]
            }
        }
    }

    /// Since Xcode 16 a target can own whole folders. Exceptions take files out of those, and add files from others.
    private func synchronizedFiles(filter: FileFilter?) -> [String] {
        let owned: [String] = object.list("fileSystemSynchronizedGroups")
        return project.objects(ofKind: "PBXFileSystemSynchronizedRootGroup").flatMap { group -> [String] in
            guard let folder = project.paths[group.id].flatMap(pathAsOnMac) else { return [] }
            func located(_ names: [String]) -> [String] { names.map(folder.appending(path:)).compactMap(pathAsOnMac) }
            let sets: [Object] = project.children("exceptions", of: group).filter { $0["target"] == object.id }
            let exceptions: [String] = located(
                sets.flatMap { $0.list("membershipExceptions") }.flatMap { translations(of: $0, in: folder) })
            let platforms = sets.flatMap { $0.fields["platformFiltersByRelativePath"] as? [String: [String]] ?? [:] }
            let foreign: [String] = located(
                platforms.filter { filter?.admits(platforms: $0.value) == false }.map(\.key))
            let whole: [String] = located(group.list("explicitFolders"))
            let all: [String] = FileTree.files(in: folder, isOwned: true)
            let packages: [String] = all.filter(\.isManifest).map(\.folder)
            let files: [String] = all.filter { !(whole + packages).contains(where: $0.isWithin) } + whole
            return files.filter {
                exceptions.contains(where: $0.isWithin) != owned.contains(group.id)
                    && !foreign.contains(where: $0.isWithin)
            }
        }
    }

    /// One entry stands for a file in every language.
    private func translations(of entry: String, in folder: String) -> [String] {
        guard let path = entry.wholeMatch(of: /\/Localized: (.+)/).map({ folder.appending(path: String($0.1)) }) else {
            return [entry]
        }
        return FileTree.entries(of: path.folder).filter { $0.fileExtension == "lproj" }.map { $0 + "/" + path.fileName }
    }

    private func packageProducts(filter: FileFilter) throws -> [Module.Dependency] {
        let entries: [Object] = project.children("buildPhases", of: object).flatMap {
            project.children("files", of: $0)
        }
        let foreign: [String] = entries.filter { !filter.admits($0) }.flatMap { $0.list("productRef") }
        let products: [Object] =
            project.children("packageProductDependencies", of: object)
            + entries.flatMap { project.children("productRef", of: $0) }
        return try products.filter { !foreign.contains($0.id) }.map { product in
            let references: [Object] = project.children("package", of: product)
            let remote: [RemotePackage] = try references.filter { $0["repositoryURL"] != nil }.map(remotePackage)
            return .product(product["productName"] ?? "", remote: remote)
        }
    }

    private func remotePackage(_ reference: Object) throws -> RemotePackage {
        let url: String = reference["repositoryURL"] ?? ""
        let fields: [String: String] = reference.fields["requirement"] as? [String: String] ?? [:]
        guard let requirement = RemotePackage.Requirement(xcodeFields: fields) else {
            throw SheenError("'\(project.path)' asks for '\(url)' in a way that is not understood: \(fields)")
        }
        return RemotePackage(url: url, requirement: requirement)
    }
}

/// Tells which of a target's files belong to one build.
private struct FileFilter {
    private let platform: String
    private let excluded: [String]
    private let included: [String]

    init(settings: BuildSettings) {
        let sdk: String = settings["PLATFORM_NAME"]
        platform = ["iphoneos": "ios", "macosx": "macos", "appletvos": "tvos"][sdk] ?? sdk
        excluded = settings.words("EXCLUDED_SOURCE_FILE_NAMES")
        included = settings.words("INCLUDED_SOURCE_FILE_NAMES")
    }

    func admits(platforms: [String]) -> Bool { platforms.isEmpty || platforms.contains(platform) }

    func admits(_ buildFile: XcodeProject.Object) -> Bool {
        admits(platforms: buildFile.list("platformFilters") + buildFile.list("platformFilter"))
    }

    /// A relative pattern is matched with as many names at the end of the path as it has itself.
    func admits(_ path: String) -> Bool {
        func matches(_ pattern: String) -> Bool {
            let end: String = path.split(separator: "/").suffix(pattern.split(separator: "/").count).joined(
                separator: "/")
            return fnmatch(pattern, pattern.hasPrefix("/") ? path : end, FNM_PATHNAME) == 0
        }
        return !excluded.contains(where: matches) || included.contains(where: matches)
    }
}
