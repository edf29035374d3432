import AppInterface

/// The constants that Xcode makes for the images and colours in a module's asset catalogues.
struct AssetSymbols {
    private struct Asset {
        /// Without its namespace.
        let name: String
        let namespace: [String]
        /// `Image` or `Color`.
        let kind: String
    }

    /// A group's `Contents.json`.
    private struct Group: Decodable {
        struct Properties: Decodable {
            private enum CodingKeys: String, CodingKey {
                case providesNamespace = "provides-namespace"
            }

            let providesNamespace: Bool?
        }

        let properties: Properties?
    }

    private static let kinds: [String: String] = ["imageset": "Image", "symbolset": "Image", "colorset": "Color"]
    private static let sharedColors: Set<String> = [
        "black", "blue", "brown", "clear", "cyan", "gray", "green", "orange", "purple", "red", "white", "yellow",
    ]
    private static let swiftUIColors: Set<String> = sharedColors.union([
        "accentColor", "indigo", "mint", "pink", "primary", "secondary", "teal",
    ])
    /// An asset that is called as one of a type's own members does not hide it.
    private static let systemMembers: [String: Set<String>] = [
        "Color": swiftUIColors,
        "ShapeStyle": swiftUIColors.union([
            "background", "bar", "fill", "foreground", "link", "placeholder", "quaternary", "quinary", "selection",
            "separator", "tertiary", "tint",
        ]),
        "UIColor": sharedColors.union(["darkGray", "label", "lightGray", "link", "magenta", "separator", "tintColor"]),
    ]

    private let module: Module
    private var assets: [Asset] = []

    init(for module: Module) throws {
        self.module = module
        guard module.options.generatesAssetSymbols else { return }
        for resource in module.resources where resource.source.fileExtension == "xcassets" {
            try gather(from: resource.source, namespace: [])
        }
    }

    /// Only those that the code names, and that it does not declare itself, as it must have before Xcode 15.
    var source: String {
        let spellings = Spellings(in: module)
        let (words, declared) = (module.sources.words, module.sources.extensionMembers)
        var lines: [String] = []
        var seen: Set<String> = []
        func declare(_ member: String, as name: String, in owner: String, where clause: String = "") {
            let plain: String = owner.replacing("`", with: "")
            guard !declared.contains("\(plain).\(name)"), Self.systemMembers[plain]?.contains(name) != true,
                seen.insert("\(plain).\(name)").inserted
            else { return }
            lines.append("extension SwiftUI.\(owner) \(clause){ \(member) }")
        }
        for asset in assets {
            let path = String(reflecting: (asset.namespace + [asset.name]).joined(separator: "/"))
            let resource: String = "SwiftUI.\(asset.kind)Resource(name: \(path), bundle: \(module.bundleExpression))"
            for symbol in spellings.symbols(for: Self.trimmed(asset)) {
                var values: [(type: String, value: String)] = [(asset.kind + "Resource", resource)]
                if module.options.generatesAssetExtensions, symbol.first?.isUppercase == false {
                    if words.contains("UI" + asset.kind) {
                        values.append(("UI" + asset.kind, ".init(resource: \(resource))"))
                    }
                    if asset.kind == "Color" { values.append(("Color", ".init(\(resource))")) }
                }
                for (type, value) in values {
                    var owner: String = type
                    for name in asset.namespace.map(Spellings.typeName) {
                        declare("nonisolated enum `\(name)` {}", as: name, in: owner)
                        owner += ".`\(name)`"
                    }
                    // `Color(.brand)` could otherwise mean the resource or the `UIColor`.
                    let rank: String = type.hasPrefix("UI") ? "@_disfavoredOverload " : ""
                    let member: String = "\(rank)nonisolated static var `\(symbol)`: SwiftUI.\(type) { \(value) }"
                    declare(member, as: symbol, in: owner)
                    if owner == "Color", !declared.contains("Color." + symbol) {
                        declare(member, as: symbol, in: "ShapeStyle", where: "where Self == SwiftUI.Color ")
                    }
                }
            }
        }
        return lines.isEmpty ? "" : (["import SwiftUI"] + lines + [""]).joined(separator: "\n")
    }

    private mutating func gather(from folder: String, namespace: [String]) throws {
        for path in FileTree.entries(of: folder) where path.isFolder {
            if let kind = Self.kinds[path.fileExtension] {
                assets.append(Asset(name: path.stem, namespace: namespace, kind: kind))
            } else if !path.fileExtension.hasSuffix("set"),
                path.resolved.isWithin(folder.resolved + "/" + path.fileName)
            {
                let contents: String = path + "/Contents.json"
                let isNamespace: Bool =
                    try contents.exists && Group(jsonFile: contents).properties?.providesNamespace == true
                try gather(from: path, namespace: isNamespace ? namespace + [path.fileName] : namespace)
            }
        }
    }

    /// Without a last word that only repeats the kind: `Brand Color` is `brand`.
    private static func trimmed(_ asset: Asset) -> String {
        let name: String = Spellings.typeName(for: asset.name)
        return name.hasSuffix(asset.kind) && name != asset.kind ? String(name.dropLast(asset.kind.count)) : name
    }
}
