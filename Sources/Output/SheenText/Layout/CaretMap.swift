import CoreGraphics

/// Where each character of a layout lies, for carets and selections.
struct CaretMap {
    /// One character as the user sees it.
    private struct Cell {
        var range: Range<Int>
        var left: CGFloat
        var right: CGFloat
        var isRightToLeft: Bool
    }

    private struct Stop {
        var offset: Int
        var x: CGFloat
    }

    private struct Row {
        var line: TextLine
        /// From left to right, as are the stops, of which there is at least one.
        var cells: [Cell]
        var stops: [Stop]

        /// The stop for `offset`, or else the one before it in the text.
        func stopIndex(at offset: Int) -> Int {
            let earlier: [Int] = stops.indices.filter { stops[$0].offset <= offset }
            return earlier.max { stops[$0].offset < stops[$1].offset } ?? 0
        }
    }

    private let rows: [Row]

    init(lines: [TextLine], string: String) {
        var startsCharacter: [Bool] = []
        for character in string { startsCharacter += [true] + repeatElement(false, count: character.utf8.count - 1) }
        rows = lines.map { line in
            let cells: [Cell] = Self.cells(of: line, startsCharacter: startsCharacter)
            return Row(line: line, cells: cells, stops: Self.stops(of: line, cells: cells))
        }
    }

    func rect(at offset: Int) -> CGRect {
        let row: Row = rows[rowIndex(at: offset)]
        let x: CGFloat = row.stops[row.stopIndex(at: max(offset, 0))].x
        return CGRect(x: x, y: row.line.box.minY, width: 0, height: row.line.box.height)
    }

    func offset(nearest point: CGPoint) -> Int {
        let row: Row = rows.first { point.y < $0.line.box.maxY } ?? rows[rows.count - 1]
        let x: CGFloat = point.x.confined(to: row.stops[0].x...row.stops[row.stops.count - 1].x)
        return row.stops.min { abs($0.x - x) < abs($1.x - x) }?.offset ?? 0
    }

    func offset(from offset: Int, movingRight: Bool) -> Int {
        let index: Int = rowIndex(at: offset)
        let row: Row = rows[index]
        let current: Int = row.stopIndex(at: max(offset, 0))
        let next: Int = current + (movingRight ? 1 : -1)
        if row.stops.indices.contains(next) { return row.stops[next].offset }
        let isForward: Bool = movingRight != row.line.isRightToLeft
        let neighbour: Int = index + (isForward ? 1 : -1)
        guard rows.indices.contains(neighbour) else { return row.stops[current].offset }
        let stops: [Stop] = rows[neighbour].stops
        return stops[isForward == rows[neighbour].line.isRightToLeft ? stops.count - 1 : 0].offset
    }

    func rects(covering range: Range<Int>) -> [CGRect] {
        rows.filter { $0.line.range.overlaps(range) }.flatMap { row in
            let box: CGRect = row.line.box
            return row.cells
                .spans { $0.isRightToLeft == $1.isRightToLeft && $0.range.overlaps(range) == $1.range.overlaps(range) }
                .filter { $0.first.range.overlaps(range) }
                .map { CGRect(x: $0.left, y: box.minY, width: $1.right - $0.left, height: box.height) }
        }
    }

    private func rowIndex(at offset: Int) -> Int {
        rows.lastIndex { $0.line.range.lowerBound <= offset } ?? 0
    }

    /// Shares a ligature's width among its characters, and joins the clusters of one character.
    private static func cells(of line: TextLine, startsCharacter: [Bool]) -> [Cell] {
        let starts: [Int] = line.clusters.map(\.offset).sorted()
        let ends: [Int: Int] = Dictionary(zip(starts, starts.dropFirst()), uniquingKeysWith: max)
        var cells: [Cell] = []
        for cluster in line.clusters where cluster.offset < line.range.upperBound {
            let end: Int = min(ends[cluster.offset] ?? .max, line.range.upperBound)
            guard cluster.offset < end else { continue }
            let edges: [Int] = [cluster.offset] + (cluster.offset + 1..<end).filter { startsCharacter[$0] } + [end]
            var ranges: [Range<Int>] = zip(edges, edges.dropFirst()).map { $0..<$1 }
            if cluster.isRightToLeft { ranges.reverse() }
            let width: CGFloat = cluster.width / CGFloat(ranges.count)
            for (index, range) in ranges.enumerated() {
                let left: CGFloat = line.box.minX + cluster.x + width * CGFloat(index)
                cells.append(Cell(range: range, left: left, right: left + width, isRightToLeft: cluster.isRightToLeft))
            }
        }
        let characters: [(first: Cell, last: Cell)] = cells.spans { left, right in
            let (earlier, later): (Cell, Cell) = right.isRightToLeft ? (right, left) : (left, right)
            return earlier.range.upperBound == later.range.lowerBound && !startsCharacter[later.range.lowerBound]
        }
        return characters.map { first, last in
            let start: Int = min(first.range.lowerBound, last.range.lowerBound)
            let end: Int = max(first.range.upperBound, last.range.upperBound)
            return Cell(range: start..<end, left: first.left, right: last.right, isRightToLeft: first.isRightToLeft)
        }
    }

    /// A stop before each character, and one after the last unless that offset begins the next line.
    private static func stops(of line: TextLine, cells: [Cell]) -> [Stop] {
        var stops: [Stop] = []
        var x: CGFloat = -.infinity
        func add(_ offset: Int, at edge: CGFloat) {
            // Negative tracking can make cells overlap.
            x = max(x, edge)
            stops.append(Stop(offset: offset, x: x))
        }
        for cell in cells {
            let endsLine: Bool = cell.range.upperBound == line.range.upperBound && !line.isWrapped
            if endsLine, cell.isRightToLeft { add(cell.range.upperBound, at: cell.left) }
            add(cell.range.lowerBound, at: cell.isRightToLeft ? cell.right : cell.left)
            if endsLine, !cell.isRightToLeft { add(cell.range.upperBound, at: cell.right) }
        }
        return stops.isEmpty ? [Stop(offset: line.range.lowerBound, x: line.box.minX)] : stops
    }
}
