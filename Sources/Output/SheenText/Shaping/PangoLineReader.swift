internal import CPango
import CoreGraphics
import SheenDisplay

/// Copies one of Pango's lines into points and the text's own offsets, and spaces its glyphs.
@MainActor
struct PangoLineReader {
    let text: PreparedText
    let passage: Passage
    /// Points in one of Pango's units.
    let unit: CGFloat

    func read(_ source: PangoLayoutLine) -> ShapedPassage {
        var shaped = ShapedPassage()
        shaped.isRightToLeft = source.isRightToLeft
        shaped.glyphs.reserveCapacity(passage.bytes.count)
        for run in PangoList.elements(source.runs, as: PangoGlyphItem.self) { add(run, to: &shaped.glyphs) }
        return shaped
    }

    /// The line's runs in the order of the text, with only the glyphs whose clusters start in `range`.
    func runs(of source: PangoLayoutLine, within range: Range<Int>) -> [DirectedRun] {
        let items: [PangoGlyphItem] = PangoList.elements(source.runs, as: PangoGlyphItem.self)
        return items.sorted { $0.item.pointee.offset < $1.item.pointee.offset }.compactMap { item in
            var run = DirectedRun(level: Int(item.item.pointee.analysis.level))
            add(item, to: &run.glyphs)
            run.glyphs.removeAll { !range.contains($0.offset) }
            return run.glyphs.isEmpty ? nil : run
        }
    }

    private func add(_ item: PangoGlyphItem, to glyphs: inout [ShapedGlyph]) {
        let analysis = item.item.pointee.analysis
        let string: PangoGlyphString = item.glyphs.pointee
        let font: LoadedFont? = analysis.font.flatMap(LoadedFont.retaining)
        let count: Int = Int(string.num_glyphs)
        for index in 0..<count {
            let info: PangoGlyphInfo = string.glyphs[index]
            let cluster: Int32 = string.log_clusters[index]
            let position: Int = Int(item.item.pointee.offset + cluster)
            let offset: Int = min(passage.range.lowerBound + position, passage.range.upperBound)
            let runIndex: Int = text.runIndex(at: offset)
            let run: PreparedText.Run = text.runs[runIndex]
            var glyph = ShapedGlyph(
                face: FontFace(font: font, size: unit * PangoTypesetter.unitsPerEm, isColor: info.attr.is_color != 0),
                offset: offset, runIndex: runIndex, advance: points(info.geometry.width),
                shift: CGPoint(x: points(info.geometry.x_offset), y: points(info.geometry.y_offset) - run.rise),
                ink: .zero,
                isRightToLeft: analysis.level % 2 == 1)
            let endsCluster: Bool = index + 1 == count || string.log_clusters[index + 1] != cluster
            if info.glyph & PANGO_GLYPH_UNKNOWN_FLAG != 0 {
                glyph.index = FontFace.missingGlyph
                glyph.face = FontFace(font: nil, size: run.em, isColor: false)
                glyph.ink = CGRect(x: 0, y: -run.em, width: max(glyph.advance, run.em), height: run.em)
            } else if info.glyph != PANGO_GLYPH_EMPTY {
                var (ink, cell) = (PangoRectangle(), PangoRectangle())
                pango_font_get_glyph_extents(analysis.font, info.glyph, &ink, &cell)
                glyph.index = info.glyph
                glyph.ink = CGRect(
                    x: points(ink.x), y: points(ink.y), width: points(ink.width), height: points(ink.height))
                let isAlone: Bool = endsCluster && (index == 0 || string.log_clusters[index - 1] != cluster)
                if font?.isInter == true, isAlone {
                    respace(&glyph, at: position, in: run, ownAdvance: points(cell.width))
                }
            }
            if endsCluster, glyph.advance != 0, run.attachmentWidth == nil { glyph.advance += run.tracking }
            glyphs.append(glyph)
        }
    }

    /// Centres one of Inter's glyphs in the width that San Francisco gives its character.
    private func respace(_ glyph: inout ShapedGlyph, at position: Int, in run: PreparedText.Run, ownAdvance: CGFloat) {
        guard let spacing = run.systemSpacing, position < passage.bytes.count else { return }
        var character: Unicode.Scalar = passage.scalar(at: position)
        if run.typeface.hasMonospacedDigits, ("0"..."9").contains(character) { character = "4" }
        let keepsOwn: Bool = run.typeface.hasSmallCaps || run.typeface.hasSmallUppercase
        let wanted: CGFloat =
            spacing.advance(of: character).flatMap { keepsOwn ? nil : $0 * run.size } ?? ownAdvance
            / run.typeface.magnification
        glyph.shift.x += (wanted - ownAdvance) / 2
        glyph.advance += wanted - ownAdvance + spacing.tracking * run.size
        guard position + 1 < passage.bytes.count, !keepsOwn, !run.typeface.hasMonospacedDigits else { return }
        glyph.advance += spacing.kerning(passage.bytes[position], passage.bytes[position + 1]) * run.size
    }

    private func points(_ units: Int32) -> CGFloat { CGFloat(units) * unit }
}

extension PangoLayoutLine {
    /// Pango's directions alternate, from left to right first.
    var isRightToLeft: Bool { resolved_dir % 2 == 1 }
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
