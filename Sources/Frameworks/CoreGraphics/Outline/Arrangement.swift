/// A point with coordinates within 2^28, ordered from the top and then from the left.
struct GridPoint: Hashable, Comparable {
    let x: Int
    let y: Int

    static func < (left: GridPoint, right: GridPoint) -> Bool {
        left.y == right.y ? left.x < right.x : left.y < right.y
    }
}

struct GridEdge: Hashable {
    let start: GridPoint
    let end: GridPoint
    /// How much each operand's winding number rises from the edge's left to its right, as seen on screen.
    var weight: SIMD2<Int>

    var downwards: GridEdge { start < end ? self : GridEdge(start: end, end: start, weight: 0 &- weight) }

    /// Positive for a point on the edge's right, and zero for one on its line.
    func side(of point: GridPoint) -> Int {
        (end.x - start.x) * (point.y - start.y) - (end.y - start.y) * (point.x - start.x)
    }

    /// Where `other` crosses this edge, rounded to the grid, or where its ends lie on it.
    func meetings(_ other: GridEdge) -> [GridPoint] {
        guard max(start.x, end.x) >= min(other.start.x, other.end.x),
            min(start.x, end.x) <= max(other.start.x, other.end.x)
        else { return [] }
        let (first, second) = (side(of: other.start), side(of: other.end))
        if first == 0 || second == 0 {
            return [other.start, other.end].filter { side(of: $0) == 0 && $0 > min(start, end) && $0 < max(start, end) }
        }
        let (before, after) = (other.side(of: start), other.side(of: end))
        guard (first < 0) != (second < 0), before.signum() * after.signum() < 0 else { return [] }
        // Both edges must round to the same point, so the same one of them does the sum.
        if other.start < start { return other.meetings(self) }
        let fraction: Double = Double(before) / Double(before - after)
        let (dx, dy) = (Double(end.x - start.x) * fraction, Double(end.y - start.y) * fraction)
        return [GridPoint(x: start.x + Int(dx.rounded()), y: start.y + Int(dy.rounded()))]
    }

    func pieces(at cuts: [GridPoint]) -> [GridEdge] {
        func progress(_ point: GridPoint) -> Int {
            (point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y)
        }
        let inner: [GridPoint] = Set(cuts).subtracting([start, end]).sorted { (progress($0), $0) < (progress($1), $1) }
        return zip([start] + inner, inner + [end]).map { GridEdge(start: $0, end: $1, weight: weight) }
    }
}

/// Edges that meet only at their ends. All tests on them are exact, so shared edges and corners need no special care.
struct Arrangement {
    /// Each runs downwards, and they are in order of their starts.
    private(set) var edges: [GridEdge]

    init(_ input: [GridEdge]) {
        edges = Self.merged(input)
        // Rounding a crossing bends its edges a little, which can make new crossings.
        for _ in 0..<8 {
            var cuts: [[GridPoint]] = edges.map { _ in [] }
            for (index, edge) in edges.enumerated() {
                var next: Int = index + 1
                while next < edges.count, edges[next].start.y <= edge.end.y {
                    cuts[index] += edge.meetings(edges[next])
                    cuts[next] += edges[next].meetings(edge)
                    next += 1
                }
            }
            if cuts.allSatisfy(\.isEmpty) { break }
            edges = Self.merged(zip(edges, cuts).flatMap { $0.pieces(at: $1) })
        }
    }

    /// The winding numbers a hair to the right of the middle of `edge`, and a finer hair below it.
    func winding(atMiddleOf edge: GridEdge) -> SIMD2<Int> {
        let doubledY: Int = edge.start.y + edge.end.y
        var total: SIMD2<Int> = .zero
        for other in edges {
            if other.start.y * 2 > doubledY { break }
            if other.end.y * 2 > doubledY, other.side(of: edge.start) + other.side(of: edge.end) > 0 {
                total &+= other.weight
            }
        }
        return total
    }

    /// The rings around the area in which `isInside` holds of the winding numbers.
    func boundary(where isInside: (SIMD2<Int>) -> Bool) -> [[GridPoint]] {
        var exits: [GridPoint: [GridPoint]] = [:]
        for edge in edges {
            let sampled: SIMD2<Int> = winding(atMiddleOf: edge)
            let left: SIMD2<Int> = edge.start.y == edge.end.y ? sampled &- edge.weight : sampled
            switch (isInside(left), isInside(left &+ edge.weight)) {
            case (false, true): exits[edge.start, default: []].append(edge.end)
            case (true, false): exits[edge.end, default: []].append(edge.start)
            default: break
            }
        }
        return exits.keys.sorted().compactMap { start in
            var ring: [GridPoint] = [start]
            while let last = ring.last, let next = exits[last]?.popLast() { ring.append(next) }
            return ring.count > 3 ? ring.dropLast() : nil
        }
    }

    /// Adds up the weights of edges that coincide, and drops those that cancel.
    private static func merged(_ edges: [GridEdge]) -> [GridEdge] {
        var merged: [GridEdge] = []
        for edge in edges.map(\.downwards).sorted(by: { ($0.start, $0.end) < ($1.start, $1.end) }) {
            if let last = merged.last, last.start == edge.start, last.end == edge.end {
                merged[merged.count - 1].weight &+= edge.weight
            } else {
                merged.append(edge)
            }
        }
        return merged.filter { $0.weight != .zero }
    }
}
