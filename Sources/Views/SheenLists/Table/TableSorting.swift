/// A table's sort order, without the type of its comparators.
struct TableSorting {
    /// The direction of the rows if this column's comparator leads, and otherwise `nil`.
    let direction: (any SortComparator) -> SortOrder?
    /// Makes a column's comparator lead, or turns it round if it does already.
    let sort: (any SortComparator) -> Void

    init<Sort: SortComparator>(_ order: Binding<[Sort]>) {
        func direction(of column: any SortComparator) -> SortOrder? {
            guard let column = column as? Sort, let leader = order.wrappedValue.first else { return nil }
            return leader.criterion == column.criterion ? leader.order : nil
        }
        self.direction = direction
        sort = { column in
            guard var leader = column as? Sort else { return }
            if let current = direction(of: column) { leader.order = current == .forward ? .reverse : .forward }
            order.wrappedValue = [leader] + order.wrappedValue.filter { $0.criterion != leader.criterion }
        }
    }
}

extension SortComparator {
    /// What is compared, whichever the direction.
    fileprivate var criterion: AnyHashable {
        if let byKeyPath = self as? KeyPathComparator<Compared> { return byKeyPath.keyPath }
        var forward: Self = self
        forward.order = .forward
        return forward
    }
}
