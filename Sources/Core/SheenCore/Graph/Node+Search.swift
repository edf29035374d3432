extension _Node {
    /// The first node below this one that `id(_:)` or `ForEach` identifies by `id`. A lazy row is built if need be.
    package func descendant(identifiedBy id: AnyHashable) -> Node? {
        func search(_ child: Node) -> Node? { explicitID(of: child) == id ? child : child.descendant(identifiedBy: id) }
        var found: Node?
        forEachChild { if found == nil, !$0.isLeaving { found = search($0) } }
        return found ?? buildChild(holding: id).flatMap(search)
    }

    /// Whether the subtree has an id of the same type, or rows that are not built.
    func mayHold(idLike id: AnyHashable) -> Bool {
        var result = self is any LazyRows
        forEachChild { child in
            let isAlike = explicitID(of: child).map { type(of: $0.base) == type(of: id.base) } ?? false
            result = result || isAlike || child.mayHold(idLike: id)
        }
        return result
    }

    /// Whether destroying the subtree would lose something that has been written to it.
    var holdsLastingState: Bool {
        var result = hasChangedState
        forEachChild { result = result || $0.holdsLastingState }
        return result
    }

    /// Whether the subtree runs no bodies, as while it is leaving. It catches up when it resumes.
    var isSuspended: Bool {
        get { isLeaving }
        set {
            guard newValue != isLeaving else { return }
            isLeaving = newValue
            graph.leavingCount += newValue ? 1 : -1
            if !newValue { reschedule() }
        }
    }

    private func reschedule() {
        if isDirty { graph.schedule(self) }
        forEachChild { $0.reschedule() }
    }
}
