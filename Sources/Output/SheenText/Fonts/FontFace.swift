import CoreGraphics

/// A font file at a size in points: all that decides the picture of a glyph.
package struct FontFace: Hashable, Sendable {
    /// The box that stands for a character that no font has.
    static let missingGlyph: UInt32 = 0
    /// In ems.
    static let missingGlyphAdvance: CGFloat = 0.6

    /// Without one, every glyph is the box.
    let font: LoadedFont?
    /// The points that the reference size stands for: the size of the largest font in the face's text.
    package let size: CGFloat
    /// Whether its glyphs have colours of their own, as emoji do.
    package let isColor: Bool
}
