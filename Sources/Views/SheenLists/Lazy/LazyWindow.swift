import SheenControls

/// Keeps a lazy container's built rows in step with what its scroll view shows.
///
/// Rows that are not built have estimated lengths, so positions change as it learns. One child in view is the
/// *anchor*, and never moves on screen: the gap before it takes up the difference, or else the scroll offset does.
@MainActor
final class LazyWindow: NodeResource {
    /// What stays still; with no box, the container's end.
    private struct Anchor {
        let box: Box?
        let position: CGFloat
        var column: Int = 0
        var successor: Box?
    }

    /// Rows are built at least this far beyond the view, so that Tab finds the next one.
    private static let margin: CGFloat = 32
    private static let roundLimit: Int = 64

    let scope: LazyScope = LazyScope()
    weak var box: Box?
    private(set) var arrangement: LazyArrangement?
    /// How far the scroll offset has been shifted to follow anchors. Children are placed without it and drawn with
    /// it, so that a shift is never animated as a move.
    private(set) var drift: CGFloat = 0
    /// What the scroll view shows, and the part of that inside its insets; `nil` outside a scroll view.
    private var visible: ClosedRange<CGFloat>?
    private(set) var viewport: ClosedRange<CGFloat>?
    private var sampledSize: CGSize = .zero
    private var isAnchored: Bool = true

    func release() {
        arrangement = nil
    }

    /// Lets the next change move the rows in view, because the user has seen it coming.
    func releaseAnchor() {
        isAnchored = false
    }

    /// How far the view may scroll before rows are built again.
    private var slack: CGFloat { visible.map { ($0.upperBound - $0.lowerBound) / 8 } ?? 0 }

    private var wanted: ClosedRange<CGFloat> {
        guard let visible else { return -.infinity ... .infinity }
        return visible.lowerBound - Self.margin - slack...visible.upperBound + Self.margin + slack
    }

    func isOutdated(in box: ElementBox<LazyElement>) -> Bool {
        guard let (new, _) = ranges(of: box), let visible, let arrangement, !new.isPoint else { return false }
        let distance = max(abs(new.lowerBound - visible.lowerBound), abs(new.upperBound - visible.upperBound))
        let wasNear = wanted.overlaps(0...arrangement.length)
        let isNear = new.overlaps(-Self.margin...arrangement.length + Self.margin)
        return (wasNear || isNear) && distance > (box.element.pinned.isEmpty ? slack : 0)
    }

    private func ranges(of box: ElementBox<LazyElement>) -> (ClosedRange<CGFloat>, ClosedRange<CGFloat>)? {
        let axis = box.element.axis
        guard let scroller = box.enclosingScroller(along: axis), let viewportBox = scroller.viewportBox else {
            return nil
        }
        // A row that runs against its scroll view grows at the end that the view holds still, so no anchor could hold.
        guard axis == .vertical || box.runsRightToLeft == scroller.options.isMirrored else { return nil }
        let rect = scroller.directed(box.transform(to: viewportBox).inverted().bounds(of: viewportBox.bounds), in: box)
        guard rect.isFinite else { return (0...0, 0...0) }
        let (start, end) = (rect.origin[axis], rect.origin[axis] + rect.size[axis])
        let insets = scroller.insets + scroller.overhang
        let before = max(0, axis == .vertical ? insets.top : insets.leading)
        let after = max(0, insets.total[axis] - before)
        let spill = scroller.options.clips ? 0 : rect.size[axis]
        return (start - before - spill...end + after + spill, start...end)
    }

    func refresh(in box: ElementBox<LazyElement>) {
        let anchor = isAnchored ? lastAnchor(in: box) : nil
        isAnchored = true
        var current = arrange(box)
        if let anchor, let item = current.items.firstIndex(where: { $0.box === anchor.box }) {
            // A row that has a new neighbour has been moved itself, and the view does not follow it.
            let isInOrder = current.items.dropFirst(item + 1).first?.box === anchor.successor
            if isInOrder { shift(by: current.items[item].start - anchor.position, in: box) }
        } else if let anchor, anchor.box == nil {
            shift(by: current.length - anchor.position, in: box)
        }
        measureViewport(of: box)
        // A view of no length shows no row that could anchor it, and would chase its own estimates.
        if !scope.lists.isEmpty, visible?.isPoint != true {
            fill(&current, in: box)
            trim(&current, in: box)
            updateDormancy(in: current, of: box)
        }
        box.element.list?.model.didArrange(box.subviews)
        arrangement = current
        if current.length != box.frame.size[box.element.axis] { box.invalidate(.layout) }
    }

    private func measureViewport(of box: ElementBox<LazyElement>) {
        let ranges = ranges(of: box)
        (visible, viewport) = (ranges?.0, ranges?.1)
    }

