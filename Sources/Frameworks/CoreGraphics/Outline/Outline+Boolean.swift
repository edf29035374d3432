// Curves are flattened, so the results are polygons. They run clockwise on screen and fill alike under both rules.
extension Outline {
    package func union(_ other: Outline, evenOdd: Bool = false) -> Outline { combined(other, evenOdd) { $0 || $1 } }

    package func intersection(_ other: Outline, evenOdd: Bool = false) -> Outline {
        combined(other, evenOdd) { $0 && $1 }
    }

    package func subtracting(_ other: Outline, evenOdd: Bool = false) -> Outline {
        combined(other, evenOdd) { $0 && !$1 }
    }

    package func symmetricDifference(_ other: Outline, evenOdd: Bool = false) -> Outline {
        combined(other, evenOdd, !=)
    }

    /// The same area with no overlaps.
    package func normalized(evenOdd: Bool) -> Outline { union(Outline(), evenOdd: evenOdd) }

    /// The parts of this outline's line that lie inside `other`.
    package func lineIntersection(_ other: Outline, evenOdd: Bool = false) -> Outline {
        clipped(by: other, evenOdd: evenOdd, keepsInside: true)
    }

    /// The parts of this outline's line that lie outside `other`.
    package func lineSubtraction(_ other: Outline, evenOdd: Bool = false) -> Outline {
        clipped(by: other, evenOdd: evenOdd, keepsInside: false)
    }

    /// Lines that stay within `tolerance` of the curves.
    package func flattened(tolerance: CGFloat) -> Outline {
        Outline(
            contours.map {
                Contour(start: $0.start, segments: $0.segments.flatMap { $0.lines(tolerance) }, isClosed: $0.isClosed)
            })
    }

    private func combined(_ other: Outline, _ evenOdd: Bool, _ keeps: (Bool, Bool) -> Bool) -> Outline {
        let grid = SnapGrid(covering: [self, other])
        let rings = [self, other].enumerated().flatMap { operand, outline in
            outline.contours.flatMap { grid.edges(of: $0.closed, operand: operand) }
        }
        let arrangement = Arrangement(rings)
        let boundary: [[GridPoint]] = arrangement.boundary { keeps($0.x.isInside(evenOdd), $0.y.isInside(evenOdd)) }
        return Outline(elements: boundary.flatMap { grid.elements(through: $0) + [.close] })
    }

    private func clipped(by other: Outline, evenOdd: Bool, keepsInside: Bool) -> Outline {
        let grid = SnapGrid(covering: [self, other])
        let area = Arrangement(other.contours.flatMap { grid.edges(of: $0.closed, operand: 0) })
        var runs: [[GridPoint]] = []
        for edge in contours.flatMap({ grid.edges(of: $0, operand: 0) }) {
            for piece in edge.pieces(at: area.edges.flatMap(edge.meetings))
            where area.winding(atMiddleOf: piece).x.isInside(evenOdd) == keepsInside {
                if runs.last?.last != piece.start { runs.append([piece.start]) }
                runs[runs.count - 1].append(piece.end)
            }
        }
        return Outline(elements: runs.flatMap(grid.elements(through:)))
    }
}

extension Int {
    fileprivate func isInside(_ evenOdd: Bool) -> Bool { evenOdd ? !isMultiple(of: 2) : self != 0 }
}

extension Segment {
    /// Wang's formula gives the number of equal steps that keep within `tolerance`.
    fileprivate func lines(_ tolerance: CGFloat) -> [Segment] {
        if isLine { return [self] }
        let first: CGFloat = start.mixed(with: control2, by: 0.5).distance(to: control1)
        let second: CGFloat = control1.mixed(with: end, by: 0.5).distance(to: control2)
        let steps: CGFloat = (1.5 * max(first, second) / tolerance).squareRoot().rounded(.up)
        let count: Int = steps > 1 ? Int(min(steps, 1000)) : 1
        let points: [CGPoint] = (0...count).map { point(at: CGFloat($0) / CGFloat(count)) }
        return zip(points, points.dropFirst()).map { Segment(from: $0, to: $1) }
    }
}

/// Maps points to integers small enough for exact arithmetic. Its step is a power of two, so round numbers survive.
private struct SnapGrid {
    private let step: CGFloat
    private let tolerance: CGFloat

    init(covering outlines: [Outline]) {
        let box = CGRect(enclosing: outlines.flatMap { $0.elements.flatMap(\.points) }.filter(\.isFinite))
        let reach: CGFloat = box.isNull ? 1 : max(-box.minX, -box.minY, box.maxX, box.maxY, 1e-100)
        step = min(reach, .greatestFiniteMagnitude).binade / CGFloat(1 << 27)
        tolerance = min(max(box.width, box.height) / 5000, 0.05)
    }

    func edges(of contour: Contour, operand: Int) -> [GridEdge] {
        contour.segments.flatMap { $0.lines(tolerance) }.compactMap { line in
            let (start, end) = (snapped(line.start), snapped(line.end))
            return start == end
                ? nil : GridEdge(start: start, end: end, weight: operand == 0 ? SIMD2(1, 0) : SIMD2(0, 1))
        }
    }

    func elements(through points: [GridPoint]) -> [Outline.Element] {
        points.enumerated().map { index, point in
            let place = CGPoint(x: CGFloat(point.x) * step, y: CGFloat(point.y) * step)
            return index == 0 ? .move(place) : .line(place)
        }
    }

    private func snapped(_ point: CGPoint) -> GridPoint {
        guard point.isFinite else { return GridPoint(x: 0, y: 0) }
        return GridPoint(x: Int((point.x / step).rounded()), y: Int((point.y / step).rounded()))
    }
}
