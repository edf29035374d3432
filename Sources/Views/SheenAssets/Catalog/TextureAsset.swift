import CoreGraphics
import SheenSupport

/// A texture set or cube texture set of an asset catalogue.
package struct TextureAsset: Sendable {
    /// What the channels mean.
    package enum Interpretation: String, Decodable, Sendable {
        case premultipliedColors = "colors"
        case colors = "non-premultiplied-colors"
        case data
    }

    /// One picture and its mipmaps.
    package struct Face: Sendable {
        package let base: String
        /// The files of the smaller levels that are not generated, by level.
        package let levels: [Int: String]
        /// `nil` for every level down to one pixel.
        package let levelCount: Int?
    }

    /// In Metal's order.
    private static let cubeFaces: [String] = ["x+", "x-", "y+", "y-", "z+", "z-"]

    /// One, or the six of a cube.
    package let faces: [Face]
    package let interpretation: Interpretation
    /// Whether row 0 is the bottom of the picture.
    package let isFlipped: Bool

    init(folder: String, scale: CGFloat) throws {
        let contents = try AssetContents(folder: folder)
        let variants: [AssetContents.Variant] = AssetContents.ranked(
            contents.textures ?? [], scale: scale, isDark: false)
        let names: [String?] = folder.lowercased().hasSuffix(".cubetextureset") ? Self.cubeFaces : [nil]
        faces = try names.map { name in
            guard let mipmaps = variants.first(where: { $0.cubeFace == name && $0.filename != nil })?.filename else {
                throw SheenError("'\(folder)' has no mipmap set" + (name.map { " for the face \($0)" } ?? ""))
            }
            return try Face(folder: mipmaps)
        }
        interpretation = contents.properties?.interpretation ?? .premultipliedColors
        isFlipped = contents.properties?.origin == "bottom-left"
    }
}

extension TextureAsset.Face {
    fileprivate init(folder: String) throws {
        let contents = try AssetContents(folder: folder)
        var files: [Int: String] = [:]
        var lastLevel: Int = 0
        for variant in contents.levels ?? [] {
            // A level is `base`, or has a name such as `mipmap-level-2`.
            let level: Int = variant.mipmapLevel.flatMap { UInt8($0.filter(\.isNumber)) }.map(Int.init) ?? 0
            files[level] = files[level] ?? variant.filename
            lastLevel = max(lastLevel, level)
        }
        guard let base = files.removeValue(forKey: 0) else { throw SheenError("'\(folder)' has no base level") }
        let counts: [String?: Int] = ["none": 1, "fixed": lastLevel + 1]
        self.init(base: base, levels: files, levelCount: counts[contents.properties?.levelMode])
    }
}
