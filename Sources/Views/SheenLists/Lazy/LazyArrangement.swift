import SheenViews

/// Where the children of a lazy container lie, in lines along its axis. A stack is a grid with one column.
@MainActor
struct LazyArrangement {
    struct Item {
        let box: Box
        var track: Track
        var column: Int = 0
        /// How many cells it takes, or stands for.
        var cellCount: Int = 1
        /// The lines that it touches, without and with the spacing that follows them.
        var start: CGFloat
        var length: CGFloat = 0
        var advance: CGFloat = 0
        var gap: RowGap?
        /// The whole lines that a gap adds, before its correction.
        var estimatedLength: CGFloat = 0

        var end: CGFloat { start + advance }

        func touches(_ range: ClosedRange<CGFloat>) -> Bool { start <= range.upperBound && end >= range.lowerBound }
    }

    private let element: LazyElement
    private let tracks: [Track]
    private let wholeLine: Track
    private(set) var items: [Item] = []
    private(set) var length: CGFloat = 0
    /// That of the columns, or of the broadest child.
    private(set) var breadth: CGFloat = 0
    private var column: Int = 0
    /// The first item of the line that is being filled, and the stride of a gap that has cells in it.
    private var lineStart: Int = 0
    private var lineStride: CGFloat = 0
    private var lastSpacing: CGFloat = 0

    var columnCount: Int { tracks.count }

    init(_ boxes: [Box], by element: LazyElement, breadth offered: CGFloat?) {
        self.element = element
        let offered = offered.flatMap { $0.isFinite ? $0 : nil }
        var columns = element.grid?.tracks(in: offered ?? 0) ?? []
        if let last = columns.last {
            breadth = last.start + (last.breadth ?? 0)
            let slack = CGSize(0, max(0, (offered ?? 0) - breadth), on: element.axis)
            let inset = ViewDimensions(size: slack).point(element.alignment)[element.axis.other]
            for index in columns.indices { columns[index].start += inset }
        }
        wholeLine = Track(breadth: offered ?? (columns.isEmpty ? nil : breadth))
        tracks = columns.isEmpty ? [wholeLine] : columns
        items.reserveCapacity(boxes.count)
        for box in boxes {
            if let gap = box.gap { add(gap, box: box) } else { add(box) }
        }
        closeLine(before: nil)
        length = max(0, length - lastSpacing)
    }

    func proposal(for item: Item) -> ProposedViewSize { ProposedViewSize(nil, item.track.breadth, on: element.axis) }

    private mutating func add(_ box: Box) {
        let spans = element.grid != nil && box[trait: SectionPartKey.self].map { $0.role != .row } == true
        let startsSection = element.grid != nil && column > 0 && items.last.map { isNewSection(box, after: $0) } == true
        if column >= columnCount || spans || startsSection { closeLine(before: box) }
        let cellCount = spans ? columnCount : 1
        var item = Item(
            box: box, track: spans ? wholeLine : tracks[column], column: column, cellCount: cellCount, start: length)
        let size = box.size(for: proposal(for: item))
        item.length = size[element.axis].finiteOrZero
        if element.grid == nil { breadth = max(breadth, size[element.axis.other]) }
        items.append(item)
        column += cellCount
    }

    private func isNewSection(_ box: Box, after item: Item) -> Bool {
        item.gap == nil && item.box[trait: SectionPartKey.self]?.section != box[trait: SectionPartKey.self]?.section
    }

    private mutating func add(_ gap: RowGap, box: Box) {
        let estimate = gap.list.estimate
        if column >= columnCount || estimate.fillsLines { closeLine(before: nil) }
        var cells = Int(min(CGFloat(gap.offsets.count) * estimate.cellsPerRow, 1e15).rounded())
        cells += estimate.fillsLines ? (columnCount - cells % columnCount) % columnCount : gap.extraCells
        var item = Item(box: box, track: wholeLine, column: column, cellCount: cells, start: length, gap: gap)
        let total = column + max(0, cells)
        if total >= columnCount {
            let wholeLines = total / columnCount - (column > 0 ? 1 : 0)
            closeLine(before: nil)
            item.estimatedLength = CGFloat(wholeLines) * estimate.stride
            if wholeLines > 0 { length += max(0, item.estimatedLength + gap.extraLength) }
            lineStart = items.count + 1
        }
        column = total % columnCount
        if column > 0 { lineStride = estimate.stride }
        item.advance = length - item.start + (column > 0 ? estimate.stride : 0)
        item.length = item.advance
        items.append(item)
    }

    private mutating func closeLine(before next: Box?) {
        guard column > 0 else { return }
        var (longest, last): (CGFloat, Box?) = (0, nil)
        for item in items[lineStart...] where item.gap == nil {
            (longest, last) = (max(longest, item.length), item.box)
        }
        if let last { lastSpacing = element.spacing(after: last, before: next ?? last) }
        let advance = last == nil ? lineStride : longest + lastSpacing
        for index in lineStart..<items.count where items[index].gap == nil {
            (items[index].length, items[index].advance) = (longest, advance)
        }
        length += advance
        (column, lineStart) = (0, items.count)
    }

    /// Where each section's pinned header or footer goes, so that it stays inside `viewport` while its section does.
    func pinnedStarts(in viewport: ClosedRange<CGFloat>) -> [Int: CGFloat] {
        let parts = items.map { $0.box[trait: SectionPartKey.self] }
        var extents: [ObjectIdentifier: (start: CGFloat, end: CGFloat)] = [:]
        for (item, part) in zip(items, parts) {
            guard let section = part?.section else { continue }
            extents[section] = (extents[section]?.start ?? item.start, item.start + item.length)
        }
        var starts: [Int: CGFloat] = [:]
        for (item, part) in zip(items, parts) {
            guard let part, let extent = extents[part.section] else { continue }
            if part.role == .header, element.pinned.contains(.sectionHeaders) {
                starts[item.box.id] = max(item.start, min(viewport.lowerBound, extent.end - item.length))
            } else if part.role == .footer, element.pinned.contains(.sectionFooters) {
                starts[item.box.id] = min(item.start, max(viewport.upperBound - item.length, extent.start))
            }
        }
        return starts
    }
}

extension ViewDimensions {
    func point(_ alignment: Alignment) -> CGPoint {
        CGPoint(x: self[alignment.horizontal], y: self[alignment.vertical])
    }
}
