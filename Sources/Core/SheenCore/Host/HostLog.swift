/// One step in keeping a copy of the host tree up to date.
package enum HostOperation {
    /// `before` is already a child of `parent`; `nil` appends. The box's own children follow as further insertions.
    case insert(Box, parent: Box, before: Box?)
    case move(Box, parent: Box, before: Box?)
    case update(Box)
    /// Removes the box with everything inside it.
    case remove(Box, parent: Box)
}

/// Turns changes of the host tree into the fewest operations.
@MainActor
final class HostLog {
    private var rearranged: [Box] = []
    private var updated: [Box] = []

    func noteRearranged(_ box: Box) {
        rearranged.append(box)
    }

    func noteUpdated(_ box: Box) {
        guard box.reportedChildren != nil, !box.isAwaitingReport else { return }
        box.isAwaitingReport = true
        updated.append(box)
    }

    /// Operations are handed over as they are found, while their boxes are still in the processor's cache.
    func flush(root: Box, report: (HostOperation) -> Void) {
        if root.reportedChildren == nil {
            root.reportedChildren = []
            rearranged.append(root)
        }
        let parents = Self.unique(exchange(&rearranged, with: [])).filter { !$0.isDestroyed }
            .map { (box: $0, depth: Array($0.lineage).count) }.sorted { $0.depth < $1.depth }.map(\.box)
        // Removals come first, so that a box that changes its parent is never in two places.
        for parent in parents { removeLostChildren(of: parent, report: report) }
        for box in exchange(&updated, with: []) {
            box.isAwaitingReport = false
            if box.reportedChildren != nil { report(.update(box)) }
        }
        for parent in parents { arrangeChildren(of: parent, report: report) }
    }

    private func removeLostChildren(of parent: Box, report: (HostOperation) -> Void) {
        guard let old = parent.reportedChildren else { return }
        for child in old where child.parent !== parent {
            report(.remove(child, parent: parent))
            forget(child)
        }
        parent.reportedChildren = old.filter { $0.parent === parent }
    }

    private func arrangeChildren(of parent: Box, report: (HostOperation) -> Void) {
        guard let old = parent.reportedChildren else { return }
        let children = parent.children
        parent.reportedChildren = children
        let oldIndices = Dictionary(old.enumerated().map { ($1.id, $0) }) { first, _ in first }
        let positions = children.map { oldIndices[$0.id] }
        var staying = Self.longestIncreasingRun(positions)[...]
        for (index, child) in children.enumerated() {
            guard staying.first != index else {
                staying.removeFirst()
                continue
            }
            let anchor = staying.first.map { children[$0] }
            if positions[index] != nil {
                report(.move(child, parent: parent, before: anchor))
            } else {
                insert(child, in: parent, before: anchor, report: report)
            }
        }
    }

    private func insert(_ box: Box, in parent: Box, before anchor: Box?, report: (HostOperation) -> Void) {
        report(.insert(box, parent: parent, before: anchor))
        let children: [Box] = box.children
        box.reportedChildren = children
        for index in children.indices {
            if children.count > 1024, index.isMultiple(of: 32) { Self.preload(children[index...].prefix(32)) }
            insert(children[index], in: box, before: nil, report: report)
        }
    }

    /// Brings some rows of a long list back into the processor's cache. A walk in depth would wait for memory at each
    /// box in turn; going level by level lets those waits overlap.
    private static func preload(_ rows: ArraySlice<Box>) {
        let limit: Int = 8 * rows.count
        var queue: [Box] = []
        queue.reserveCapacity(limit)
        queue += rows
        var next: Int = 0
        while next < queue.count, next < limit {
            for child in queue[next].children.prefix(8) { queue.append(child) }
            next += 1
        }
    }

    private func forget(_ box: Box) {
        for child in box.reportedChildren.take() ?? [] { forget(child) }
    }

    private static func unique(_ boxes: [Box]) -> [Box] {
        var seen: Set<Int> = []
        return boxes.filter { seen.insert($0.id).inserted }
    }

    /// The indices of a longest subsequence of `values` that rises. Those children need not move.
    private static func longestIncreasingRun(_ values: [Int?]) -> [Int] {
        var tails: [(value: Int, index: Int)] = []
        var previous = [Int?](repeating: nil, count: values.count)
        for case (let index, let value?) in values.enumerated() {
            var (low, high) = (0, tails.count)
            while low < high {
                let middle = (low + high) / 2
                if tails[middle].value < value { low = middle + 1 } else { high = middle }
            }
            previous[index] = low > 0 ? tails[low - 1].index : nil
            if low == tails.count { tails.append((value, index)) } else { tails[low] = (value, index) }
        }
        guard let last = tails.last else { return [] }
        return sequence(first: last.index) { previous[$0] }.reversed()
    }
}