    private func arrange(_ box: ElementBox<LazyElement>) -> LazyArrangement {
        box.graph.runBodies()
        if box.element.list?.model.prepareRows(box.subviews) == true { box.graph.runBodies() }
        return LazyArrangement(box.subviews, by: box.element, breadth: box.proposal?[box.element.axis.other])
    }

    // MARK: Anchoring

    /// What was first in view, if anything lay before the view. At the very start, new rows should show.
    private func lastAnchor(in box: ElementBox<LazyElement>) -> Anchor? {
        guard let arrangement, let (_, viewport) = ranges(of: box) else { return nil }
        let isHeld = box.enclosingScroller(along: box.element.axis)?.options.holdsView == true
        guard viewport.lowerBound > 0 || (isHeld && viewport.upperBound > 0) else { return nil }
        guard viewport.lowerBound < arrangement.length else {
            return arrangement.length > 0 ? Anchor(box: nil, position: arrangement.length) : nil
        }
        return anchor(in: arrangement, touching: viewport)
    }

    private func anchor(in arrangement: LazyArrangement, touching range: ClosedRange<CGFloat>) -> Anchor? {
        let items = arrangement.items
        let index = items.firstIndex { $0.gap == nil && $0.touches(range) && $0.end > range.lowerBound }
        return index.map {
            Anchor(
                box: items[$0].box, position: items[$0].start, column: items[$0].column,
                successor: items.dropFirst($0 + 1).first?.box)
        }
    }

    private func anchor(in arrangement: LazyArrangement) -> Anchor? {
        guard let viewport else { return nil }
        // While the start is in view, it holds still itself. A footer would scroll away the rows that are built before it.
        if viewport.lowerBound <= 0, arrangement.items.first?.gap != nil { return nil }
        if let row = anchor(in: arrangement, touching: viewport) ?? anchor(in: arrangement, touching: wanted) {
            return row
        }
        let showsEnd = viewport.lowerBound > 0 && viewport.upperBound >= arrangement.length - 1
        return showsEnd ? Anchor(box: nil, position: arrangement.length) : nil
    }

    private func shift(by distance: CGFloat, in box: ElementBox<LazyElement>) {
        let distance = box.snapped(distance)
        guard distance != 0, let scroller = box.enclosingScroller(along: box.element.axis) else { return }
        scroller.shift(by: distance, along: box.element.axis)
        drift += distance
        box.invalidate(.display)
        measureViewport(of: box)
    }

    /// Arranges the children again, with `anchor` where it was on screen.
    private func rearrange(_ box: ElementBox<LazyElement>, holding anchor: Anchor?, adjustsGaps: Bool = true)
        -> LazyArrangement
    {
        var current = arrange(box)
        guard let anchor else { return current }
        let index = anchor.box == nil ? current.items.count : current.items.firstIndex { $0.box === anchor.box }
        guard let index else { return current }
        var error: CGFloat { (anchor.box == nil ? current.length : current.items[index].start) - anchor.position }
        if adjustsGaps, let gapIndex = current.items[..<index].lastIndex(where: { $0.gap != nil }),
            let gap = current.items[gapIndex].gap
        {
            if anchor.box != nil, current.items[index].column != anchor.column {
                gap.extraCells = (gap.extraCells + anchor.column - current.items[index].column) % current.columnCount
                current = arrange(box)
            }
            // A correction that has grown out of proportion would misplace the gap's own rows.
            let needed = gap.extraLength - error
            let extra = abs(needed) <= current.items[gapIndex].estimatedLength / 2 ? needed : 0
            if abs(extra - gap.extraLength) > 1e-6 {
                gap.extraLength = extra
                current = arrange(box)
            }
        }
        shift(by: error, in: box)
        return current
    }

    // MARK: Building

    private func fill(_ current: inout LazyArrangement, in box: ElementBox<LazyElement>) {
        let size = CGSize(slack.rounded(), box.frame.size[box.element.axis.other], on: box.element.axis)
        var sampler = RowSampler(forgets: size != sampledSize)
        if size != sampledSize {
            // Old corrections go too, so that rows of one size lie at exact multiples of it, as paging needs.
            let anchor = anchor(in: current)
            sampledSize = size
            sampler.sample(scope.lists, in: current)
            for item in current.items { item.gap?.extraLength = 0 }
            current = rearrange(box, holding: anchor, adjustsGaps: false)
        }
        for _ in 0..<Self.roundLimit {
            guard current.items.contains(where: { $0.gap != nil && $0.touches(wanted) }) else { return }
            var anchor = anchor(in: current)
            let corrected = current.items.compactMap(\.gap).filter { $0.extraLength != 0 || $0.extraCells != 0 }
            if anchor == nil, !corrected.isEmpty {
                // After a jump there is nothing on screen to hold still.
                for gap in corrected { (gap.extraLength, gap.extraCells) = (0, 0) }
                current = arrange(box)
                continue
            }
            let anchorIndex = anchor.map { anchor in current.items.firstIndex { $0.box === anchor.box } ?? .max }
            let orders = current.items.enumerated().compactMap { index, item -> (any LazyRows, Range<Int>)? in
                guard let gap = item.gap, item.touches(wanted) else { return nil }
                return (gap.list, rows(of: gap, item, isBeforeAnchor: anchorIndex.map { index < $0 }, in: current))
            }
            for (list, offsets) in orders { list.build(offsets) }
            current = arrange(box)
            let isFirstSample = orders.contains { $0.0.estimate.sampleCount == 0 }
            if anchor == nil, !isFirstSample { anchor = self.anchor(in: current) }
            if anchor != nil || isFirstSample { sampler.sample(scope.lists, in: current) }
            current = rearrange(box, holding: anchor)
        }
    }

