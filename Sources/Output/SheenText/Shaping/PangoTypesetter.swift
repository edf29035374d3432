internal import CPango
import CoreGraphics
import SheenDisplay

/// Has Pango choose fonts, shape and reorder glyphs, and find where lines may break.
///
/// Unhinted text scales exactly, so every text is shaped with its largest font at one reference size. All sizes of a
/// typeface then share one font in Pango, an animated size loads nothing, and no size overflows Pango's integers.
@MainActor
final class PangoTypesetter: Typesetter {
    /// Pango's units in an em of a text's largest font.
    nonisolated static let unitsPerEm: CGFloat = LoadedFont.referenceSize * 1024
    /// Smaller fonts in the same text take one of this many sizes, which bounds the fonts that are ever loaded.
    private static let sizeSteps: CGFloat = 512

    /// Pango's time grows with the square of a paragraph's length, and its widths overflow. So one of more bytes than
    /// this is shaped in pieces.
    nonisolated static let pieceLength: Int = 4096
    /// The bytes on each side of a piece that are shaped with it, for ligatures, joins, directions and breaks.
    private static let margin: Int = 128

    /// The most bytes that Pango has been given at once.
    private(set) var longestPiece: Int = 0
    private let context: OpaquePointer
    private let layout: OpaquePointer
    private var typefaces: [FontDescription: Typeface] = [:]
    private lazy var installed: InstalledFonts = InstalledFonts()

    /// Fails when there are no fonts.
    init?() {
        guard InstalledFonts.exist, let map = pango_cairo_font_map_new() else { return nil }
        context = pango_font_map_create_context(map)
        g_object_unref(UnsafeMutableRawPointer(map))
        LoadedFont.withUnhintedOptions { [context] in pango_cairo_context_set_font_options(context, $0) }
        pango_context_set_round_glyph_positions(context, 0)
        // Pango's own choice comes from the C locale, which no one sets. It decides between the forms of Han letters.
        if let language = g_get_language_names()?.pointee, String(cString: language).prefix(while: \.isLetter) != "C" {
            pango_context_set_language(context, pango_language_from_string(language))
        }
        layout = pango_layout_new(context)
    }

    isolated deinit {
        g_object_unref(UnsafeMutableRawPointer(layout))
        g_object_unref(UnsafeMutableRawPointer(context))
    }

    func typeface(for font: FontDescription) -> Typeface {
        var key: FontDescription = font
        key.size = font.size >= SystemSpacing.displaySize ? SystemSpacing.displaySize : 0
        key.leading = 0
        key.stretch = CGFloat(font.stretch).confined(to: 0.5...2).native
        if let known = typefaces[key] { return known }
        var typeface = Typeface(standard: key)
        if case .named(let name) = key.family {
            typeface = Typeface(named: name, style: key, installed: installed)
            if typeface.hasOwnLineHeight { measure(&typeface) }
        }
        typefaces[key] = typeface
        return typeface
    }

    func shape(_ passage: Passage, in text: PreparedText, width: CGFloat) -> ShapedPassage {
        guard !passage.bytes.isEmpty else { return ShapedPassage() }
        guard passage.bytes.count <= Self.pieceLength else { return shapeInPieces(passage, in: text, width: width) }
        guard let (line, reader) = setLine(passage, in: text) else { return ShapedPassage() }
        var shaped: ShapedPassage = reader.read(line)
        if width.isFinite, shaped.width > width { shaped.boundaries = boundaries(in: passage) }
        return shaped
    }

    private func shapeInPieces(_ passage: Passage, in text: PreparedText, width: CGFloat) -> ShapedPassage {
        defer {
            pango_layout_set_auto_dir(layout, 1)
            pango_context_set_base_dir(context, PANGO_DIRECTION_WEAK_LTR)
        }
        var shaped = ShapedPassage()
        var runs: [DirectedRun] = []
        for start in stride(from: passage.range.lowerBound, to: passage.range.upperBound, by: Self.pieceLength) {
            let kept: Range<Int> = start..<min(start + Self.pieceLength, passage.range.upperBound)
            let piece: Passage = passage.part(covering: kept.lowerBound - Self.margin..<kept.upperBound + Self.margin)
            guard let (line, reader) = setLine(piece, in: text) else { continue }
            runs += reader.runs(of: line, within: kept)
            if width.isFinite {
                shaped.boundaries += boundaries(in: piece)[(start - piece.range.lowerBound)...].prefix(kept.count)
            }
            guard start == passage.range.lowerBound else { continue }
            shaped.isRightToLeft = line.isRightToLeft
            pango_layout_set_auto_dir(layout, 0)
            pango_context_set_base_dir(context, shaped.isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR)
        }
        shaped.glyphs.reserveCapacity(runs.reduce(0) { $0 + $1.glyphs.count })
        for run in DirectedRun.fromLeftToRight(runs) { shaped.glyphs += run.glyphs }
        if shaped.width <= width { shaped.boundaries = [] }
        return shaped
    }

