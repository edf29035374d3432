/// How much of each pixel in a rectangle a region covers, from 0 to 1. Pixels outside the rectangle have none.
struct Coverage {
    private struct Crossing {
        let x: CGFloat
        let winding: Int
    }

    /// Coverage is exact across a row, and sampled this many times down it.
    private static let samplesPerRow: Int = 16

    let columns: Range<Int>
    let rows: Range<Int>
    /// Empty when the whole rectangle is covered.
    private var values: [Float] = []

    init(columns: Range<Int>, rows: Range<Int>) {
        (self.columns, self.rows) = (columns, rows)
    }

    /// The part of `clip` that a region covers. The outline is in pixels.
    init(_ outline: Outline, evenOdd: Bool, isSmooth: Bool, within clip: Coverage) {
        let edges: [Segment] = outline.flattened(tolerance: 0.05).contours.flatMap(\.closed.segments)
        let bounds = CGRect(enclosing: edges.map(\.start))
        columns = edges.isEmpty ? 0..<0 : Self.pixels(from: bounds.minX, to: bounds.maxX, in: clip.columns)
        rows = edges.isEmpty ? 0..<0 : Self.pixels(from: bounds.minY, to: bounds.maxY, in: clip.rows)
        values = [Float](repeating: 0, count: columns.count * rows.count)
        guard !values.isEmpty else { return }
        let samples: Int = isSmooth ? Self.samplesPerRow : 1
        for (line, crossings) in crossings(of: edges, samples: samples).enumerated() {
            var winding: Int = 0
            for (left, right) in zip(crossings, crossings.dropFirst()) {
                winding += left.winding
                guard evenOdd ? !winding.isMultiple(of: 2) : winding != 0 else { continue }
                let (start, end) = isSmooth ? (left.x, right.x) : (left.x.rounded(), right.x.rounded())
                addSpan(from: start, to: end, row: line / samples, weight: 1 / Float(samples))
            }
        }
        if !clip.values.isEmpty { scale { clip[$0, $1] } }
    }

    /// The pixel must lie in the rectangle.
    subscript(x: Int, y: Int) -> Float { values.isEmpty ? 1 : min(values[index(x, y)], 1) }

    /// Multiplies each pixel's coverage by a factor. The coverage must be that of a region.
    mutating func scale(by factor: (_ x: Int, _ y: Int) -> Float) {
        for y in rows {
            for x in columns { values[index(x, y)] *= factor(x, y) }
        }
    }

    private func index(_ x: Int, _ y: Int) -> Int { (y - rows.lowerBound) * columns.count + x - columns.lowerBound }

    private static func pixels(from start: CGFloat, to end: CGFloat, in limit: Range<Int>) -> Range<Int> {
        func clamped(_ value: CGFloat) -> Int {
            Int(min(max(value, CGFloat(limit.lowerBound)), CGFloat(limit.upperBound)))
        }
        return clamped(start.rounded(.down))..<clamped(end.rounded(.up))
    }

    /// Where the edges cross each line of samples, from left to right.
    private func crossings(of edges: [Segment], samples: Int) -> [[Crossing]] {
        var lines = [[Crossing]](repeating: [], count: rows.count * samples)
        func line(at y: CGFloat) -> CGFloat { (y - CGFloat(rows.lowerBound)) * CGFloat(samples) - 0.5 }
        for edge in edges where edge.start.y != edge.end.y {
            let (from, to) = (line(at: edge.start.y), line(at: edge.end.y))
            guard (to - from).isFinite, (edge.end.x - edge.start.x).isFinite else { continue }
            for index in Self.pixels(from: min(from, to).rounded(.up), to: max(from, to), in: lines.indices) {
                let x: CGFloat = edge.start.x + (edge.end.x - edge.start.x) * ((CGFloat(index) - from) / (to - from))
                lines[index].append(Crossing(x: x, winding: to > from ? 1 : -1))
            }
        }
        return lines.map { $0.sorted { $0.x < $1.x } }
    }

    private mutating func addSpan(from start: CGFloat, to end: CGFloat, row: Int, weight: Float) {
        for x in Self.pixels(from: start, to: end, in: columns) {
            let width: CGFloat = min(end, CGFloat(x + 1)) - max(start, CGFloat(x))
            values[index(x, rows.lowerBound + row)] += Float(width) * weight
        }
    }
}
