import CoreGraphics
import SheenDisplay
import SheenSupport

/// An image from a bundle.
package struct ImageAsset: Hashable, Sendable {
    package var picture: Picture
    /// Pixels in a point.
    package var scale: CGFloat
    /// Whether it takes the foreground colour.
    package var isTemplate: Bool
}

/// The named images, symbols, colours and textures of a bundle, from uncompiled `.xcassets` folders and loose files.
package enum AssetCatalog {
    private struct Request: Hashable {
        var name: String
        var bundle: String
        var scale: CGFloat = 1
        var isDark: Bool
    }

    private static let indexes: Memo<String, ResourceIndex> = Memo()
    private static let pictures: Memo<String, Picture> = Memo()
    private static let symbols: Memo<String, SymbolTemplate?> = Memo()
    private static let images: Memo<Request, ImageAsset?> = Memo()
    private static let colors: Memo<Request, RGBA?> = Memo()

    /// Has everything read again, since the files have changed.
    package static func forget() {
        indexes.removeAll()
        pictures.removeAll()
        symbols.removeAll()
        images.removeAll()
        colors.removeAll()
    }

    /// The variant that best suits a display.
    package static func image(named name: String, in bundle: Bundle, scale: CGFloat, isDark: Bool) -> ImageAsset? {
        let scale: CGFloat = scale > 1 ? min(scale.rounded(.up), 3) : 1
        return try? images.value(for: Request(name: name, bundle: bundle.bundlePath, scale: scale, isDark: isDark)) {
            let index: ResourceIndex = try index(of: bundle)
            let set: AssetContents? = index.folder(of: .image, named: name).flatMap(contents(of:))
            let intent: String? = set?.properties?.templateRenderingIntent
            let isTemplate: Bool = intent.map { $0 == "template" } ?? name.hasSuffix("Template")
            let variants: [AssetContents.Variant] = set?.images ?? index.looseImages(named: name)
            for variant in AssetContents.ranked(variants, scale: scale, isDark: isDark) {
                guard let path = variant.filename, let picture = picture(at: path) else { continue }
                guard picture.isVector, variant.pixelsPerPoint == 1 else {
                    return ImageAsset(picture: picture, scale: variant.pixelsPerPoint, isTemplate: isTemplate)
                }
                // What asks for its pixels, as a shader does, gets as many as the display has.
                let size = CGSize(width: picture.size.width * scale, height: picture.size.height * scale)
                let enlarged = Picture(picture.storage, size: size, isVector: true)
                return ImageAsset(picture: enlarged, scale: scale, isTemplate: isTemplate)
            }
            return nil
        }
    }

    /// A custom symbol.
    package static func symbol(named name: String, in bundle: Bundle) -> SymbolTemplate? {
        guard let folder = try? index(of: bundle).folder(of: .symbol, named: name) else { return nil }
        return try? symbols.value(for: folder) {
            let variants = AssetContents.ranked(contents(of: folder)?.symbols ?? [], scale: 1, isDark: false)
            return variants.compactMap(\.filename).first.flatMap { path in
                Log.warningOnFailure { try SymbolTemplate(path: path) }
            }
        }
    }

    /// The variant of a texture set that best suits a display; `nil` if no set has the name.
    package static func texture(named name: String, in bundle: Bundle, scale: CGFloat) throws -> TextureAsset? {
        try index(of: bundle).folder(of: .texture, named: name).map { try TextureAsset(folder: $0, scale: scale) }
    }

    /// The file of a data set.
    package static func dataFile(named name: String, in bundle: Bundle) -> String? {
        guard let folder = try? index(of: bundle).folder(of: .data, named: name),
            let file = contents(of: folder)?.data?.compactMap(\.filename).first
        else { return nil }
        return pathAsOnMac(folder + "/" + file)
    }

    package static func color(named name: String, in bundle: Bundle, isDark: Bool) -> RGBA? {
        try? colors.value(for: Request(name: name, bundle: bundle.bundlePath, isDark: isDark)) {
            guard let folder = try index(of: bundle).folder(of: .color, named: name),
                let variants = contents(of: folder)?.colors,
                let color = AssetContents.ranked(variants, scale: 1, isDark: isDark).compactMap(\.color).first
            else { return nil }
            let resolved: RGBA? = color.resolved(isDark: isDark)
            if resolved == nil { Log.warnOnce("\(folder)/Contents.json: the colour is not one that Sheen can read") }
            return resolved
        }
    }

    private static func index(of bundle: Bundle) throws -> ResourceIndex {
        try indexes.value(for: bundle.bundlePath) { ResourceIndex(root: bundle.resourcePath ?? bundle.bundlePath) }
    }

    private static func contents(of folder: String) -> AssetContents? {
        Log.warningOnFailure { try AssetContents(folder: folder) }
    }

    private static func picture(at path: String) -> Picture? {
        Log.warningOnFailure { try pictures.value(for: path) { try Picture(path: path) } }
    }
}
