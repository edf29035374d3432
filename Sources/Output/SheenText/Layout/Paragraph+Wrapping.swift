import CoreGraphics

/// The cells of one line, and how it ends.
struct LineBreak {
    var cells: Range<Int>
    var splitsWord: Bool = false
    var hyphen: [ShapedGlyph] = []
}

extension Paragraph {
    private static let softHyphen: Unicode.Scalar = "\u{AD}"
    /// A longer word may have the second line to itself.
    private static let longestOrphan: Int = 10

    /// Fills each line in turn. Spaces hang past the edge, and a line always takes at least one character.
    func wrapped() -> [TextLine] {
        guard !cells.isEmpty else { return [line()] }
        var breaks: [LineBreak] = []
        repeat {
            breaks.append(fill(from: breaks.last?.cells.upperBound ?? 0))
        } while breaks[breaks.count - 1].cells.upperBound < cells.count
        if text.source.refinesBreaks, breaks.count == 2 { avoidOrphan(&breaks) }
        return lines(at: breaks)
    }

    private func fill(from start: Int) -> LineBreak {
        var (end, used): (Int, CGFloat) = (start + 1, cells[start].width)
        while end < cells.count, cells[end].isSpace || used + cells[end].width - cells[end].tracking <= width {
            used += cells[end].width
            end += 1
        }
        guard end < cells.count else { return LineBreak(cells: start..<end) }
        for index in (start + 1...end).reversed() where cells[index].allowsBreakBefore {
            let isSoft: Bool = passage.scalar(at: cells[index - 1].offset - passage.range.lowerBound) == Self.softHyphen
            guard isSoft else { return LineBreak(cells: start..<index) }
            if let found = hyphenated(start..<index) { return found }
        }
        var split: LineBreak =
            (text.source.refinesBreaks ? hyphenate(from: start, before: end) : nil) ?? LineBreak(cells: start..<end)
        split.splitsWord = true
        return split
    }

    private func hyphenate(from start: Int, before end: Int) -> LineBreak? {
        guard end - start > 1 else { return nil }
        // What goes on beyond this is too long for a word, wherever it ends.
        let reach: Range<Int> = (start - Hyphenator.lengthLimit..<end + Hyphenator.lengthLimit).clamped(
            to: cells.indices)
        let first: Int = (reach.lowerBound...start).last { cells[$0].allowsBreakBefore } ?? reach.lowerBound
        let word: Range<Int> = trimmingEnd(
            of: first..<((end..<reach.upperBound).first { cells[$0].allowsBreakBefore } ?? reach.upperBound))
        let bytes: Range<Int> = offset(ofCell: word.lowerBound)..<offset(ofCell: word.upperBound)
        let language: String? = text.runs[text.runIndex(at: bytes.lowerBound)].typeface.language
        let points: [Int] = Hyphenator.points(in: text.bytes[bytes], language: language)
        for index in (start + 1...end).reversed() where points.contains(cells[index].offset - bytes.lowerBound) {
            if let found = hyphenated(start..<index) { return found }
        }
        return nil
    }

    /// `nil` when there is no room for the hyphen.
    private func hyphenated(_ range: Range<Int>) -> LineBreak? {
        let hyphen: [ShapedGlyph] = mark(
            "-", at: offset(ofCell: range.upperBound), styledAs: cells[range.upperBound - 1].offset)
        return hyphen.reduce(width(of: range)) { $0 + $1.advance } <= width
            ? LineBreak(cells: range, hyphen: hyphen) : nil
    }

    /// In a paragraph of two lines, a lone word on the second is joined by the one before it.
    private func avoidOrphan(_ breaks: inout [LineBreak]) {
        let (first, last) = (breaks[0].cells, trimmingEnd(of: breaks[1].cells))
        guard cells[first.upperBound - 1].isSpace, last.count <= Self.longestOrphan,
            !cells[last].contains(where: \.isSpace),
            let previous = first.dropFirst().last(where: { cells[$0].allowsBreakBefore && cells[$0 - 1].isSpace }),
            fits(previous..<last.upperBound)
        else { return }
        breaks = [LineBreak(cells: 0..<previous), LineBreak(cells: previous..<cells.count)]
    }
}
