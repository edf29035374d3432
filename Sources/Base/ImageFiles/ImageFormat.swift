import Foundation

/// The kinds of picture file that are told by their first bytes.
package enum ImageFormat: String, Sendable {
    case png, jpeg, gif, webp, heif, pdf, svg

    /// The brands that HEIC, HEIF and AVIF files declare.
    private static let heifBrands: [String] = ["heic", "heix", "heim", "heis", "hevc", "mif1", "msf1", "avif"]

    package init?(_ data: Data) {
        if data.holds([0x89] + "PNG".utf8, at: 0) {
            self = .png
        } else if data.holds([0xFF, 0xD8], at: 0) {
            self = .jpeg
        } else if data.holds("GIF8".utf8, at: 0) {
            self = .gif
        } else if data.holds("RIFF".utf8, at: 0), data.holds("WEBP".utf8, at: 8) {
            self = .webp
        } else if Self.heifBrands.contains(where: { data.holds("ftyp\($0)".utf8, at: 4) }) {
            self = .heif
        } else if data.holds("%PDF-".utf8, at: 0) {
            self = .pdf
        } else if data.first(where: { $0 > 0x20 && $0 < 0x80 }) == UInt8(ascii: "<") {
            self = .svg
        } else {
            return nil
        }
    }
}

extension Data {
    func holds(_ bytes: some Sequence<UInt8>, at offset: Int) -> Bool { dropFirst(offset).starts(with: bytes) }

    /// `nil` if the data ends before the integer does.
    func integer(at offset: Int, bytes count: Int = 2, isBigEndian: Bool = true) -> Int? {
        let bytes: [UInt8] = Array(dropFirst(offset).prefix(count))
        guard bytes.count == count else { return nil }
        return (isBigEndian ? bytes : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }
}
