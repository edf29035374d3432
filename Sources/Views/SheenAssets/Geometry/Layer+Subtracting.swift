import CoreGraphics

extension Symbol.Layer {
    /// The area that is in any of `layers` and in none of `holes`.
    ///
    /// A line sweeps downward, stopping wherever an edge begins, ends or crosses another. Between stops the area is a
    /// row of trapezoids, each of which grows for as long as it lies between the same two edges.
    init(union layers: [Symbol.Layer], subtracting holes: [Symbol.Layer] = []) {
        var sweep = Sweep(layers: layers + holes, solidCount: layers.count)
        self.init(outline: sweep.run())
    }
}

private struct Sweep {
    private struct Edge {
        var top: CGPoint
        var bottom: CGFloat
        var slope: CGFloat
        var winding: Int
        var layer: Int

        func x(at y: CGFloat) -> CGFloat { top.x + (y - top.y) * slope }
    }

    private struct Span: Hashable {
        var left: Int
        var right: Int
    }

    /// Nothing thinner than this matters, and stepping at least this far guarantees progress.
    private static let grain: CGFloat = 1e-4

    private let layers: [Symbol.Layer]
    private let solidCount: Int
    /// From the top down.
    private var edges: [Edge] = []
    private var outline: Outline = Outline()

    init(layers: [Symbol.Layer], solidCount: Int) {
        (self.layers, self.solidCount) = (layers, solidCount)
        for (index, layer) in layers.enumerated() {
            for (from, to) in layer.outline.subpaths.flatMap(\.edges) where abs(to.y - from.y) > 0 {
                let slope: CGFloat = (to.x - from.x) / (to.y - from.y)
                let (top, winding): (CGPoint, Int) = from.y < to.y ? (from, 1) : (to, -1)
                edges.append(Edge(top: top, bottom: max(from.y, to.y), slope: slope, winding: winding, layer: index))
            }
        }
        edges.sort { $0.top.y < $1.top.y }
    }

    mutating func run() -> Outline {
        var growing: [(span: Span, top: CGFloat)] = []
        var active: [Int] = []
        var waiting: Int = 0
        var y: CGFloat = edges.first?.top.y ?? 0
        while y.isFinite {
            let probe: CGFloat = y + Self.grain
            while waiting < edges.count, edges[waiting].top.y <= probe {
                active.append(waiting)
                waiting += 1
            }
            active.removeAll { edges[$0].bottom <= probe }
            active.sort { edges[$0].x(at: probe) < edges[$1].x(at: probe) }

            let row: [Span] = spans(between: active)
            for (span, top) in growing where !row.contains(span) { addTrapezoid(span, from: top, to: y) }
            growing = row.map { span in growing.first { $0.span == span } ?? (span, y) }

            let nextStart: CGFloat = waiting < edges.count ? edges[waiting].top.y : .infinity
            y = max(min(nextStart, nextChange(among: active, below: probe)), probe)
        }
        return outline
    }

    private func nextChange(among active: [Int], below y: CGFloat) -> CGFloat {
        var next: CGFloat = .infinity
        for position in active.indices {
            let edge: Edge = edges[active[position]]
            next = min(next, edge.bottom)
            guard position > 0 else { continue }
            let left: Edge = edges[active[position - 1]]
            if left.slope > edge.slope {
                next = min(next, y + (edge.x(at: y) - left.x(at: y)) / (left.slope - edge.slope))
            }
        }
        return next
    }

    private func spans(between active: [Int]) -> [Span] {
        var windings: [Int] = Array(repeating: 0, count: layers.count)
        var (solids, holes): (Int, Int) = (0, 0)
        var left: Int?
        var spans: [Span] = []
        for index in active {
            let layer: Int = edges[index].layer
            let mask: Int = layers[layer].evenOdd ? 1 : -1
            let before: Int = windings[layer] & mask == 0 ? 0 : 1
            windings[layer] += edges[index].winding
            let change: Int = (windings[layer] & mask == 0 ? 0 : 1) - before
            if layer < solidCount { solids += change } else { holes += change }
            if solids > 0, holes == 0 {
                left = left ?? index
            } else if let start = left {
                spans.append(Span(left: start, right: index))
                left = nil
            }
        }
        return spans
    }

    private mutating func addTrapezoid(_ span: Span, from top: CGFloat, to bottom: CGFloat) {
        func corner(_ index: Int, _ y: CGFloat) -> CGPoint {
            CGPoint(x: edges[index].x(at: min(max(y, edges[index].top.y), edges[index].bottom)), y: y)
        }
        outline.elements += [
            .move(corner(span.left, top)), .line(corner(span.right, top)), .line(corner(span.right, bottom)),
            .line(corner(span.left, bottom)), .close,
        ]
    }
}
