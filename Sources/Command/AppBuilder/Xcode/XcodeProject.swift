import SheenSupport

/// The objects of an `.xcodeproj`, and where its files are.
final class XcodeProject {
    /// One entry of `project.pbxproj`.
    struct Object {
        let id: String
        let fields: [String: Any]

        var kind: String { self["isa"] ?? "" }

        subscript(key: String) -> String? { fields[key] as? String }

        /// A field that is a list of strings, or a single one.
        func list(_ key: String) -> [String] { fields[key] as? [String] ?? self[key].map { [$0] } ?? [] }
    }

    let path: String
    let root: Object
    private let objects: [String: [String: Any]]
    /// The paths of groups and files by their ids, as the project spells them.
    private(set) var paths: [String: String] = [:]

    init(path: String) throws {
        let file: String = path + "/project.pbxproj"
        let list: [String: Any] = try InfoPlist.read(file)
        guard let objects = list["objects"] as? [String: [String: Any]], let id = list["rootObject"] as? String,
            let root = objects[id]
        else { throw SheenError("cannot read '\(file)': it is not an Xcode project") }
        self.path = path
        self.objects = objects
        self.root = Object(id: id, fields: root)
        for group in children("mainGroup", of: self.root) { locate(group, in: folder) }
    }

    /// Xcode's `SRCROOT`.
    var folder: String { path.folder.appending(path: root["projectDirPath"] ?? "") }

    var targets: [XcodeTarget] { children("targets", of: root).map { XcodeTarget(project: self, object: $0) } }

    /// The folders of the packages on disk that it uses.
    var packageFolders: [String] {
        let named: [String] = children("packageReferences", of: root).compactMap { $0["relativePath"] }
        let groups: [String] = objects(ofKind: "PBXFileSystemSynchronizedRootGroup").compactMap { paths[$0.id] }
        let places: [String] = named.map(folder.appending(path:)) + paths.values + groups.flatMap(FileTree.entries)
        return places.filter { $0.fileExtension != "swift" }.compactMap(pathAsOnMac)
            .filter { ($0 + "/Package.swift").exists }.sorted()
    }

    /// The projects that are nested in it.
    var subprojects: [String] {
        paths.values.filter { $0.fileExtension == "xcodeproj" }.compactMap(pathAsOnMac).sorted()
    }

    func children(_ key: String, of object: Object) -> [Object] {
        object.list(key).compactMap { id in objects[id].map { Object(id: id, fields: $0) } }
    }

    func objects(ofKind kind: String) -> [Object] {
        objects.map(Object.init).filter { $0.kind == kind }.sorted { $0.id < $1.id }
    }

    private func locate(_ object: Object, in parent: String) {
        let tree: String = object["sourceTree"] ?? "<group>"
        guard paths[object.id] == nil, ["<group>", "<absolute>", "SOURCE_ROOT"].contains(tree) else { return }
        let own: String = (tree == "SOURCE_ROOT" ? folder : parent).appending(path: object["path"] ?? "")
        paths[object.id] = own
        for child in children("children", of: object) { locate(child, in: own) }
    }
}