    /// The line lasts until the next call.
    private func setLine(_ passage: Passage, in text: PreparedText) -> (PangoLayoutLine, PangoLineReader)? {
        let unit: CGFloat = text.largestEm / Self.unitsPerEm
        longestPiece = max(longestPiece, passage.bytes.count)
        pango_layout_set_text(layout, passage.bytes, Int32(clamping: passage.bytes.count))
        setAttributes(of: passage, in: text, unit: unit)
        return pango_layout_get_line_readonly(layout, 0).map {
            ($0.pointee, PangoLineReader(text: text, passage: passage, unit: unit))
        }
    }

    /// Pango has one for each Unicode scalar.
    private func boundaries(in passage: Passage) -> [ShapedPassage.Boundary] {
        var count: Int32 = 0
        let start: UnsafePointer<PangoLogAttr>? = pango_layout_get_log_attrs_readonly(layout, &count)
        var attributes = UnsafeBufferPointer(start: start, count: Int(count)).makeIterator()
        return passage.bytes.map { byte in
            guard !UTF8.isContinuation(byte), let next = attributes.next() else { return ShapedPassage.Boundary() }
            return ShapedPassage.Boundary(
                allowsLineBreak: next.is_line_break != 0, startsGrapheme: next.is_cursor_position != 0,
                isSpace: next.is_white != 0)
        }
    }

    private func setAttributes(of passage: Passage, in text: PreparedText, unit: CGFloat) {
        let list: OpaquePointer? = pango_attr_list_new()
        defer { pango_attr_list_unref(list) }

        func units(_ points: CGFloat) -> Int32 { Int32((points / unit).confined(to: -1e7...1e7).rounded()) }

        let start: Int = passage.range.lowerBound
        for run in text.runs(touching: passage.range) {
            // The last run also styles a mark that stands at its end.
            let isLast: Bool = run.range.upperBound >= passage.range.upperBound
            func add(_ attribute: UnsafeMutablePointer<PangoAttribute>, coveringMark: Bool = true) {
                let end: Int = min(run.range.upperBound, passage.range.upperBound) - start
                attribute.pointee.start_index = UInt32(clamping: run.range.lowerBound - start)
                attribute.pointee.end_index = isLast && coveringMark ? .max : UInt32(clamping: end)
                pango_attr_list_insert(list, attribute)
            }
            let steps: CGFloat = max((run.em / unit / Self.unitsPerEm * Self.sizeSteps).rounded(), 1)
            run.typeface.withDescription(size: steps / Self.sizeSteps * Self.unitsPerEm) {
                // Pango takes the width of a tab from the layout's own font.
                if run.range.lowerBound <= start {
                    pango_layout_set_font_description(layout, $0)
                } else {
                    add(pango_attr_font_desc_new($0))
                }
            }
            if !run.typeface.features.isEmpty { add(pango_attr_font_features_new(run.typeface.features)) }
            if let language = run.typeface.language {
                add(pango_attr_language_new(pango_language_from_string(language)))
            }
            if let width = run.attachmentWidth {
                var room = PangoRectangle(x: 0, y: 0, width: units(width), height: 0)
                var ink = PangoRectangle()
                add(pango_attr_shape_new(&ink, &room), coveringMark: false)
            } else if run.tracking != 0 {
                add(pango_attr_font_features_new("liga=0"))
            }
        }
        pango_layout_set_attributes(layout, list)
    }

    private func measure(_ typeface: inout Typeface) {
        guard let font = typeface.withDescription(size: Self.unitsPerEm, { pango_context_load_font(context, $0) })
        else { return }
        defer { g_object_unref(UnsafeMutableRawPointer(font)) }
        guard let extents = LoadedFont.retaining(font)?.extents, extents.ascent > 0 else { return }
        typeface.ascent = extents.ascent / LoadedFont.referenceSize
        typeface.descent = extents.descent / LoadedFont.referenceSize
        typeface.leading = max(extents.height - extents.ascent - extents.descent, 0) / LoadedFont.referenceSize
    }
}

extension Typeface {
    /// Lends Pango's description of the typeface at a size in its units.
    fileprivate func withDescription<Result>(size: CGFloat, _ body: (OpaquePointer?) -> Result) -> Result {
        let description: OpaquePointer? = pango_font_description_new()
        defer { pango_font_description_free(description) }
        // Pango's widths step by eighths from a half up to 1.25; the last two are 1.5 and 2.
        let width: Double = stretch <= 1.25 ? stretch * 8 - 4 : min(stretch * 4 + 1, 8)
        pango_font_description_set_family(description, families)
        pango_font_description_set_absolute_size(description, size)
        pango_font_description_set_weight(description, Int32(min(max(weight, 100), 1000)))
        pango_font_description_set_stretch(description, Int32(width.rounded()))
        pango_font_description_set_style(description, isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        let variant: PangoVariant =
            switch (hasSmallCaps, hasSmallUppercase) {
            case (false, false): PANGO_VARIANT_NORMAL
            case (true, false): PANGO_VARIANT_SMALL_CAPS
            case (false, true): PANGO_VARIANT_UNICASE
            case (true, true): PANGO_VARIANT_ALL_SMALL_CAPS
            }
        pango_font_description_set_variant(description, variant)
        return body(description)
    }
}
