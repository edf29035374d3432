import CoreGraphics

/// One shaped line. Its contents are in points from the left end of its baseline.
struct TextLine: Sendable {
    /// Characters that were shaped as a unit, such as a ligature.
    struct Cluster: Sendable {
        var offset: Int
        var runIndex: Int
        var x: CGFloat
        var width: CGFloat
        var isRightToLeft: Bool
    }

    /// UTF-8 offsets, without the paragraph's terminator.
    var range: Range<Int>
    var isRightToLeft: Bool = false
    /// From left to right.
    var clusters: [Cluster] = []
    var glyphRuns: [GlyphRun] = []
    var width: CGFloat = 0
    var ink: CGRect = .null
    var hasEllipsis: Bool = false
    /// Whether it ends in the middle of a word.
    var splitsWord: Bool = false
    /// The width of the spaces at its break, which take no room in the line itself.
    var hangingWidth: CGFloat = 0

    // Set when lines are stacked.
    var box: CGRect = .zero
    var baseline: CGFloat = 0
    /// Whether the paragraph goes on in the next line.
    var isWrapped: Bool = false

    mutating func append(_ shaped: ShapedGlyph) {
        if clusters.last?.offset == shaped.offset {
            clusters[clusters.count - 1].width += shaped.advance
        } else {
            clusters.append(
                Cluster(
                    offset: shaped.offset, runIndex: shaped.runIndex, x: width, width: shaped.advance,
                    isRightToLeft: shaped.isRightToLeft))
        }
        if let index = shaped.index {
            let position = CGPoint(x: width + shaped.shift.x, y: shaped.shift.y)
            add(Glyph(index: index, position: position), face: shaped.face, runIndex: shaped.runIndex)
            if !shaped.ink.isEmpty { ink = ink.union(shaped.ink.offsetBy(dx: position.x, dy: position.y)) }
        }
        width += shaped.advance
    }

    private mutating func add(_ glyph: Glyph, face: FontFace, runIndex: Int) {
        let last: Int = glyphRuns.count - 1
        if last >= 0, glyphRuns[last].runIndex == runIndex, glyphRuns[last].face == face {
            glyphRuns[last].glyphs.append(glyph)
        } else {
            glyphRuns.append(GlyphRun(face: face, runIndex: runIndex, glyphs: [glyph]))
        }
    }

    var placedInk: CGRect { ink.isNull ? ink : ink.offsetBy(dx: box.minX, dy: baseline) }
}
