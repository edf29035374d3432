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

    // Set when lines are stacked.
    var box: CGRect = .zero
    var baseline: CGFloat = 0
    /// Whether the paragraph goes on in the next line.
    var isWrapped: Bool = false

    /// Adds room for the characters at `offset`, which may be those of the cluster before.
    mutating func advance(by distance: CGFloat, offset: Int, runIndex: Int, isRightToLeft: Bool) {
        if clusters.last?.offset == offset {
            clusters[clusters.count - 1].width += distance
        } else {
            clusters.append(
                Cluster(offset: offset, runIndex: runIndex, x: width, width: distance, isRightToLeft: isRightToLeft))
        }
        width += distance
    }

    mutating func add(_ glyph: Glyph, face: FontFace, runIndex: Int) {
        let last: Int = glyphRuns.count - 1
        if last >= 0, glyphRuns[last].runIndex == runIndex, glyphRuns[last].face == face {
            glyphRuns[last].glyphs.append(glyph)
        } else {
            glyphRuns.append(GlyphRun(face: face, runIndex: runIndex, glyphs: [glyph]))
        }
    }

    var placedInk: CGRect { ink.isNull ? ink : ink.offsetBy(dx: box.minX, dy: baseline) }

    var placedGlyphRuns: [GlyphRun] {
        glyphRuns.map { run in
            let glyphs: [Glyph] = run.glyphs.map {
                Glyph(index: $0.index, position: CGPoint(x: $0.position.x + box.minX, y: $0.position.y + baseline))
            }
            return GlyphRun(face: run.face, runIndex: run.runIndex, glyphs: glyphs)
        }
    }
}
