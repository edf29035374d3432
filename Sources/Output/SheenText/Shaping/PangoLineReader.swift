internal import CPango
import CoreGraphics

/// Copies one of Pango's lines into points and the text's own offsets.
@MainActor
struct PangoLineReader {
    let text: PreparedText
    let passage: Passage
    /// Points in one of Pango's units.
    let unit: CGFloat

    func read(_ source: PangoLayoutLine) -> TextLine {
        let start: Int = offset(source.start_index)
        var line = TextLine(range: start..<offset(source.start_index + source.length))
        // Pango's directions alternate, from left to right first.
        line.isRightToLeft = source.resolved_dir % 2 == 1
        for run in PangoList.elements(source.runs, as: PangoGlyphItem.self) { add(run, to: &line) }
        // Pango counts the tracking at a line's ends when it breaks lines, and then removes it.
        if let last = line.clusters.last, text.runs[last.runIndex].attachmentWidth == nil {
            let tracking: CGFloat = text.runs[last.runIndex].tracking
            // An ellipsis has none, and a line measured too short would lose another letter at its own width.
            line.width += line.hasEllipsis ? max(tracking, 0) : tracking
        }
        return line
    }

    private func offset(_ index: Int32) -> Int { min(passage.range.lowerBound + Int(index), passage.range.upperBound) }

    private func add(_ run: PangoGlyphItem, to line: inout TextLine) {
        let item: PangoItem = run.item.pointee
        let string: PangoGlyphString = run.glyphs.pointee
        let font: LoadedFont? = item.analysis.font.flatMap(LoadedFont.retaining)
        let size: CGFloat = unit * PangoTypesetter.unitsPerEm
        let left: CGFloat = line.width
        let lastOffset: Int = max(passage.range.upperBound - 1, passage.range.lowerBound)
        var (lowest, highest): (CGFloat, CGFloat) = (.infinity, -.infinity)
        let isEllipsis: Bool = item.analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS != 0
        if isEllipsis { line.hasEllipsis = true }

        for index in 0..<Int(string.num_glyphs) {
            let info: PangoGlyphInfo = string.glyphs[index]
            let offset: Int = offset(item.offset + string.log_clusters[index])
            let runIndex: Int = text.runIndex(at: min(offset, lastOffset))
            if info.glyph != PANGO_GLYPH_EMPTY {
                let rise: CGFloat = text.runs[runIndex].rise
                let x: CGFloat = line.width + CGFloat(info.geometry.x_offset) * unit
                let position = CGPoint(x: x, y: CGFloat(info.geometry.y_offset) * unit - rise)
                (lowest, highest) = (min(lowest, rise), max(highest, rise))
                if info.glyph & PANGO_GLYPH_UNKNOWN_FLAG == 0 {
                    let face = FontFace(font: font, size: size, isColor: info.attr.is_color != 0)
                    line.add(Glyph(index: info.glyph, position: position), face: face, runIndex: runIndex)
                } else {
                    let face = FontFace(font: nil, size: text.runs[runIndex].em, isColor: false)
                    line.add(Glyph(index: FontFace.missingGlyph, position: position), face: face, runIndex: runIndex)
                }
            }
            var advance = PangoRectangle(x: 0, y: 0, width: info.geometry.width, height: 0)
            // Pango pads an ellipsis until the line is full.
            if isEllipsis { pango_font_get_glyph_extents(item.analysis.font, info.glyph, nil, &advance) }
            line.advance(
                by: CGFloat(advance.width) * unit, offset: offset, runIndex: runIndex,
                isRightToLeft: item.analysis.level % 2 == 1)
        }

        guard lowest <= highest else { return }
        var ink = PangoRectangle()
        pango_glyph_string_extents(run.glyphs, item.analysis.font, &ink, nil)
        line.ink = line.ink.union(
            CGRect(
                x: left + CGFloat(ink.x) * unit, y: CGFloat(ink.y) * unit - highest, width: CGFloat(ink.width) * unit,
                height: CGFloat(ink.height) * unit + (highest - lowest)))
    }
}

extension PangoList {
    static func elements<Element>(_ head: UnsafeMutablePointer<PangoList>?, as type: Element.Type) -> [Element] {
        var elements: [Element] = []
        var node: UnsafeMutablePointer<PangoList>? = head
        while let link = node?.pointee {
            elements.append(link.data.load(as: type))
            node = link.next
        }
        return elements
    }
}
