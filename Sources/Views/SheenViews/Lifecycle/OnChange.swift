@MainActor
private final class LastValue<Value>: ReloadedState {
    let graph: Graph
    var value: Value?

    init(graph: Graph) {
        self.graph = graph
    }
}

private struct ChangeModifier<Value: Equatable>: ViewModifier {
    @Retained(LastValue<Value>.init) private var last: LastValue<Value>
    let value: Value
    let reportsInitial: Bool
    let action: (Value, Value) -> Void

    func body(content: Content) -> some View {
        let old = last.value
        last.value = value
        // NaN differs from itself, and must not count as a change on every update.
        if old.map({ $0 != value && !valuesMatch($0, value) }) ?? reportsInitial {
            last.graph.performLater { [action, value] in action(old ?? value, value) }
        }
        return content
    }
}

extension View {
    /// Calls `action` with the old and the new value when `value` changes, and with `initial` also at first.
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
    ) -> some View {
        modifier(ChangeModifier(value: value, reportsInitial: initial, action: action))
    }

    /// Calls `action` when `value` changes, and with `initial` also at first.
    public func onChange<Value: Equatable>(of value: Value, initial: Bool = false, _ action: @escaping () -> Void)
        -> some View
    {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    /// Calls `action` with the new value when `value` changes.
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (_ newValue: Value) -> Void)
        -> some View
    {
        onChange(of: value) { _, new in action(new) }
    }
}
