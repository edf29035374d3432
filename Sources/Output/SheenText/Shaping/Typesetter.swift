import CoreGraphics
import SheenDisplay

/// Turns characters into glyphs.
@MainActor
protocol Typesetter {
    func typeface(for font: FontDescription) -> Typeface
    /// Sets a passage as one line, however long. Only if that is wider than `width` does it find where it may break.
    func shape(_ passage: Passage, in text: PreparedText, width: CGFloat) -> ShapedPassage
}

/// A part of a text with no line terminator in it, as it is to be shaped.
struct Passage {
    /// The offsets in the text that `bytes` stand for.
    var range: Range<Int>
    /// Valid UTF-8: byte for byte with `range` or, where that is empty, a mark such as a hyphen to put there.
    var bytes: [UInt8]

    init(range: Range<Int>, bytes: [UInt8]) {
        self.range = range
        self.bytes = bytes
    }

    init(_ mark: String, at offset: Int) {
        self.init(range: offset..<offset, bytes: Array(mark.utf8))
    }

    /// The whole characters that hold as much of `offsets` as the passage has.
    func part(covering offsets: Range<Int>) -> Passage {
        var start: Int = max(offsets.lowerBound - range.lowerBound, 0)
        var end: Int = min(offsets.upperBound - range.lowerBound, bytes.count)
        while UTF8.isContinuation(bytes[start]) { start -= 1 }
        while end < bytes.count, UTF8.isContinuation(bytes[end]) { end += 1 }
        return Passage(range: range.lowerBound + start..<range.lowerBound + end, bytes: Array(bytes[start..<end]))
    }

    /// The character that starts `index` bytes in.
    func scalar(at index: Int) -> Unicode.Scalar {
        guard bytes[index] >= 0x80 else { return Unicode.Scalar(bytes[index]) }
        return String(decoding: bytes[index...].prefix(4), as: UTF8.self).unicodeScalars.first ?? " "
    }
}

struct ShapedGlyph {
    /// `nil` for room with nothing in it.
    var index: UInt32?
    var face: FontFace
    /// Where in the text its cluster starts.
    var offset: Int
    var runIndex: Int
    var advance: CGFloat
    /// From the pen to the glyph's origin.
    var shift: CGPoint
    /// From the glyph's origin.
    var ink: CGRect
    var isRightToLeft: Bool = false
}

struct ShapedPassage {
    /// What lies before a character.
    struct Boundary {
        var allowsLineBreak: Bool = false
        /// Whether it starts a character as the reader sees it.
        var startsGrapheme: Bool = false
        /// Whether the character is white space.
        var isSpace: Bool = false
    }

    var isRightToLeft: Bool = false
    /// From left to right.
    var glyphs: [ShapedGlyph] = []
    /// By offset into the passage. Empty when it fits.
    var boundaries: [Boundary] = []

    var width: CGFloat { glyphs.reduce(0) { $0 + $1.advance } }
}
