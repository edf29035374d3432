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

/// The named images and colours of a bundle, from uncompiled `.xcassets` folders and loose files.
package enum AssetCatalog {
    private struct Request: Hashable {
        var name: String
        var bundle: String
        var scale: CGFloat = 1
        var isDark: Bool
    }

    private static let indexes: Memo<String, ResourceIndex> = Memo()
    private static let pictures: Memo<String, Picture?> = Memo()
    private static let images: Memo<Request, ImageAsset?> = Memo()
    private static let colors: Memo<Request, RGBA?> = Memo()

    /// The variant that best suits a display.
    package static func image(named name: String, in bundle: Bundle, scale: CGFloat, isDark: Bool) -> ImageAsset? {
        let scale: CGFloat = scale > 1 ? min(scale.rounded(.up), 3) : 1
        return try? images.value(for: Request(name: name, bundle: bundle.bundlePath, scale: scale, isDark: isDark)) {
            let index: ResourceIndex = try index(of: bundle)
            let set: AssetContents? = index.imageSets[name].flatMap(AssetContents.init(folder:))
            let intent: String? = set?.properties?.templateRenderingIntent
            let isTemplate: Bool = intent.map { $0 == "template" } ?? name.hasSuffix("Template")
            let variants: [AssetContents.Variant] = set?.images ?? index.looseImages(named: name)
            for variant in AssetContents.ranked(variants, scale: scale, isDark: isDark) {
                guard let path = variant.filename, let picture = picture(at: path) else { continue }
                return ImageAsset(picture: picture, scale: variant.pixelsPerPoint, isTemplate: isTemplate)
            }
            return nil
        }
    }

    package static func color(named name: String, in bundle: Bundle, isDark: Bool) -> RGBA? {
        try? colors.value(for: Request(name: name, bundle: bundle.bundlePath, isDark: isDark)) {
            guard let folder = try index(of: bundle).colorSets[name],
                let variants = AssetContents(folder: folder)?.colors,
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

    private static func picture(at path: String) -> Picture? {
        try? pictures.value(for: path) {
            let picture = Picture(path: path)
            if picture == nil { Log.warnOnce("\(path): not a readable PNG, JPEG, GIF or SVG image") }
            return picture
        }
    }
}
