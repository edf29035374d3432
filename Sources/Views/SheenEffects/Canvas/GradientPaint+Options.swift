import Foundation

// The painter and pages know only plain stops, so a canvas's options are spelt out in more of them.

extension GradientPaint {
    /// Repeats the stops for as long as they are within a period of `bounds`.
    mutating func tile(over bounds: CGRect, mirroring: Bool) {
        let reach: [Double] = locations(in: bounds).filter(\.isFinite).map { $0.clamped(to: -100...100) }
        guard let low = reach.min(), let high = reach.max(), let head = stops.first, let tail = stops.last else {
            return
        }
        let (first, end): (Int, Int) = (Int(low.rounded(.down)) - 1, Int(high.rounded(.up)) + 1)
        let period: [Stop] =
            [Stop(color: head.color, location: 0)].filter { _ in head.location > 0 } + stops
            + [Stop(color: tail.color, location: 1)].filter { _ in tail.location < 1 }
        let reflected: [Stop] = period.reversed().map { Stop(color: $0.color, location: 1 - $0.location) }
        stops = (first..<end).flatMap { index in
            (mirroring && !index.isMultiple(of: 2) ? reflected : period).map {
                Stop(color: $0.color, location: (Double(index - first) + $0.location) / Double(end - first))
            }
        }
        geometry = geometry.stretched(from: CGFloat(first), to: CGFloat(end))
    }

    /// Adds the stops that make it blend as light does.
    mutating func blendInLinearLight() {
        let steps: Int = 16
        isPerceptual = false
        stops =
            stops.prefix(1)
            + zip(stops, stops.dropFirst()).flatMap { from, to in
                (1...steps).map { step in
                    let share = Double(step) / Double(steps)
                    return Stop(
                        color: from.color.mixedAsLight(with: to.color, by: share),
                        location: from.location + (to.location - from.location) * share)
                }
            }
    }

    /// Some locations, of which the least and the greatest enclose all those in `bounds`.
    private func locations(in bounds: CGRect) -> [Double] {
        let corners: [CGPoint] = [bounds.minX, bounds.maxX].flatMap { x in
            [bounds.minY, bounds.maxY].map { CGPoint(x: x, y: $0) }
        }
        switch geometry {
        case .linear(let start, let end):
            let (dx, dy): (CGFloat, CGFloat) = (end.x - start.x, end.y - start.y)
            return corners.map { (($0.x - start.x) * dx + ($0.y - start.y) * dy) / (dx * dx + dy * dy) }
        case .radial(let center, let inner, let outer, _):
            return ([center] + corners).map { ($0.distance(to: center) - inner) / (outer - inner) }
        case .angular:
            return []
        }
    }
}

extension GradientPaint.Geometry {
    /// The geometry whose locations 0 and 1 lie where this one has `low` and `high`.
    fileprivate func stretched(from low: CGFloat, to high: CGFloat) -> Self {
        switch self {
        case .linear(let start, let end):
            let point: (CGFloat) -> CGPoint = {
                CGPoint(x: start.x + (end.x - start.x) * $0, y: start.y + (end.y - start.y) * $0)
            }
            return .linear(start: point(low), end: point(high))
        case .radial(let center, let inner, let outer, let stretch):
            return .radial(
                center: center, startRadius: inner + (outer - inner) * low, endRadius: inner + (outer - inner) * high,
                stretch: stretch)
        case .angular:
            return self
        }
    }
}
