import CoreGraphics
import SheenDisplay
import SheenImages

extension Picture {
    /// The premultiplied pixels at `magnification` times the picture's size, or as near as `limit` allows.
    package func bitmap(magnification: CGFloat, limit: Int) throws -> Bitmap {
        let factor: CGFloat = min(magnification, CGFloat(limit) / max(size.width, size.height))
        func side(_ length: CGFloat) -> Int { length * factor >= 1 ? Int((length * factor).rounded()) : 1 }
        let wanted: PixelSize? =
            factor == 1 && !isVector ? nil : PixelSize(width: side(size.width), height: side(size.height))
        var bitmap: Bitmap =
            switch storage {
            case .pixels(let image):
                Bitmap(width: image.width, height: image.height, alpha: .premultiplied, bytes: image.pixels)
            case .file(let path): try Bitmap(contentsOfFile: path, size: wanted).converted(to: .premultiplied)
            case .encoded(let data): try Bitmap(decoding: data, size: wanted).converted(to: .premultiplied)
            }
        while max(bitmap.width, bitmap.height) > limit { bitmap = bitmap.halved }
        return bitmap
    }
}

extension Bitmap {
    var isOpaque: Bool { stride(from: 3, to: bytes.count, by: 4).allSatisfy { bytes[$0] == 255 } }

    fileprivate var halved: Bitmap {
        var result = Bitmap(width: (width + 1) / 2, height: (height + 1) / 2, alpha: alpha)
        func texel(_ x: Int, _ y: Int) -> SIMD4<UInt16> {
            SIMD4(truncatingIfNeeded: self[min(x, width - 1), min(y, height - 1)])
        }
        for y in 0..<result.height {
            for x in 0..<result.width {
                let upper: SIMD4<UInt16> = texel(2 * x, 2 * y) &+ texel(2 * x + 1, 2 * y)
                let lower: SIMD4<UInt16> = texel(2 * x, 2 * y + 1) &+ texel(2 * x + 1, 2 * y + 1)
                result[x, y] = SIMD4(truncatingIfNeeded: (upper &+ lower &+ 2) / 4)
            }
        }
        return result
    }
}
