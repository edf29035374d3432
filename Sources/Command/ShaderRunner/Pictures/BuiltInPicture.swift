import SheenImages
import SheenSupport

/// What a shader works on when it is given no picture. Each is drawn at the size that is asked for.
package enum BuiltInPicture: Hashable, Sendable {
    /// A landscape with the edges, gradients and hues that make a filter's work easy to see.
    case sunset
    /// The same place at another hour, for the other side of a transition.
    case night
    /// The sunset as a view: rounded, with a margin and a cut-out, so that effects on alpha show too.
    case card
    /// White that fades from opaque at the bottom to clear at the top.
    case mask
    /// Independent random values in each colour channel.
    case noise

    /// `ordinal` counts the pictures that the shader reads before this one.
    init(forTextureNamed name: String, ordinal: Int) {
        let words = NameWords(name)
        if words.contains(anyOf: ["mask"]) {
            self = .mask
        } else if words.contains(anyOf: ["noise", "random"]) {
            self = .noise
        } else {
            self = ordinal.isMultiple(of: 2) ? .sunset : .night
        }
    }

    package func bitmap(size: PixelSize) throws -> Bitmap {
        switch self {
        case .sunset: try Landscape(size: size, palette: .sunset, isCard: false).bitmap()
        case .night: try Landscape(size: size, palette: .night, isCard: false).bitmap()
        case .card: try Landscape(size: size, palette: .sunset, isCard: true).bitmap()
        case .mask: Self.fade(size)
        case .noise: Self.noise(size)
        }
    }

    private static func fade(_ size: PixelSize) -> Bitmap {
        let rows = (0..<size.height).map { row in
            let level = UInt8(255 * row / max(size.height - 1, 1))
            return Bitmap(width: size.width, height: 1, fill: SIMD4(repeating: level)).bytes
        }
        return Bitmap(width: size.width, height: size.height, alpha: .premultiplied, bytes: rows.reduce(into: [], +=))
    }

    private static func noise(_ size: PixelSize) -> Bitmap {
        var state: UInt64 = 1
        let pixels = (0..<size.width * size.height).map { _ in
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return (UInt32(state >> 40) | 0xFF00_0000).littleEndian
        }
        return Bitmap(
            width: size.width, height: size.height, alpha: .straight, bytes: pixels.withUnsafeBytes(Array.init))
    }
}
