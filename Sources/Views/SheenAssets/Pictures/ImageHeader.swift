import CoreGraphics

/// Finds the size of an image without decoding it.
struct ImageHeader {
    private let data: Data

    init(_ data: Data) {
        self.data = data
    }

    /// In pixels, upright.
    var size: CGSize? {
        let size: CGSize? =
            if holds([0x89] + "PNG".utf8, at: 0), holds("IHDR".utf8, at: 12) {
                Self.size(integer(at: 16, bytes: 4), integer(at: 20, bytes: 4))
            } else if holds("GIF8".utf8, at: 0) {
                Self.size(integer(at: 6, isBigEndian: false), integer(at: 8, isBigEndian: false))
            } else if holds([0xFF, 0xD8], at: 0) {
                jpegSize
            } else {
                svgSize
            }
        return size.flatMap { $0.width > 0 && $0.height > 0 && ($0.width * $0.height).isFinite ? $0 : nil }
    }

    private var jpegSize: CGSize? {
        var offset: Int = 2
        var isSideways: Bool = false
        while integer(at: offset, bytes: 1) == 0xFF, let marker = integer(at: offset + 1, bytes: 1) {
            switch marker {
            case 0xFF:
                // Padding before a marker.
                offset += 1
                continue
            case 0xE1 where holds("Exif\0\0".utf8, at: offset + 4):
                isSideways = (5...8).contains(orientation(inTIFFAt: offset + 10) ?? 1)
            case 0xC0...0xC3, 0xC5...0xC7, 0xC9...0xCB, 0xCD...0xCF:
                let (height, width): (Int?, Int?) = (integer(at: offset + 5), integer(at: offset + 7))
                return isSideways ? Self.size(height, width) : Self.size(width, height)
            default: break
            }
            offset += 2 + (integer(at: offset + 2) ?? 0)
        }
        return nil
    }

    private func orientation(inTIFFAt start: Int) -> Int? {
        let isBigEndian: Bool = holds("MM".utf8, at: start)
        guard let directory = integer(at: start + 4, bytes: 4, isBigEndian: isBigEndian),
            let count = integer(at: start + directory, isBigEndian: isBigEndian)
        else { return nil }
        let entries: [Int] = (0..<count).map { start + directory + 2 + $0 * 12 }
        let entry: Int? = entries.first { integer(at: $0, isBigEndian: isBigEndian) == 0x0112 }
        return entry.flatMap { integer(at: $0 + 8, isBigEndian: isBigEndian) }
    }

    private var svgSize: CGSize? {
        var tags = SVGTag.all(in: data.prefix(16_384)).makeIterator()
        guard let root = tags.next(), root.name == "svg" else { return nil }
        func length(_ name: String) -> CGFloat? {
            guard let text = root.attributes[name], !text.hasSuffix("%") else { return nil }
            let pixels: [Substring: CGFloat] = [
                "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16,
            ]
            return root.number(name).map { $0 * (pixels[text.suffix(2)] ?? 1) }
        }
        switch (length("width"), length("height"), root.viewBox) {
        case (let width?, let height?, _): return CGSize(width: width, height: height)
        case (let width?, nil, let box?): return CGSize(width: width, height: width * box.height / box.width)
        case (nil, let height?, let box?): return CGSize(width: height * box.width / box.height, height: height)
        default: return root.viewBox?.size
        }
    }

    private func holds(_ bytes: some Sequence<UInt8>, at offset: Int) -> Bool {
        data.dropFirst(offset).starts(with: bytes)
    }

    private func integer(at offset: Int, bytes count: Int = 2, isBigEndian: Bool = true) -> Int? {
        let bytes: [UInt8] = Array(data.dropFirst(offset).prefix(count))
        guard bytes.count == count else { return nil }
        return (isBigEndian ? bytes : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }

    private static func size(_ width: Int?, _ height: Int?) -> CGSize? {
        guard let width, let height else { return nil }
        return CGSize(width: width, height: height)
    }
}
