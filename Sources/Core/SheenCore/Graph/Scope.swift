/// What flows down the graph. It is shared by all the nodes between two modifiers that change it.
@MainActor
final class Scope {
    /// Environment modifiers replace the values in place, so that the nodes below need no visit to see them.
    final class Values {
        var current: EnvironmentValues
        /// The keys whose change can matter to any node that has these values.
        private(set) var readKeys: EnvironmentKeySet = EnvironmentKeySet()

        init(_ current: EnvironmentValues) {
            self.current = current
        }

        func noteReading(_ keys: EnvironmentKeySet) {
            readKeys = readKeys.union(keys)
        }
    }

    let values: Values
    let adjustment: TransactionAdjustment?

    init(values: Values, adjustment: TransactionAdjustment?) {
        self.values = values
        self.adjustment = adjustment
    }

    var environment: EnvironmentValues { values.current }
}

/// A modifier's change to the transactions of the views below it. Nodes look it up rather than have it passed
/// down, so that it also reaches those that update on their own later in the same pass.
@MainActor
final class TransactionAdjustment {
    private let outer: TransactionAdjustment?
    var change: (inout Transaction) -> Void = { _ in }
    /// The one pass that it applies to, or `nil` for all.
    var pass: Int?

    init(outer: TransactionAdjustment?) {
        self.outer = outer
    }

    func apply(to transaction: Transaction, in graph: Graph) -> Transaction {
        var result = outer?.apply(to: transaction, in: graph) ?? transaction
        if !graph.ignoresModifiers, pass == nil || pass == graph.pass { change(&result) }
        return result
    }
}
