import CoreGraphics
import SheenDisplay
import SheenSupport

/// Shows a box for each character on a system without fonts, where Pango would fail with a flood of warnings.
struct BoxTypesetter: Typesetter {
    init() {
        Log.warnOnce("no fonts are installed, so text shows as boxes; install the package fonts-inter")
    }

    func typeface(for font: FontDescription) -> Typeface { Typeface(standard: font) }

    func lines(of passage: Passage, in text: PreparedText, width: CGFloat, truncation: StyledText.Truncation?)
        -> [TextLine]
    {
        var offset: Int = passage.range.lowerBound
        var lines: [TextLine] = []
        var line = TextLine(range: offset..<offset)
        for character in String(decoding: passage.bytes.prefix(passage.range.count), as: UTF8.self) {
            let runIndex: Int = text.runIndex(at: offset)
            let run: PreparedText.Run = text.runs[runIndex]
            let advance: CGFloat = run.attachmentWidth ?? run.em * FontFace.missingGlyphAdvance
            let end: Int = offset + character.utf8.count
            defer { offset = end }
            if character.isNewline || (line.width + advance > width && !line.range.isEmpty) {
                line.hasEllipsis = truncation != nil
                if line.hasEllipsis { break }
                lines.append(line)
                line = TextLine(range: character.isNewline ? end..<end : offset..<offset)
                if character.isNewline { continue }
            }
            if !character.isWhitespace, run.attachmentWidth == nil {
                let glyph = Glyph(index: FontFace.missingGlyph, position: CGPoint(x: line.width, y: -run.rise))
                line.add(glyph, face: FontFace(font: nil, size: run.em, isColor: false), runIndex: runIndex)
                line.ink = line.ink.union(CGRect(x: line.width, y: -run.rise - run.em, width: advance, height: run.em))
            }
            line.advance(by: advance, offset: offset, runIndex: runIndex, isRightToLeft: false)
            line.range = line.range.lowerBound..<end
        }
        return lines + [line]
    }
}
