import CoreGraphics

/// A path of very many straight lines, in pixels, made fit for Cairo to stroke.
///
/// Cairo keeps the edges that cross a row in order, which takes quadratic time when thousands cross each other. So
/// points that share a sliver of a pixel's column are reduced to their extremes, and the rest are stroked in parts.
struct DensePolyline {
    private static let leastCount: Int = 2000
    private static let partLength: Int = 128
    private static let columnsPerPixel: CGFloat = 4

    /// The points of each subpath.
    private var lines: [[CGPoint]] = []

    /// `nil` for a short path, and for one with a curve, a closed subpath or a point that is not finite.
    init?(_ outline: Outline, transform: CGAffineTransform, penWidth: CGFloat) {
        guard outline.elements.count >= Self.leastCount else { return nil }
        for element in outline.elements {
            switch element {
            case .move(let point) where point.isFinite: lines.append([point.applying(transform)])
            case .line(let point) where point.isFinite && !lines.isEmpty:
                lines[lines.count - 1].append(point.applying(transform))
            default: return nil
            }
        }
        // A pen that is thinner than a column would show what has been left out.
        if penWidth * Self.columnsPerPixel >= 2 { lines = lines.map(Self.reduced) }
    }

    var whole: Outline { Outline(elements: lines.flatMap { Self.elements(through: $0) }) }

    /// A line is cut in the middle of a segment, so that every corner keeps its join.
    var parts: [Outline] {
        var parts: [Outline] = [Outline()]
        for line in lines {
            for (index, point) in line.enumerated() {
                if parts[parts.count - 1].elements.count >= Self.partLength, index != 1 {
                    parts.append(Outline())
                    if index > 0 {
                        let middle = CGPoint(x: (line[index - 1].x + point.x) / 2, y: (line[index - 1].y + point.y) / 2)
                        parts[parts.count - 2].elements.append(.line(middle))
                        parts[parts.count - 1].elements.append(.move(middle))
                    }
                }
                parts[parts.count - 1].elements.append(index == 0 ? .move(point) : .line(point))
            }
        }
        return parts
    }

    private static func elements(through points: [CGPoint]) -> [Outline.Element] {
        points.enumerated().map { $0 == 0 ? .move($1) : .line($1) }
    }

    /// Each run of points in one column becomes its ends or, where it goes up and down, its highest and its lowest.
    private static func reduced(_ points: [CGPoint]) -> [CGPoint] {
        func column(_ index: Int) -> CGFloat { (points[index].x * columnsPerPixel).rounded(.down) }
        var kept: [CGPoint] = [points[0]]
        var first: Int = 1
        while first < points.count {
            var (last, top, bottom): (Int, CGPoint, CGPoint) = (first, points[first], points[first])
            var travel: CGFloat = 0
            while last + 2 < points.count, column(last + 1) == column(first) {
                last += 1
                travel += abs(points[last].y - points[last - 1].y)
                if points[last].y < top.y { top = points[last] }
                if points[last].y > bottom.y { bottom = points[last] }
            }
            if last - first < 3 {
                kept += points[first...last]
            } else if travel - abs(points[last].y - points[first].y) < 1 / columnsPerPixel {
                kept += [points[first], points[last]]
            } else {
                // A step to the nearer one could be level, and the pen would then reach beyond the tips.
                kept += 2 * kept[kept.count - 1].y < top.y + bottom.y ? [bottom, top] : [top, bottom]
            }
            first = last + 1
        }
        return kept
    }
}
