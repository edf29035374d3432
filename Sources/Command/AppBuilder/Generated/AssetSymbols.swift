/// The constants that Xcode makes for the images and colours in a module's asset catalogues.
struct AssetSymbols {
    private struct Asset {
        /// As `Image(_:)` takes it.
        var name: String
        /// The enums that it lies in.
        var namespace: [String]
        var symbol: String
        var type: String
    }

    /// An asset that is called as one of SwiftUI's own colours does not hide it.
    private static let systemColors: Set<String> = [
        "accentColor", "background", "black", "blue", "brown", "clear", "cyan", "foreground", "gray", "green", "indigo",
        "link", "mint", "orange", "pink", "placeholder", "primary", "purple", "red", "secondary", "selection",
        "separator", "teal", "tertiary", "tint", "white", "yellow",
    ]

    private let module: Module
    private var assets: [Asset] = []

    init(for module: Module) {
        self.module = module
        for resource in module.resources where resource.source.fileExtension == "xcassets" {
            gather(from: resource.source, namespace: [])
        }
    }

    /// Only those that the code names, and that it does not declare itself, as it must have before Xcode 15.
    var source: String {
        let (words, declared) = (Set(module.sources.flatMap(\.words)), Set(module.sources.flatMap(\.staticNames)))
        let bundle: String = module.bundleName == nil ? ".main" : ".module"
        var lines: [String] = []
        func declare(_ line: String) { if !lines.contains(line) { lines.append(line) } }
        var seen: Set<[String]> = []
        for asset in used(among: words) where seen.insert([asset.type, asset.symbol] + asset.namespace).inserted {
            let resource: String = "SwiftUI.\(asset.type)(name: \(String(reflecting: asset.name)), bundle: \(bundle))"
            var values: [(type: String, value: String)] = [(asset.type, resource)]
            let isSystemName: Bool = asset.namespace.isEmpty && Self.systemColors.contains(asset.symbol)
            if !declared.contains(asset.symbol), !isSystemName, asset.symbol.first?.isUppercase == false {
                let uiKitType: String = asset.type == "ColorResource" ? "UIColor" : "UIImage"
                if words.contains(uiKitType) { values.append((uiKitType, ".init(resource: \(resource))")) }
                if asset.type == "ColorResource" { values.append(("Color", ".init(\(resource))")) }
            }
            for (type, value) in values {
                var owner: String = "SwiftUI." + type
                for name in asset.namespace {
                    declare("extension \(owner) { nonisolated enum `\(name)` {} }")
                    owner += ".`\(name)`"
                }
                // `Color(.brand)` could otherwise mean the resource or the `UIColor`.
                let rank: String = type.hasPrefix("UI") ? "@_disfavoredOverload " : ""
                let member: String = "{ \(rank)nonisolated static var `\(asset.symbol)`: SwiftUI.\(type) { \(value) } }"
                declare("extension \(owner) \(member)")
                if owner == "SwiftUI.Color" { declare("extension SwiftUI.ShapeStyle where Self == \(owner) \(member)") }
            }
        }
        return lines.isEmpty ? "" : (["import SwiftUI"] + lines + [""]).joined(separator: "\n")
    }

    /// Xcode's rules for capitals are not documented, so each symbol takes the case in which the code spells it.
    private func used(among words: Set<String>) -> [Asset] {
        let spellings: [String: [String]] = Dictionary(grouping: words.sorted()) { $0.lowercased() }
        return assets.flatMap { asset in
            (spellings[asset.symbol] ?? []).map {
                Asset(name: asset.name, namespace: asset.namespace, symbol: $0, type: asset.type)
            }
        }
    }

    private mutating func gather(from folder: String, namespace: [String]) {
        for path in FileTree.entries(of: folder) where path.isFolder {
            if let kind = ["imageset": "Image", "colorset": "Color"][path.fileExtension] {
                let asset = Asset(
                    name: (namespace + [path.stem]).joined(separator: "/"),
                    namespace: namespace.map { Self.words(in: $0).map(\.uppercasingFirst).joined() },
                    symbol: Self.symbol(for: path.stem, kind: kind), type: kind + "Resource")
                assets.append(asset)
            } else if path.resolved.isWithin(folder.resolved + "/" + path.fileName) {
                let isNamespace: Bool = (path + "/Contents.json").contents.contains(/"provides-namespace"\s*:\s*true/)
                gather(from: path, namespace: isNamespace ? namespace + [path.fileName] : namespace)
            }
        }
    }

    /// In lower case, without a last word that only repeats the kind: `Brand Color` is `brand`.
    private static func symbol(for name: String, kind: String) -> String {
        var name: String = words(in: name).map(\.uppercasingFirst).joined()
        if name.hasSuffix(kind), name != kind { name.removeLast(kind.count) }
        return (name.first?.isNumber == true ? "_" : "") + name.lowercased()
    }

    private static func words(in name: String) -> [Substring] { name.split { !$0.isLetter && !$0.isNumber } }
}

extension Substring {
    var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }
}
