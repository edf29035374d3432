import SheenViews

/// Learns from the rows that are built what the others are likely to measure. It lasts for one layout, in which
/// each sample replaces the one before.
@MainActor
struct RowSampler {
    /// Old samples count for no more rows than this, so that an estimate can follow a change.
    private static let memory: Int = 400

    /// Whether earlier layouts say nothing of this one, as after a resize.
    private let forgets: Bool
    private var priors: [ObjectIdentifier: RowEstimate] = [:]

    init(forgets: Bool) {
        self.forgets = forgets
    }

    mutating func sample(_ lists: [any LazyRows], in arrangement: LazyArrangement) {
        // Inner lists come later, and the estimates of those around them rest on theirs.
        for (list, rows) in arrangement.rows(of: lists).reversed() where !rows.isEmpty {
            let prior = priors[ObjectIdentifier(list)] ?? list.estimate
            priors[ObjectIdentifier(list)] = prior
            let items = rows.flatMap(\.items)
            let cells = items.reduce(0) { $0 + CGFloat($1.cellCount) }
            let strides = items.reduce(0) { $0 + CGFloat($1.cellCount) * ($1.gap?.list.estimate.stride ?? $1.advance) }
            let known = forgets ? 0 : min(prior.sampleCount, Self.memory)
            let weight = CGFloat(rows.count) / CGFloat(rows.count + known)
            let cellsPerRow = cells > 0 ? cells / CGFloat(rows.count) : 1 / CGFloat(rows.count + 1)
            var estimate = prior
            if cells > 0 { estimate.stride += (max(strides / cells, 1) - prior.stride) * weight }
            estimate.cellsPerRow += (cellsPerRow - prior.cellsPerRow) * weight
            estimate.fillsLines = items.contains { $0.gap != nil || $0.cellCount > 1 }
            estimate.sampleCount = known + rows.count
            list.estimate = estimate
        }
    }
}

extension LazyArrangement {
    /// The built rows of each list, with the items that each has given the container.
    func rows(of lists: [any LazyRows]) -> [(list: any LazyRows, rows: [(offset: Int, items: [Item])])] {
        let indices = Dictionary(items.enumerated().map { ($1.box.innermost.id, $0) }) { first, _ in first }
        return lists.map { list in
            let rows = list.builtRows.map { offset, node in
                (offset, node.boxes.compactMap { box in indices[box.innermost.id].map { items[$0] } })
            }
            return (list, rows)
        }
    }
}
