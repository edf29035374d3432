import CoreGraphics
import SheenDisplay
import SheenSupport

/// Placed glyphs. It is plain data: Pango's objects do not outlive the shaping.
package final class PangoTextLayout: TextLayout {
    package let text: StyledText
    package let size: CGSize
    package let inkBounds: CGRect
    package let isTruncated: Bool
    package let splitsWord: Bool
    /// Underlines and strikes.
    package let decorations: [(rect: CGRect, runIndex: Int)]

    private let lines: [TextLine]
    /// The furthest that any line's ink lies from its baseline.
    private let inkReach: CGFloat
    /// The largest limit that is known to give these same lines.
    private let loosestLimit: CGSize
    /// The smallest such limit.
    private let tightestLimit: CGSize
    @MainActor private var knownCarets: CaretMap?

    @MainActor
    init(_ text: StyledText, within limit: CGSize, typesetter: any Typesetter) {
        let stack = LineStack(PreparedText(text, typesetter: typesetter), within: limit, typesetter: typesetter)
        self.text = text
        lines = stack.lines
        size = stack.size
        isTruncated = stack.isTruncated
        splitsWord = lines.contains(where: \.splitsWord)
        tightestLimit = CGSize(width: min(size.width, limit.width), height: min(size.height, limit.height))
        // A single character can be neither wrapped nor cut, yet the limit still caps its size.
        let isUnconstrained: Bool = !isTruncated && !lines.contains { $0.isWrapped || $0.box.width > limit.width }
        loosestLimit = CGSize(
            width: isUnconstrained ? .infinity : limit.width, height: isTruncated ? limit.height : .infinity)
        inkReach = lines.reduce(0) { $1.ink.isNull ? $0 : max($0, -$1.ink.minY, $1.ink.maxY, $1.box.height) }
        decorations = stack.decorations
        let ink: CGRect = (lines.map(\.placedInk) + decorations.map(\.rect)).reduce(.null) { $0.union($1) }
        inkBounds = ink.isNull ? .zero : ink
    }

    package var firstBaseline: CGFloat { lines[0].baseline }
    package var lastBaseline: CGFloat { lines[lines.count - 1].baseline }
    package var lineCount: Int { lines.count }

    /// Visits the glyphs of the lines that can reach between two heights. Their positions count from `origin`.
    package func forEachGlyphRun(
        from top: CGFloat = -.infinity, to bottom: CGFloat = .infinity, _ visit: (GlyphRun, _ origin: CGPoint) -> Void
    ) {
        // The tops of lines are in order, which their baselines need not be.
        let first: Int = lines.partitionPoint { !($0.box.minY + 2 * inkReach < top) }
        for index in first..<lines.count {
            if lines[index].box.minY - inkReach > bottom { return }
            let origin = CGPoint(x: lines[index].box.minX, y: lines[index].baseline)
            for run in lines[index].glyphRuns { visit(run, origin) }
        }
    }

    /// Whether laying the text out within `limit` would give this layout again.
    func answers(_ limit: CGSize) -> Bool {
        limit.width >= tightestLimit.width && limit.width <= loosestLimit.width
            && limit.height >= tightestLimit.height && limit.height <= loosestLimit.height
    }

    // MARK: Editing

    @MainActor package func caretRect(at offset: Int) -> CGRect { carets.rect(at: offset) }

    @MainActor package func offset(nearest point: CGPoint) -> Int { carets.offset(nearest: point) }

    @MainActor package func offset(from offset: Int, movingRight: Bool) -> Int {
        carets.offset(from: offset, movingRight: movingRight)
    }

    @MainActor package func rects(covering range: Range<Int>) -> [CGRect] { carets.rects(covering: range) }

    @MainActor private var carets: CaretMap {
        if let knownCarets { return knownCarets }
        let map = CaretMap(lines: lines, string: text.runs.map(\.string).joined())
        knownCarets = map
        return map
    }
}
