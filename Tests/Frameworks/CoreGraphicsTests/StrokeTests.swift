import CoreGraphics
import Testing

struct StrokeTests {
    private static let bar: Outline = .lines(.zero, point(10, 0))

    static let areas: [(Outline, Pen, CGFloat)] = [
        (bar, Pen(width: 2), 20), (bar, Pen(width: 2, cap: .square), 24), (bar, Pen(width: 2, cap: .round), 23.1416),
        (bar, Pen(width: 2, dash: [3, 1]), 16), (bar, Pen(width: 2, dash: [3], dashPhase: -1), 12),
        (bar, Pen(width: 2, cap: .square, dash: [0, 4]), 12),
        (.lines(.zero, .zero), Pen(width: 2, cap: .round), 3.1416),
        (.box(0, 0, 10), Pen(width: 2), 80), (.box(0, 0, 10), Pen(width: 2, join: .bevel), 78),
        (.box(0, 0, 10), Pen(width: 2, miterLimit: 1.4), 78), (.box(0, 0, 10), Pen(width: 2, join: .round), 79.1416),
        (.box(0, 0, 10), Pen(width: 2, dash: [10], dashPhase: 5), 40), (.box(0, 0, 2), Pen(width: 10), 144),
        (.circle(0, 0, 10), Pen(width: 2), 125.66), (.circle(0, 0, 10).trimmed(from: 0, to: 0.4), Pen(width: 2), 50.27),
    ]

    @Test(arguments: areas.indices) func area(index: Int) {
        let (outline, pen, expected) = Self.areas[index]
        let ratio: CGFloat = outline.stroked(pen).area / expected
        #expect(abs(ratio - 1) < 0.005)
    }

    /// A round pen covers exactly the points within its radius of the curve, however tight the curve is.
    @Test(arguments: [
        [point(60, 40), point(-20, 40), point(40, 0)], [point(40, 40), point(0, 40), point(40, 0)],
        [point(4, 0), point(4, 4), point(0, 4)], [point(60, 0), point(60, 0), point(20, 0)],
    ]) func aRoundPenCoversItsReach(controls: [CGPoint]) {
        let curve = Outline(elements: [
            .move(.zero), .cubic(control1: controls[0], control2: controls[1], end: controls[2]),
        ])
        let stroke: Outline = curve.stroked(Pen(width: 20, cap: .round, join: .round))
        let samples: [CGPoint] = (0...100).map { curve.trimmed(from: 0, to: CGFloat($0) / 100).currentPoint ?? .zero }
        var wrong: [CGPoint] = []
        for index in 0..<144 {
            let probe = point(CGFloat(index % 12) * 5.3 - 9.1, CGFloat(index / 12) * 4.7 - 9.2)
            let distance: CGFloat = samples.map { gap($0, probe) }.min() ?? 0
            if abs(distance - 10) > 0.2, stroke.contains(probe, evenOdd: false) != (distance < 10) {
                wrong.append(probe)
            }
        }
        #expect(wrong.isEmpty)
    }
}
