/// A cubic Bézier curve. Lines and quadratic curves are raised to one, so that each algorithm has a single case.
struct Segment {
    var start: CGPoint
    var control1: CGPoint
    var control2: CGPoint
    var end: CGPoint
    var isLine: Bool = false

    var element: Outline.Element { isLine ? .line(end) : .cubic(control1: control1, control2: control2, end: end) }

    var reversed: Segment { Segment(start: end, control1: control2, control2: control1, end: start, isLine: isLine) }

    /// The unit tangent at the start; `nil` when the segment is a point.
    var startDirection: CGVector? {
        let negligible: CGFloat = hullLength * 1e-7
        return [control1, control2, end].first { start.distance(to: $0) > negligible }
            .flatMap { start.vector(to: $0).normalized }
    }

    var endDirection: CGVector? { reversed.startDirection?.reversed }

    /// The length of the control polygon, which the curve's never exceeds.
    var hullLength: CGFloat {
        start.distance(to: control1) + control1.distance(to: control2) + control2.distance(to: end)
    }

    func point(at t: CGFloat) -> CGPoint { blossom(t, t, t) }

    /// The part between two parameters.
    func part(from low: CGFloat, to high: CGFloat) -> Segment {
        Segment(
            start: point(at: low), control1: blossom(low, low, high), control2: blossom(low, high, high),
            end: point(at: high), isLine: isLine)
    }

    func velocity(at t: CGFloat) -> CGVector {
        let third = blossom(t, t, 0).vector(to: blossom(t, t, 1))
        return CGVector(dx: third.dx * 3, dy: third.dy * 3)
    }

    /// The parameters strictly inside the curve at which one coordinate turns back, in order.
    func turningPoints(_ coordinate: (CGPoint) -> CGFloat) -> [CGFloat] {
        if isLine { return [] }
        let first: CGFloat = coordinate(control1) - coordinate(start)
        let second: CGFloat = coordinate(control2) - coordinate(control1)
        let third: CGFloat = coordinate(end) - coordinate(control2)
        let halfLinear: CGFloat = second - first
        let quadratic: CGFloat = third - second - halfLinear
        let root: CGFloat = (halfLinear * halfLinear - quadratic * first).squareRoot()
        // This form of the quadratic formula stays accurate as the leading coefficient vanishes.
        let q: CGFloat = halfLinear < 0 ? root - halfLinear : -root - halfLinear
        return [q / quadratic, first / q].filter { $0 > 0 && $0 < 1 }.sorted()
    }

    /// The signed number of times that the segment crosses the ray going right from `origin`.
    func winding(around origin: CGPoint) -> Int {
        let stops: [CGFloat] = [0] + turningPoints(\.y) + [1]
        var total: Int = 0
        for (var low, var high) in zip(stops, stops.dropFirst()) {
            let startsAbove: Bool = point(at: low).y <= origin.y
            if startsAbove == (point(at: high).y <= origin.y) { continue }
            for _ in 0..<40 {
                let middle: CGFloat = (low + high) / 2
                if (point(at: middle).y <= origin.y) == startsAbove { low = middle } else { high = middle }
            }
            if point(at: low).x > origin.x { total += startsAbove ? 1 : -1 }
        }
        return total
    }

    /// De Casteljau's construction with its own parameter at each level.
    private func blossom(_ u: CGFloat, _ v: CGFloat, _ w: CGFloat) -> CGPoint {
        let middle = control1.mixed(with: control2, by: u)
        let left = start.mixed(with: control1, by: u).mixed(with: middle, by: v)
        let right = middle.mixed(with: control2.mixed(with: end, by: u), by: v)
        return left.mixed(with: right, by: w)
    }
}

extension Segment {
    /// A line, a quadratic or a cubic curve, by the number of control points.
    init(from start: CGPoint, controls: ArraySlice<CGPoint> = [], to end: CGPoint) {
        let reach: CGFloat = CGFloat(controls.count + 1) / 3
        self.init(
            start: start, control1: start.mixed(with: controls.first ?? end, by: reach),
            control2: end.mixed(with: controls.last ?? start, by: reach), end: end, isLine: controls.isEmpty)
    }
}
