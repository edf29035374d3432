import CoreGraphics
import SheenSupport

/// The `Contents.json` of a folder in an asset catalogue.
struct AssetContents: Decodable {
    struct Properties: Decodable {
        var providesNamespace: Bool?
        var templateRenderingIntent: String?

        private enum CodingKeys: String, CodingKey {
            case providesNamespace = "provides-namespace"
            case templateRenderingIntent = "template-rendering-intent"
        }
    }

    struct Appearance: Decodable {
        var value: String
    }

    /// One image or colour, and the conditions that it is meant for.
    struct Variant: Decodable {
        /// A whole path, once the contents have been read.
        var filename: String?
        var scale: String?
        var color: CatalogColor?
        var idiom: String?
        var appearances: [Appearance]?

        var pixelsPerPoint: CGFloat {
            SVGScanner.numbers(in: scale ?? "").first.flatMap { $0 > 0 ? $0 : nil } ?? 1
        }
    }

    var images: [Variant]?
    var colors: [Variant]?
    var properties: Properties?

    /// Best first: by appearance, then by idiom, then the least scale that is still sharp.
    static func ranked(_ variants: [Variant], scale: CGFloat, isDark: Bool) -> [Variant] {
        let idioms: [String] = ["universal", "iphone", "ipad", "mac"]
        func rank(_ variant: Variant) -> (Int, Int, CGFloat) {
            let values: [String] = variant.appearances?.map(\.value) ?? []
            let excess: CGFloat = variant.pixelsPerPoint - scale
            return (
                values == [isDark ? "dark" : "light"] ? 0 : values.isEmpty ? 1 : 2,
                idioms.firstIndex(of: variant.idiom ?? "universal") ?? idioms.count, excess >= 0 ? excess : 100 - excess
            )
        }
        return variants.sorted { rank($0) < rank($1) }
    }
}

extension AssetContents {
    /// Warns of a file that is missing or damaged.
    init?(folder: String) {
        let path: String = folder + "/Contents.json"
        guard let data = FileManager.default.contents(atPath: path),
            let contents = try? JSONDecoder().decode(Self.self, from: data)
        else {
            Log.warnOnce("\(path): the file is missing or damaged")
            return nil
        }
        self = contents
        images = contents.images?.map { variant in
            var located: Variant = variant
            located.filename = variant.filename.map { folder + "/" + $0 }
            return located
        }
    }
}
