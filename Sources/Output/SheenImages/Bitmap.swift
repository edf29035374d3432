/// A picture in memory: rows of 8-bit red, green, blue and alpha, from the top down, with no padding.
package struct Bitmap: Hashable, Sendable {
    package enum Alpha: Sendable {
        /// Colour is independent of alpha, as in a PNG.
        case straight
        /// Colour has been multiplied by alpha, as for filtering and blending.
        case premultiplied
    }

    package let width: Int
    package let height: Int
    package private(set) var alpha: Alpha
    package private(set) var bytes: [UInt8]

    /// `bytes` holds exactly four for each pixel.
    package init(width: Int, height: Int, alpha: Alpha, bytes: [UInt8]) {
        precondition(width >= 0 && height >= 0 && bytes.count == width * height * 4, "the bytes do not fit the size")
        self.width = width
        self.height = height
        self.alpha = alpha
        self.bytes = bytes
    }

    /// A picture of one colour.
    package init(width: Int, height: Int, alpha: Alpha = .straight, fill: SIMD4<UInt8> = .zero) {
        var bytes = [UInt8](repeating: 0, count: width * height * 4)
        if fill != .zero {
            bytes.withUnsafeMutableBytes {
                _ = $0.initializeMemory(as: UInt32.self, repeating: unsafeBitCast(fill, to: UInt32.self))
            }
        }
        self.init(width: width, height: height, alpha: alpha, bytes: bytes)
    }

    package var bytesPerRow: Int { width * 4 }

    package subscript(x: Int, y: Int) -> SIMD4<UInt8> {
        get { SIMD4(bytes[offset(x, y)..<offset(x, y) + 4]) }
        set { for channel in 0..<4 { bytes[offset(x, y) + channel] = newValue[channel] } }
    }

    private func offset(_ x: Int, _ y: Int) -> Int { (y * width + x) * 4 }

    /// The same picture with the other kind of alpha. Premultiplied colour above its alpha is clamped.
    package func converted(to wanted: Alpha) -> Bitmap {
        guard wanted != alpha else { return self }
        var result = self
        result.alpha = wanted
        result.bytes.withUnsafeMutableBufferPointer { buffer in
            guard var pixel = buffer.baseAddress else { return }
            // Pointers and plain loops keep this fast in debug builds too.
            let end = pixel + buffer.count
            let convert = wanted == .premultiplied ? Self.multiply : Self.divide
            while pixel != end {
                let coverage = pixel[3]
                if coverage != 255 {
                    pixel[0] = convert(pixel[0], coverage)
                    pixel[1] = convert(pixel[1], coverage)
                    pixel[2] = convert(pixel[2], coverage)
                }
                pixel += 4
            }
        }
        return result
    }

    private static func multiply(_ value: UInt8, _ alpha: UInt8) -> UInt8 {
        UInt8((Int(value) * Int(alpha) + 127) / 255)
    }

    private static func divide(_ value: UInt8, _ alpha: UInt8) -> UInt8 {
        if value >= alpha { return alpha == 0 ? 0 : 255 }
        return UInt8((Int(value) * 255 + Int(alpha) / 2) / Int(alpha))
    }
}

/// A width and a height in pixels.
package struct PixelSize: Hashable, Sendable, CustomStringConvertible {
    package var width: Int
    package var height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    package var description: String { "\(width)x\(height)" }
}
