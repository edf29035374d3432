import Foundation
import SheenSupport

/// The targets of an `.xcodeproj`.
struct XcodeProject {
    private typealias Object = [String: Any]

    private let path: String
    private let objects: [String: Object]
    private let root: Object
    /// The paths of groups and files, by their ids.
    private var paths: [String: String] = [:]

    init(path: String) throws {
        let file: String = path + "/project.pbxproj"
        let data = Data(try fileContents(atPath: file))
        guard let list = (try? PropertyListSerialization.propertyList(from: data, format: nil)) as? Object,
            let objects = list["objects"] as? [String: Object], let root = objects[list["rootObject"] as? String ?? ""]
        else { throw SheenError("cannot read '\(file)': it is not an Xcode project") }
        (self.path, self.objects, self.root) = (path, objects, root)
        locate(root["mainGroup"] as? String ?? "", in: path.folder)
    }

    /// The apps for iOS, macOS and so on, but not for watches. Those for iOS come first.
    var apps: [(name: String, module: Module)] {
        let all = targets(ofTypes: ["application"]).filter { settings(of: $0)["SDKROOT"] != "watchos" }
        let apps = all.map { (name: $0["name"] as? String ?? path.stem, module: module(for: $0)) }
        return apps.filter(\.module.isForPhone) + apps.filter { !$0.module.isForPhone }
    }

    var frameworks: [Module] { targets(ofTypes: ["framework", "library.static"]).map(module) }

    /// The folders of the packages on disk that it uses.
    var packageFolders: [String] {
        let named: [String] = objects.values.compactMap { $0["relativePath"] as? String }.map(
            path.folder.appending(path:))
        return (named + paths.values).filter { ($0 + "/Package.swift").exists }.sorted()
    }

    private func children(_ key: String, of object: Object) -> [Object] {
        ids(key, of: object).compactMap { objects[$0] }
    }

    private func ids(_ key: String, of object: Object) -> [String] {
        object[key] as? [String] ?? (object[key] as? String).map { [$0] } ?? []
    }

    private func targets(ofTypes types: [String]) -> [Object] {
        children("targets", of: root).filter { target in
            types.contains { target["productType"] as? String == "com.apple.product-type." + $0 }
        }
    }

    private mutating func locate(_ id: String, in parent: String) {
        guard paths[id] == nil, let object = objects[id] else { return }
        let tree: String = object["sourceTree"] as? String ?? "<group>"
        guard ["<group>", "<absolute>", "SOURCE_ROOT"].contains(tree) else { return }
        let own: String = (tree == "SOURCE_ROOT" ? path.folder : parent).appending(
            path: object["path"] as? String ?? "")
        paths[id] = own
        for child in ids("children", of: object) { locate(child, in: own) }
    }

    private func module(for target: Object) -> Module {
        let settings: [String: String] = settings(of: target)
        var module = Module(name: target["name"] as? String ?? path.stem)
        for phase in children("buildPhases", of: target) {
            let isResources: Bool = phase["isa"] as? String == "PBXResourcesBuildPhase"
            guard isResources || phase["isa"] as? String == "PBXSourcesBuildPhase" else { continue }
            for file in children("files", of: phase).flatMap(files(of:)) where file.exists {
                if isResources { module.addResource(file) } else { module.add(file) }
            }
        }
        for file in synchronizedFiles(of: target) { module.add(file) }
        for header in paths.values.sorted() where header.fileExtension == "h" { module.add(header) }
        module.apply(xcodeSettings: settings, projectFolder: path.folder)
        return module
    }

    /// A translated file is a group with one file for each language.
    private func files(of buildFile: Object) -> [String] {
        let id: String = buildFile["fileRef"] as? String ?? ""
        guard let reference = objects[id] else { return [] }
        let isTranslated: Bool = reference["isa"] as? String == "PBXVariantGroup"
        return (isTranslated ? ids("children", of: reference) : [id]).compactMap { paths[$0] }
    }

    /// Since Xcode 16 a target can own whole folders. Exceptions take files out of those, and add files from others.
    private func synchronizedFiles(of target: Object) -> [String] {
        let owned: [String] = ids("fileSystemSynchronizedGroups", of: target)
        return paths.sorted { $0.value < $1.value }.flatMap { id, folder -> [String] in
            guard let group = objects[id], group["isa"] as? String == "PBXFileSystemSynchronizedRootGroup" else {
                return []
            }
            let exceptions: [String] = children("exceptions", of: group)
                .filter { children("target", of: $0).first?["name"] as? String == target["name"] as? String }
                .flatMap { ids("membershipExceptions", of: $0) }.map(folder.appending(path:))
            let whole: [String] = ids("explicitFolders", of: group).map(folder.appending(path:)).filter(\.exists)
            let files: [String] = FileTree.files(in: folder).filter { !whole.contains(where: $0.isWithin) } + whole
            return files.filter { exceptions.contains(where: $0.isWithin) != owned.contains(id) }
        }
    }

    /// The Debug configuration's, with the target's over the project's.
    private func settings(of target: Object) -> [String: String] {
        var merged: [String: String] = ["TARGET_NAME": target["name"] as? String ?? "", "PROJECT_NAME": path.stem]
        for owner in [root, target] {
            let all: [Object] = children("buildConfigurationList", of: owner).flatMap {
                children("buildConfigurations", of: $0)
            }
            let chosen: Object? = all.first { $0["name"] as? String == "Debug" } ?? all.first
            for (key, value) in chosen?["buildSettings"] as? Object ?? [:] {
                let text: String = value as? String ?? (value as? [String])?.joined(separator: " ") ?? ""
                merged[key] = text.replacing("$(inherited)", with: merged[key] ?? "")
            }
        }
        return merged
    }
}
