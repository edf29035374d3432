extension Outline {
    /// The part between two fractions of the total length of all subpaths.
    package func trimmed(from: CGFloat, to: CGFloat) -> Outline {
        if from <= 0, to >= 1 { return self }
        let measured: [MeasuredContour] = contours.map(MeasuredContour.init)
        let total: CGFloat = measured.reduce(0) { $0 + $1.length }
        guard from < to, total.isFinite else { return Outline() }
        var parts: [Contour] = []
        var offset: CGFloat = 0
        for contour in measured {
            let low: CGFloat = max(from * total - offset, 0)
            let high: CGFloat = min(to * total - offset, contour.length)
            if low < high { parts.append(contour.part(from: low, to: high)) }
            offset += contour.length
        }
        return Outline(parts)
    }
}

/// A contour with a table from distance along it to curve parameters.
struct MeasuredContour {
    /// A stretch of one segment, short enough for a few samples to give its length.
    private struct Span {
        let segment: Int
        let parameters: ClosedRange<CGFloat>
        let distance: CGFloat
        let length: CGFloat
    }

    let contour: Contour
    private(set) var length: CGFloat = 0
    private var spans: [Span] = []

    init(_ contour: Contour) {
        self.contour = contour
        for (index, segment) in contour.segments.enumerated() {
            let count: Int = segment.isLine ? 1 : 8
            for step in 0..<count {
                let range: ClosedRange<CGFloat> =
                    (CGFloat(step) / CGFloat(count))...(CGFloat(step + 1) / CGFloat(count))
                let size: CGFloat = segment.length(from: range.lowerBound, to: range.upperBound)
                if size > 0 { spans.append(Span(segment: index, parameters: range, distance: length, length: size)) }
                length += size
            }
        }
    }

    /// The part between two distances. It stays closed only when it is the whole.
    func part(from low: CGFloat, to high: CGFloat) -> Contour {
        if spans.isEmpty || (low <= 0 && high >= length) { return contour }
        let (first, last) = (position(at: low), position(at: high))
        var part = Contour(start: contour.segments[first.segment].point(at: first.t))
        for index in first.segment...max(first.segment, last.segment) {
            let from: CGFloat = index == first.segment ? first.t : 0
            let to: CGFloat = index == last.segment ? last.t : 1
            if to - from > 1e-12 { part.segments.append(contour.segments[index].part(from: from, to: to)) }
        }
        return part
    }

    private func position(at distance: CGFloat) -> (segment: Int, t: CGFloat) {
        var (low, high) = (0, spans.count - 1)
        while low < high {
            let middle: Int = (low + high + 1) / 2
            if spans[middle].distance <= distance { low = middle } else { high = middle - 1 }
        }
        let span: Span = spans[low]
        let segment: Segment = contour.segments[span.segment]
        let (first, last) = (span.parameters.lowerBound, span.parameters.upperBound)
        let wanted: CGFloat = min(distance - span.distance, span.length)
        var t: CGFloat = first + (last - first) * wanted / span.length
        for _ in 0..<(segment.isLine ? 0 : 3) {
            let correction: CGFloat = (segment.length(from: first, to: t) - wanted) / segment.velocity(at: t).length
            if correction.isFinite { t = min(max(t - correction, first), last) }
        }
        return (span.segment, t)
    }
}

extension Segment {
    /// Three-point Gauss-Legendre quadrature of the speed.
    fileprivate func length(from low: CGFloat, to high: CGFloat) -> CGFloat {
        if isLine { return start.distance(to: end) * (high - low) }
        let half: CGFloat = (high - low) / 2
        let middle: CGFloat = low + half
        let reach: CGFloat = half * 0.774_596_669_241
        let outer: CGFloat = velocity(at: middle - reach).length + velocity(at: middle + reach).length
        let weighted: CGFloat = outer * 5 + velocity(at: middle).length * 8
        return half * weighted / 9
    }
}
