internal import CPango
import CoreGraphics

extension FontFace {
    /// Outlines are read at this many pixels to the em, where Cairo's fixed-point numbers lose nothing that shows.
    private static let outlineSize: CGFloat = 2048

    /// The glyph with its origin `subpixelX` pixels to the right of pixel (0, 0); `nil` when it has no ink.
    ///
    /// Outlines are filled as paths, because Cairo 1.16 would move a glyph to a whole pixel.
    @MainActor
    package func rasterize(glyph: UInt32, scale: CGFloat, subpixelX: CGFloat) -> Raster? {
        guard scale > 0, scale.isFinite, subpixelX.isFinite else { return nil }
        if isColor, let font { return Self.rasterize(colored: glyph, of: font, size: size * scale, x: subpixelX) }
        let transform = CGAffineTransform(a: scale, b: 0, c: 0, d: scale, tx: subpixelX, ty: 0)
        return Raster(outline: outline(ofGlyph: glyph), evenOdd: false, transform: transform, clip: Self.largestGlyph)
    }

    /// The shape of a glyph in points from its origin, to be filled by the non-zero rule. Bitmap glyphs have none.
    @MainActor
    package func outline(ofGlyph index: UInt32) -> Outline {
        guard let font else { return Self.box.applying(CGAffineTransform(scaleX: size, y: size)) }
        let outline: Outline = Cairo.measuring { cairo in
            var glyph = cairo_glyph_t(index: UInt(index), x: 0, y: 0)
            font.select(in: cairo, size: Self.outlineSize)
            cairo_glyph_path(cairo, &glyph, 1)
            cairo_identity_matrix(cairo)
            return Outline(pathOf: cairo)
        }
        return outline.applying(CGAffineTransform(scaleX: size / Self.outlineSize, y: size / Self.outlineSize))
    }

    private static let largestGlyph: CGRect = CGRect(x: -1024, y: -3072, width: 4096, height: 4096)

    private static let box: Outline = {
        var frame = Outline()
        frame.addRect(CGRect(x: 0.11, y: -0.67, width: missingGlyphAdvance - 0.22, height: 0.64))
        return frame.stroked(Pen(width: 0.06))
    }()

    @MainActor
    private static func rasterize(colored index: UInt32, of font: LoadedFont, size: CGFloat, x: CGFloat) -> Raster? {
        guard size >= 0.5, size <= largestGlyph.width else { return nil }
        var glyph = cairo_glyph_t(index: UInt(index), x: 0, y: 0)
        var ink = cairo_text_extents_t()
        Cairo.measuring { cairo in
            font.select(in: cairo, size: size)
            cairo_glyph_extents(cairo, &glyph, 1, &ink)
        }
        let scale: CGFloat = size / LoadedFont.referenceSize
        let bounds: CGRect = CGRect(x: ink.x_bearing, y: ink.y_bearing, width: ink.width, height: ink.height)
            .applying(CGAffineTransform(a: scale, b: 0, c: 0, d: scale, tx: x, ty: 0))
        return Raster(covering: bounds.insetBy(dx: -1, dy: -1), clip: largestGlyph, isColor: true) { cairo in
            cairo_translate(cairo, x, 0)
            font.select(in: cairo, size: size)
            cairo_show_glyphs(cairo, &glyph, 1)
        }
    }
}
