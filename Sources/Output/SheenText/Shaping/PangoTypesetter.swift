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
        let unit: CGFloat = text.largestEm / Self.unitsPerEm
        pango_layout_set_text(layout, passage.bytes, Int32(clamping: passage.bytes.count))
        setAttributes(of: passage, in: text, unit: unit)
        guard let line = pango_layout_get_line_readonly(layout, 0) else { return ShapedPassage() }
        var shaped: ShapedPassage = PangoLineReader(text: text, passage: passage, unit: unit).read(line.pointee)
        if width.isFinite, shaped.width > width { shaped.boundaries = boundaries(in: passage) }
        return shaped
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
