import CoreGraphics
import SheenDisplay

/// Turns characters into lines of glyphs.
@MainActor
protocol Typesetter {
    func typeface(for font: FontDescription) -> Typeface

    /// Wraps to `width`; or, given a truncation, makes a single line with an ellipsis for what does not fit.
    func lines(of passage: Passage, in text: PreparedText, width: CGFloat, truncation: StyledText.Truncation?)
        -> [TextLine]
}

/// A part of a text, as it is to be shaped.
struct Passage {
    /// The offsets in the text that `bytes` stand for.
    var range: Range<Int>
    /// Valid UTF-8, byte for byte with `range`, and perhaps an ellipsis after that.
    var bytes: [UInt8]
}
