import CoreGraphics

/// Glyphs that share a face and a colour.
package struct GlyphRun: Hashable, Sendable {
    package var face: FontFace
    /// Which of the text's runs the glyphs come from.
    package var runIndex: Int
    package var glyphs: [Glyph]
}

package struct Glyph: Hashable, Sendable {
    /// The glyph's number in its face.
    package var index: UInt32
    /// In points from the left end of its line's baseline.
    package var position: CGPoint
}
