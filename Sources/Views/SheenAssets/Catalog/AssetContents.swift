import CoreGraphics
import SheenSupport

/// The `Contents.json` of a folder in an asset catalogue.
struct AssetContents: Decodable {
    struct Properties: Decodable {
        var providesNamespace: Bool?
        var templateRenderingIntent: String?
        var interpretation: TextureAsset.Interpretation?
        var origin: String?
        var levelMode: String?

        private enum CodingKeys: String, CodingKey {
            case providesNamespace = "provides-namespace"
            case templateRenderingIntent = "template-rendering-intent"
            case levelMode = "level-mode"
            case interpretation, origin
        }
    }

    struct Appearance: Decodable {
        var value: String
    }

    /// One image, colour, symbol or texture, and the conditions that it is meant for.
    struct Variant: Decodable {
        /// A whole path, once the contents have been read.
        var filename: String?
        var scale: String?
        var color: CatalogColor?
        var idiom: String?
        var appearances: [Appearance]?
        var locale: String?
        var cubeFace: String?
        var mipmapLevel: String?

        private enum CodingKeys: String, CodingKey {
            case filename, scale, color, idiom, appearances, locale
            case cubeFace = "cube-face"
            case mipmapLevel = "mipmap-level"
        }

        var pixelsPerPoint: CGFloat {
            SVGScanner.numbers(in: scale ?? "").first.flatMap { $0 > 0 ? $0 : nil } ?? 1
        }
    }

    var images: [Variant]?
    var colors: [Variant]?
    var data: [Variant]?
    var symbols: [Variant]?
    var textures: [Variant]?
    var levels: [Variant]?
    var properties: Properties?

    /// Best first: those for any language, then by appearance, then by idiom, then the least scale that is still sharp.
    static func ranked(_ variants: [Variant], scale: CGFloat, isDark: Bool) -> [Variant] {
        let idioms: [String] = ["universal", "iphone", "ipad", "mac"]
        func rank(_ variant: Variant) -> (Int, Int, Int, CGFloat) {
            let values: [String] = variant.appearances?.map(\.value) ?? []
            let excess: CGFloat = variant.pixelsPerPoint - scale
            return (
                variant.locale == nil ? 0 : 1, values == [isDark ? "dark" : "light"] ? 0 : values.isEmpty ? 1 : 2,
                idioms.firstIndex(of: variant.idiom ?? "universal") ?? idioms.count, excess >= 0 ? excess : 100 - excess
            )
        }
        return variants.sorted { rank($0) < rank($1) }
    }
}

extension AssetContents {
    init(folder: String) throws {
        func path(of name: String) -> String { pathAsOnMac(folder + "/" + name) ?? folder + "/" + name }
        self = try fileJSON(Self.self, atPath: path(of: "Contents.json"))
        for list in [\Self.images, \.symbols, \.textures, \.levels] {
            self[keyPath: list] = self[keyPath: list]?.map { variant in
                var located: Variant = variant
                located.filename = variant.filename.map(path)
                return located
            }
        }
    }
}
