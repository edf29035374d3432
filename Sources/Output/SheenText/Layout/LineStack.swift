import CoreGraphics
import SheenDisplay

/// Decides how many lines fit, truncates the last, and places them.
///
/// Pango can limit lines only within a paragraph, and lets fallback fonts change a line's height, so neither is left to it.
@MainActor
struct LineStack {
    /// Absorbs the rounding in a limit that was computed from an earlier layout's size.
    private static let tolerance: CGFloat = 0.001

    private let text: PreparedText
    /// At least one.
    private(set) var lines: [TextLine] = []
    private(set) var size: CGSize = .zero
    private(set) var isTruncated: Bool = false

    init(_ text: PreparedText, within limit: CGSize, typesetter: any Typesetter) {
        self.text = text
        let lineLimit: Int = max(text.source.lineLimit ?? .max, 1)
        // Breaking lines is wasted where only one can show.
        if lineLimit > 1, limit.height + Self.tolerance >= text.leastHeightOfTwoLines {
            for line in typesetter.lines(of: text.whole, in: text, width: limit.width, truncation: nil) {
                let line: TextLine = placedBelow(line)
                let fits: Bool = lines.count < lineLimit && line.box.maxY <= limit.height + Self.tolerance
                isTruncated = !fits && !lines.isEmpty
                if isTruncated { break }
                append(line)
            }
        }
        if isTruncated || lines.isEmpty {
            appendRest(from: lines.popLast()?.range.lowerBound ?? 0, width: limit.width, typesetter: typesetter)
        }
        align(within: limit.width)
    }

    var decorations: [(rect: CGRect, runIndex: Int)] {
        guard text.source.runs.contains(where: { $0.isUnderlined || $0.isStruckThrough }) else { return [] }
        return lines.flatMap { line in
            line.clusters.spans { $0.runIndex == $1.runIndex }.flatMap { first, last in
                let run: PreparedText.Run = text.runs[first.runIndex]
                return run.decorationOffsets.map { offset in
                    let rect = CGRect(
                        x: line.box.minX + first.x, y: line.baseline + offset - run.decorationThickness / 2,
                        width: last.x + last.width - first.x, height: run.decorationThickness)
                    return (rect: rect, runIndex: first.runIndex)
                }
            }
        }
    }

    /// Squeezes everything from `start` onward into one line.
    private mutating func appendRest(from start: Int, width: CGFloat, typesetter: any Typesetter) {
        let truncation: StyledText.Truncation = text.source.truncation
        let rest: Passage = truncation == .tail ? text.paragraph(from: start) : text.joinedParagraphs(from: start)
        let shaped: [TextLine] = typesetter.lines(of: rest, in: text, width: width, truncation: truncation)
        let line: TextLine = shaped.first ?? TextLine(range: start..<start)
        isTruncated = line.hasEllipsis || rest.range.upperBound < text.bytes.count
        append(placedBelow(line))
    }

    private mutating func append(_ line: TextLine) {
        if let last = lines.indices.last {
            lines[last].isWrapped = lines[last].range.upperBound == line.range.lowerBound
        }
        lines.append(line)
    }

    private func placedBelow(_ line: TextLine) -> TextLine {
        let runs: ArraySlice<PreparedText.Run> = text.runs(touching: line.range)
        let ascent: CGFloat = runs.reduce(0) { max($0, $1.ascent) }
        let descent: CGFloat = runs.reduce(0) { max($0, $1.descent) }
        let top: CGFloat = lines.last.map { max($0.box.maxY + text.lineSpacing, $0.box.minY) } ?? 0
        var placed: TextLine = line
        placed.box = CGRect(x: 0, y: top, width: max(line.width, 0), height: ascent + descent)
        placed.baseline = top + ascent
        return placed
    }

    private mutating func align(within limit: CGFloat) {
        for line in lines {
            size = CGSize(width: max(size.width, line.box.width), height: max(size.height, line.box.maxY))
        }
        size.width = min(size.width, limit)
        let share: CGFloat =
            switch text.source.alignment {
            case .leading: 0
            case .center: 0.5
            case .trailing: 1
            }
        for index in lines.indices { lines[index].box.origin.x = (size.width - lines[index].box.width) * share }
    }
}
