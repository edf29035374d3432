import Foundation
import SheenSupport

/// Where a bundle's assets are. Xcode gathers them from any folder into one namespace, and so does this.
struct ResourceIndex: Sendable {
    /// A program's bundle is the folder that it lies in, which may be a whole home folder.
    private static let entryLimit: Int = 20_000
    /// In order of preference.
    private static let imageExtensions: [String] = [
        "png", "jpg", "jpeg", "gif", "svg", "webp", "heic", "heif", "avif", "tiff", "tif", "bmp", "pdf",
    ]

    /// The kinds of set in a catalogue, each with names of its own.
    enum Kind {
        case image, color, symbol, texture, data
    }

    private static let kinds: [String: Kind] = [
        "imageset": .image, "colorset": .color, "symbolset": .symbol, "textureset": .texture,
        "cubetextureset": .texture, "dataset": .data,
    ]

    /// Folders by kind and asset name.
    private var sets: [Kind: [String: String]] = [:]
    /// Paths by file name, and by path from the root, with the extension in lower case.
    private var looseFiles: [String: String] = [:]
    /// The same with all in lower case, for a name that a Mac would find.
    private var looseFilesIgnoringCase: [String: String] = [:]

    /// Goes breadth first, so that the shallowest of two assets with one name wins.
    init(root: String) {
        // The namespace is absent outside a catalogue.
        var folders: [(path: String, namespace: String?)] = [(root, nil)]
        var (visited, entryCount): (Int, Int) = (0, 0)
        while visited < folders.count, entryCount < Self.entryLimit {
            let (folder, namespace): (String, String?) = folders[visited]
            visited += 1
            let entries: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            if namespace == nil { entryCount += entries.count }
            for entry in entries.sorted() where !entry.hasPrefix(".") {
                let path: String = folder + "/" + entry
                let (stem, kind): (String, String) = Self.split(entry)
                if let namespace, let set = Self.kinds[kind] {
                    if sets[set]?[namespace + stem] == nil { sets[set, default: [:]][namespace + stem] = path }
                    continue
                }
                switch (kind, namespace) {
                case ("xcassets", nil): folders.append((path, ""))
                case (_, nil) where Self.imageExtensions.contains(kind):
                    for name in [stem, Self.split(String(path.dropFirst(root.count + 1))).stem] {
                        addLooseFile(path, named: "\(name).\(kind)")
                    }
                case ("build", nil), ("json", _): break
                case (_, nil): folders.append((path, nil))
                case (_, let namespace?):
                    entryCount += 1
                    let contents: AssetContents? = pathAsOnMac(path + "/Contents.json").flatMap { _ in
                        Log.warningOnFailure { try AssetContents(folder: path) }
                    }
                    let isNamespace: Bool = contents?.properties?.providesNamespace == true
                    folders.append((path, isNamespace ? namespace + entry + "/" : namespace))
                }
            }
        }
    }

    private mutating func addLooseFile(_ path: String, named name: String) {
        if looseFiles[name] == nil { looseFiles[name] = path }
        if looseFilesIgnoringCase[name.lowercased()] == nil { looseFilesIgnoringCase[name.lowercased()] = path }
    }

    func folder(of kind: Kind, named name: String) -> String? { sets[kind]?[name] }

    /// The files for `photo` or `photo.jpg`, at each scale.
    func looseImages(named name: String) -> [AssetContents.Variant] {
        let exact: [AssetContents.Variant] = Self.images(named: name, among: looseFiles)
        return exact.isEmpty ? Self.images(named: name.lowercased(), among: looseFilesIgnoringCase) : exact
    }

    private static func images(named name: String, among files: [String: String]) -> [AssetContents.Variant] {
        let (stem, kind): (String, String) = Self.split(name)
        let (base, kinds): (String, [String]) =
            Self.imageExtensions.contains(kind) ? (stem, [kind]) : (name, Self.imageExtensions)
        return kinds.flatMap { kind in
            ["", "@1x", "@2x", "@3x"].compactMap { suffix in
                let scale: String = String((base + suffix).suffix(3))
                return files["\(base)\(suffix).\(kind)"].map {
                    AssetContents.Variant(filename: $0, scale: scale.hasPrefix("@") ? String(scale.dropFirst()) : nil)
                }
            }
        }
    }

    private static func split(_ name: String) -> (stem: String, kind: String) {
        guard let dot = name.lastIndex(of: ".") else { return (name, "") }
        return (String(name[..<dot]), name[dot...].dropFirst().lowercased())
    }
}
