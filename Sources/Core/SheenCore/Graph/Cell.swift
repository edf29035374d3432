/// A value that Sheen's own views keep in a class, and that bodies can depend on.
@MainActor
package final class Cell<Value> {
    private let signal: Signal = Signal()
    /// The value, read without coming to depend on it.
    package private(set) var untracked: Value

    package init(_ value: Value) {
        untracked = value
    }

    /// Writing a different value updates the readers under the current transaction.
    package var value: Value {
        get {
            signal.read()
            return untracked
        }
        set { set(newValue, in: nil) }
    }

    /// Writes from within a pass of `graph`, such as its layout or an animation tick, and joins that pass.
    package func set(_ value: Value, in graph: Graph?) {
        guard !valuesMatch(untracked, value) else { return }
        untracked = value
        signal.send(in: graph)
    }
}
