/// How an outline is stroked.
package struct Pen: Hashable, Sendable {
    package var width: CGFloat
    package var cap: CGLineCap
    package var join: CGLineJoin
    package var miterLimit: CGFloat
    /// Lengths that are drawn and skipped in turn; empty for a solid line.
    package var dash: [CGFloat]
    package var dashPhase: CGFloat

    package init(
        width: CGFloat, cap: CGLineCap = .butt, join: CGLineJoin = .miter, miterLimit: CGFloat = 10,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        (self.width, self.cap, self.join, self.miterLimit) = (width, cap, join, miterLimit)
        (self.dash, self.dashPhase) = (dash, dashPhase)
    }
}

extension Outline {
    /// The area that `pen` covers, to be filled by the non-zero rule.
    package func stroked(_ pen: Pen) -> Outline {
        guard pen.width > 0, pen.width.isFinite else { return Outline() }
        var stroker = Stroker(pen: pen)
        for contour in contours {
            for dash in contour.dashes(pen.dash, phase: pen.dashPhase) { stroker.add(dash) }
        }
        return stroker.outline
    }

    /// The dashes alone, not yet stroked.
    package func dashed(_ pattern: [CGFloat], phase: CGFloat) -> Outline {
        Outline(contours.flatMap { $0.dashes(pattern, phase: phase) })
    }
}

extension Contour {
    /// More dashes than this cannot be told from a solid line, and would take too long to make.
    private static let dashLimit: CGFloat = 50_000

    fileprivate func dashes(_ lengths: [CGFloat], phase: CGFloat) -> [Contour] {
        let pattern: [CGFloat] = lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths
        let period: CGFloat = pattern.reduce(0, +)
        guard period > 0, period.isFinite, phase.isFinite, pattern.allSatisfy({ $0 >= 0 }) else { return [self] }
        let measured = MeasuredContour(self)
        guard measured.length > 0, measured.length / period * CGFloat(pattern.count) < Self.dashLimit else {
            return [self]
        }
        let shift: CGFloat = phase.truncatingRemainder(dividingBy: period)
        var position: CGFloat = shift < 0 ? -shift - period : -shift
        var ranges: [(low: CGFloat, high: CGFloat)] = []
        var index: Int = 0
        while position < measured.length {
            let end: CGFloat = position + pattern[index]
            if end > 0 || position == 0 { ranges.append((max(position, 0), min(end, measured.length))) }
            position = end + pattern[index + 1]
            index = (index + 2) % pattern.count
        }
        // A dash of no length keeps a sliver of the curve, which tells its caps which way to face.
        let sliver: CGFloat = measured.length * 1e-8
        var dashes: [Contour] = ranges.map { measured.part(from: $0.low, to: max($0.high, $0.low + sliver)) }
        if isClosed, ranges.count > 1, ranges.first?.low == 0, ranges.last?.high == measured.length {
            let first: Contour = dashes.removeFirst()
            dashes[dashes.count - 1].segments += first.segments
        }
        return dashes
    }
}
