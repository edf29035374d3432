/// The layout of a `Grid`.
public struct GridLayout: Layout {
    /// The cells, as they have been sorted into rows and columns.
    public struct Cache {
        fileprivate var cells: [GridCell] = []
        fileprivate var columnGaps: [CGFloat] = []
        fileprivate var rowGaps: [CGFloat] = []
        fileprivate var last: (proposal: ProposedViewSize, columns: GridTracks, rows: GridTracks)?
    }

    public var alignment: Alignment
    public var horizontalSpacing: CGFloat?
    public var verticalSpacing: CGFloat?

    /// Spacings are in points; `nil` is the standard one.
    public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
        self.alignment = alignment
        self.horizontalSpacing = horizontalSpacing
        self.verticalSpacing = verticalSpacing
    }

    public func makeCache(subviews: Subviews) -> Cache {
        var cells: [GridCell] = []
        var rowSpacings: [ViewSpacing] = []
        for view in subviews {
            let row = view[trait: GridRowKey.self]
            let previous = row != nil && cells.last?.row == row ? cells.last : nil
            rowSpacings.append(view.spacing.union(previous.flatMap { _ in rowSpacings.popLast() } ?? .zero))
            let first = previous?.columns.upperBound ?? 0
            let columns = first..<first + view[trait: GridSpanKey.self]
            cells.append(
                GridCell(
                    view: view, row: row, rowIndex: rowSpacings.count - 1, columns: columns,
                    unsizedAxes: view[trait: GridUnsizedAxesKey.self]))
        }
        let count = cells.map(\.columns.upperBound).max() ?? 1
        for index in cells.indices where cells[index].row == nil { cells[index].columns = 0..<count }
        return Cache(
            cells: cells,
            columnGaps: Array(repeating: horizontalSpacing ?? ViewSpacing.standardDistance, count: count - 1),
            rowGaps: zip(rowSpacings, rowSpacings.dropFirst()).map {
                verticalSpacing ?? $0.distance(to: $1, along: .vertical)
            })
    }

    /// The rows and columns that each subview covers.
    package func cellPlaces(of subviews: Subviews) -> [(rows: Range<Int>, columns: Range<Int>)] {
        makeCache(subviews: subviews).cells.map { ($0.rows, $0.columns) }
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        let (columns, rows) = tracks(for: proposal, &cache)
        return CGSize(width: columns.total, height: rows.total)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        let (columns, rows) = tracks(for: proposal, &cache)
        let frames = cache.cells.map {
            CGRect(
                x: bounds.minX + columns.start(of: $0.columns), y: bounds.minY + rows.start(of: $0.rows),
                width: columns.length(of: $0.columns), height: rows.length(of: $0.rows))
        }
        var columnGuides: [Int: HorizontalAlignment] = [:]
        var baselines: [Int: CGFloat] = [:]
        for (cell, frame) in zip(cache.cells, frames) {
            if let guide = cell.view[trait: GridColumnAlignmentKey.self] {
                columnGuides[cell.columns.lowerBound] = guide
            }
            let guide = cell.row?.alignment ?? alignment.vertical
            if case .fraction = guide.key.kind { continue }
            let own = cell.view.dimensions(in: ProposedViewSize(frame.size))[guide]
            baselines[cell.rowIndex] = max(own, baselines[cell.rowIndex] ?? own)
        }
        for (cell, frame) in zip(cache.cells, frames) {
            let offer = ProposedViewSize(frame.size)
            if let anchor = cell.view[trait: GridAnchorKey.self] {
                cell.view.place(at: anchor.point(in: frame), anchor: anchor, proposal: offer)
                continue
            }
            let across = (cell.columns.count == 1 ? columnGuides[cell.columns.lowerBound] : nil) ?? alignment.horizontal
            let down = cell.row?.alignment ?? alignment.vertical
            let (room, own) = (ViewDimensions(size: frame.size), cell.view.dimensions(in: offer))
            let top = (baselines[cell.rowIndex] ?? room[down]) - own[down]
            cell.view.place(
                at: CGPoint(x: frame.minX + room[across] - own[across], y: frame.minY + top), proposal: offer)
        }
    }

    /// Columns come first, because a cell's height depends on its width.
    private func tracks(for proposal: ProposedViewSize, _ cache: inout Cache) -> (columns: GridTracks, rows: GridTracks)
    {
        if let last = cache.last, last.proposal == proposal { return (last.columns, last.rows) }
        let widths = cache.cells.map { cell in
            cell.claim(on: cell.columns, along: .horizontal, across: proposal.height)
        }
        let columns = GridTracks(widths, gaps: cache.columnGaps, available: proposal.width)
        let heights = cache.cells.map {
            $0.claim(on: $0.rows, along: .vertical, across: columns.length(of: $0.columns))
        }
        let rows = GridTracks(heights, gaps: cache.rowGaps, available: proposal.height)
        cache.last = (proposal, columns, rows)
        return (columns, rows)
    }
}

private struct GridCell {
    let view: LayoutSubview
    let row: GridRowKey.Row?
    let rowIndex: Int
    var columns: Range<Int>
    let unsizedAxes: Axis.Set

    var rows: Range<Int> { rowIndex..<rowIndex + 1 }

    func claim(on span: Range<Int>, along axis: Axis, across: CGFloat?) -> GridTracks.Claim {
        GridTracks.Claim(
            span: span, isPassive: unsizedAxes.contains(axis: axis), view: view, axis: axis, across: across)
    }
}