    /// The rows of a gap to build next: those beside the anchor, or with none those at the view's position.
    private func rows(
        of gap: RowGap, _ item: LazyArrangement.Item, isBeforeAnchor: Bool?, in arrangement: LazyArrangement
    ) -> Range<Int> {
        let (offsets, estimate) = (gap.offsets, gap.list.estimate)
        guard visible != nil else { return offsets }
        func rowCount(in length: CGFloat, _ rule: FloatingPointRoundingRule) -> Int {
            let cells = (length / estimate.stride).rounded(rule) * CGFloat(arrangement.columnCount)
            return min(offsets.count, Int((cells / estimate.cellsPerRow).rounded(rule).clamped(to: 0...1e15)))
        }
        let start = isBeforeAnchor == false ? item.start : max(item.start, wanted.lowerBound)
        let end = isBeforeAnchor == true ? item.end : min(item.end, wanted.upperBound)
        let count = estimate.sampleCount == 0 ? 1 : max(1, rowCount(in: end - start, .up))
        let skipped = isBeforeAnchor == true ? offsets.count : rowCount(in: start - item.start, .down)
        let first = offsets.lowerBound + min(skipped, offsets.count - count)
        return first..<first + count
    }

    private func trim(_ current: inout LazyArrangement, in box: ElementBox<LazyElement>) {
        let wanted = wanted
        guard current.items.contains(where: { $0.gap == nil && !$0.touches(wanted) }) else { return }
        let held = heldChildren(of: box)
        var hasDiscarded = false
        let anchor = anchor(in: current)
        for (list, rows) in current.rows(of: scope.lists) {
            let isOutside: ([LazyArrangement.Item]) -> Bool = { !$0.isEmpty && !$0.contains { $0.touches(wanted) } }
            let outside = rows.filter { isOutside($0.items) }
            // Rows with no views go with their neighbours.
            let lastBefore = outside.last { $0.items[0].start < wanted.lowerBound }?.offset ?? -1
            let firstAfter = outside.first { $0.items[0].start > wanted.upperBound }?.offset ?? .max
            let kept = rows.filter { $0.items.contains { held.contains($0.box.id) } }.map(\.offset)
            guard outside.contains(where: { !kept.contains($0.offset) }) else { continue }
            list.discard { ($0 <= lastBefore || $0 >= firstAfter) && !kept.contains($0) }
            hasDiscarded = true
        }
        if hasDiscarded { current = rearrange(box, holding: anchor) }
    }

    /// A child beyond rows that are not built has not been reached yet, as a spinner that loads more must know.
    private func updateDormancy(in arrangement: LazyArrangement, of box: ElementBox<LazyElement>) {
        let (items, wanted, held) = (arrangement.items, wanted, heldChildren(of: box))
        let first = items.lastIndex { $0.gap != nil && $0.end < wanted.lowerBound } ?? 0
        let last = items.firstIndex { $0.gap != nil && $0.start > wanted.upperBound } ?? items.count
        for (index, item) in items.enumerated() where item.gap == nil {
            var mayBePinned: Bool {
                !box.element.pinned.isEmpty && (item.box[trait: SectionPartKey.self]?.role ?? .row) != .row
            }
            item.box.isDormant = (index < first || index > last) && !held.contains(item.box.id) && !mayBePinned
        }
    }

    /// The ids of the children that stay built wherever they are: that with the focus, and those being gone to.
    private func heldChildren(of box: ElementBox<LazyElement>) -> [Int] {
        let inner = [box.graph.focus.focused] + box.enclosingScrollers.map { $0.request?.box }
        let all = inner.compactMap(\.self) + (box.element.list?.model.heldRows ?? [])
        return all.compactMap { held in held.lineage.first { $0.parent === box }?.id }
    }
}

extension ClosedRange {
    fileprivate var isPoint: Bool { lowerBound == upperBound }
}
