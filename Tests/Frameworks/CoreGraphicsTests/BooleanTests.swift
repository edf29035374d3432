import CoreGraphics
import Testing

struct BooleanTests {
    /// Each pair with the area that it shares: overlapping, edge to edge, the same, nested, and a lens.
    static let pairs: [(Outline, Outline, CGFloat)] = [
        (.box(0, 0, 4), .box(2, 2, 4), 4), (.box(0, 0, 4), .box(4, 1, 4), 0), (.box(0, 0, 4), .box(0, 0, 4), 16),
        (.box(0, 0, 4), .box(0, 1, 2), 4), (.circle(0, 0, 2), .circle(2, 0, 2), 4.9135),
    ]

    @Test(arguments: pairs.indices) func areasAddUp(index: Int) {
        let (a, b, shared) = Self.pairs[index]
        let (onlyA, onlyB): (CGFloat, CGFloat) = (a.area - shared, b.area - shared)
        let results: [Outline] = [a.intersection(b), a.subtracting(b), a.symmetricDifference(b), a.union(b)]
        let expected: [CGFloat] = [shared, onlyA, onlyA + onlyB, a.area + onlyB]
        for (result, area) in zip(results, expected) { #expect(abs(result.area - area) < 0.02) }
    }

    @Test func tangledPolygonsAgreeWithPointTests() {
        var seed: UInt32 = 7
        func coordinate() -> CGFloat {
            seed = seed &* 1_664_525 &+ 1_013_904_223
            return CGFloat((seed >> 16) % 7)
        }
        func tangle() -> Outline { Outline(elements: (0..<8).map { _ in .line(point(coordinate(), coordinate())) }) }
        for evenOdd in (0..<20).map({ $0.isMultiple(of: 2) }) {
            let (a, b) = (tangle(), tangle())
            let result: Outline = a.subtracting(b, evenOdd: evenOdd)
            let wrong = (0..<20).map { _ in point(coordinate() + 0.317, coordinate() + 0.559) }.filter { probe in
                let expected: Bool = a.contains(probe, evenOdd: evenOdd) && !b.contains(probe, evenOdd: evenOdd)
                return result.contains(probe, evenOdd: !evenOdd) != expected
            }
            #expect(wrong.isEmpty)
        }
    }

    @Test func linesAreClipped() {
        let line: Outline = .lines(point(-2, 1), point(6, 1))
        #expect(line.lineIntersection(.box(0, 0, 4)) == .lines(point(0, 1), point(4, 1)))
        #expect(line.lineSubtraction(.box(0, 0, 8)) == .lines(point(-2, 1), point(0, 1)))
    }
}
