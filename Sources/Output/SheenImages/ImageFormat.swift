/// The formats that are told by their first bytes. GdkPixbuf guesses any other, more slowly.
enum ImageFormat: String {
    case png, jpeg, gif, svg

    init?(_ bytes: [UInt8]) {
        let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
        if bytes.starts(with: [0x89] + "PNG".utf8) {
            self = .png
        } else if bytes.starts(with: [0xFF, 0xD8]) {
            self = .jpeg
        } else if bytes.starts(with: "GIF8".utf8) {
            self = .gif
        } else if bytes.first(where: { $0 > 0x20 && !byteOrderMark.contains($0) }) == UInt8(ascii: "<") {
            self = .svg
        } else {
            return nil
        }
    }

    /// Whether the format's closing mark is missing. GdkPixbuf would return the rows that it got, and no error.
    func isCutShort(_ bytes: [UInt8]) -> Bool {
        switch self {
        case .png: Self.lastIndex(of: Array("IEND".utf8), in: bytes) == nil
        case .jpeg: Self.lastIndex(of: [0xFF, 0xD9], in: bytes) == nil
        case .gif, .svg: false
        }
    }

    private static func lastIndex(of mark: [UInt8], in bytes: [UInt8]) -> Int? {
        bytes.indices.reversed().first { bytes[$0] == mark[0] && bytes[$0...].starts(with: mark) }
    }
}
