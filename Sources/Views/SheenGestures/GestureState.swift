/// A value that a gesture updates, and that returns to its initial value when the gesture is over.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
    @State private var current: Value
    private let initialValue: Value
    private nonisolated(unsafe) let prepareReset: (Value, inout Transaction) -> Void

    /// State whose return is made under a transaction that `reset` may change.
    public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
        _current = State(initialValue: wrappedValue)
        initialValue = wrappedValue
        prepareReset = reset
    }

    /// State that returns under a transaction.
    public init(wrappedValue: Value, resetTransaction: Transaction) {
        self.init(wrappedValue: wrappedValue) { $1 = resetTransaction }
    }

    /// State that returns with no animation of its own.
    public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue) { _, _ in } }

    /// State that returns with no animation of its own.
    public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

    /// State that returns under a transaction.
    public init(initialValue: Value, resetTransaction: Transaction) {
        self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
    }

    /// State whose return is made under a transaction that `reset` may change.
    public init(initialValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
        self.init(wrappedValue: initialValue, reset: reset)
    }

    /// The current value.
    public var wrappedValue: Value { current }

    /// What `updating(_:body:)` takes.
    public var projectedValue: GestureState<Value> { self }

    func change(_ body: (inout Value, inout Transaction) -> Void) {
        var (value, transaction) = (current, Transaction())
        body(&value, &transaction)
        withTransaction(transaction) { current = value }
    }

    func reset() {
        change { value, transaction in
            prepareReset(value, &transaction)
            value = initialValue
        }
    }
}

extension GestureState where Value: ExpressibleByNilLiteral {
    /// State that starts as `nil`, and returns under a transaction.
    public init(resetTransaction: Transaction = Transaction()) {
        self.init(wrappedValue: nil, resetTransaction: resetTransaction)
    }

    /// State that starts as `nil`, and whose return is made under a transaction that `reset` may change.
    public init(reset: @escaping (Value, inout Transaction) -> Void) { self.init(wrappedValue: nil, reset: reset) }
}

extension GestureState: Sendable where Value: Sendable {}
