import ImageFiles
import SheenSupport

extension Picture {
    /// `nil`, with a warning, when its file cannot be read.
    var dataURL: String? {
        guard let data = Log.warningOnFailure(fileForBrowsers) ?? nil, let format = ImageFormat(data) else {
            return nil
        }
        return "data:image/\(format == .svg ? "svg+xml" : format.rawValue);base64,\(data.base64EncodedString())"
    }

    /// The file itself, if browsers show it as Sheen does; otherwise its pixels as a PNG.
    private func fileForBrowsers() throws -> Data? {
        let file: Data
        switch storage {
        case .pixels(let image): return image.uncompressedPNG
        case .encoded(let data): file = data
        case .file(let path): file = Data(try fileContents(atPath: path))
        }
        let isShownAlike: Bool =
            switch ImageFormat(file) {
            case .jpeg, .gif, .svg: true
            // Not every browser turns these.
            case .png, .webp: ImageHeader(file)?.orientation == 1
            case .heif, .pdf, nil: false
            }
        guard !isShownAlike, let codec = PictureCodec.current else { return file }
        return try codec.decode(self).map(codec.encodeAsPNG)
    }
}

extension CGImage {
    private static let checksumTable: [UInt32] = (0..<256).map { byte in
        (0..<8).reduce(UInt32(byte)) { value, _ in value & 1 == 1 ? 0xEDB8_8320 ^ (value >> 1) : value >> 1 }
    }

    /// A PNG of stored blocks, which needs no compression library.
    fileprivate var uncompressedPNG: Data {
        var rows: [UInt8] = []
        for offset in stride(from: 0, to: pixels.count, by: 4) {
            if offset % (width * 4) == 0 { rows.append(0) }
            let alpha = Int(pixels[offset + 3])
            for channel in 0..<3 {
                rows.append(alpha == 0 ? 0 : UInt8(min(255, (Int(pixels[offset + channel]) * 255 + alpha / 2) / alpha)))
            }
            rows.append(UInt8(alpha))
        }
        var stream: [UInt8] = [0x78, 0x01]
        for start in stride(from: 0, to: rows.count, by: 0xFFFF) {
            let block = rows[start...].prefix(0xFFFF)
            let (low, high) = (UInt8(block.count & 0xFF), UInt8(block.count >> 8))
            stream += [block.endIndex == rows.count ? 1 : 0, low, high, ~low, ~high] + block
        }
        let adler = rows.reduce((a: UInt32(1), b: UInt32(0))) { sums, byte in
            let a = (sums.a + UInt32(byte)) % 65521
            return (a, (sums.b + a) % 65521)
        }
        let header = Self.bytes(UInt32(width)) + Self.bytes(UInt32(height)) + [8, 6, 0, 0, 0]
        let chunks =
            Self.chunk("IHDR", header) + Self.chunk("IDAT", stream + Self.bytes(adler.b << 16 | adler.a))
            + Self.chunk("IEND", [])
        return Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A] + chunks)
    }

    private static func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
        let body = Array(name.utf8) + content
        let checksum = body.reduce(UInt32.max) { checksumTable[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] ^ ($0 >> 8) }
        return bytes(UInt32(content.count)) + body + bytes(~checksum)
    }

    private static func bytes(_ value: UInt32) -> [UInt8] { withUnsafeBytes(of: value.bigEndian, Array.init) }
}
