/// Read and write access to a value that something else owns.
@propertyWrapper
@dynamicMemberLookup
public struct Binding<Value>: DynamicProperty {
    nonisolated(unsafe) let location: any Location<Value>
    /// The transaction that writes through this binding are made in.
    public nonisolated(unsafe) var transaction: Transaction = Transaction()

    package init(_ location: any Location<Value>, transaction: Transaction = Transaction()) {
        self.location = location
        self.transaction = transaction
    }

    /// A binding that reads and writes through closures.
    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.init(get: get, set: { value, _ in set(value) })
    }

    /// A binding that reads and writes through closures, and learns each write's transaction.
    public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
        self.init(ClosureLocation(get: get, set: set))
    }

    /// Lets a closure take `$name` as its parameter.
    public init(projectedValue: Binding<Value>) {
        self = projectedValue
    }

    /// A binding to the wrapped value, or `nil` while there is none.
    public init?(_ base: Binding<Value?>) {
        guard let current = base.wrappedValue else { return nil }
        let location = OptionalPartLocation(base: base.location, current: current, get: { $0 }, set: { $0 = $1 })
        self.init(location, transaction: base.transaction)
    }

    /// A binding that makes `base` optional, and drops writes of `nil`.
    public init<Wrapped>(_ base: Binding<Wrapped>) where Value == Wrapped? {
        self.init(get: { base.wrappedValue }, set: { if let value = $0 { base.wrappedValue = value } })
    }

    /// A binding whose value never changes.
    public static func constant(_ value: Value) -> Binding<Value> {
        Binding(get: { value }, set: { _ in })
    }

    /// The value.
    public var wrappedValue: Value {
        get { location.value }
        nonmutating set { location.write(newValue, transaction: transaction.isPlain ? .current : transaction) }
    }

    /// The binding itself.
    public var projectedValue: Binding<Value> { self }

    /// A binding to a part of the value.
    public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
        Binding<Subject>(ProjectedLocation(base: location, keyPath: keyPath), transaction: transaction)
    }

    /// A binding whose writes are made in `transaction`.
    public func transaction(_ transaction: Transaction) -> Binding<Value> {
        Binding(location, transaction: transaction)
    }

    /// A binding whose writes are animated.
    public func animation(_ animation: Animation? = .default) -> Binding<Value> {
        var result = self
        result.transaction.animation = animation
        return result
    }
}

extension Binding: Sendable where Value: Sendable {}

extension Binding: CustomMatching {
    @MainActor package func matches(_ other: Binding) -> Bool {
        location.isSamePlace(as: other.location) && transaction.merges(with: other.transaction)
    }
}

extension Binding: Identifiable where Value: Identifiable {
    public var id: Value.ID { wrappedValue.id }
}

extension Binding: Sequence, Collection where Value: MutableCollection {
    public typealias Element = Binding<Value.Element>
    public typealias Index = Value.Index

    public var startIndex: Value.Index { wrappedValue.startIndex }
    public var endIndex: Value.Index { wrappedValue.endIndex }

    public func index(after index: Value.Index) -> Value.Index { wrappedValue.index(after: index) }

    public func index(_ index: Value.Index, offsetBy distance: Int) -> Value.Index {
        wrappedValue.index(index, offsetBy: distance)
    }

    public func distance(from start: Value.Index, to end: Value.Index) -> Int {
        wrappedValue.distance(from: start, to: end)
    }

    public subscript(position: Value.Index) -> Binding<Value.Element> {
        func holdsPosition(_ all: Value) -> Bool { all.startIndex <= position && position < all.endIndex }
        let location = OptionalPartLocation(
            base: location, current: wrappedValue[position], get: { holdsPosition($0) ? $0[position] : nil },
            set: { all, element in if holdsPosition(all) { all[position] = element } })
        return Binding<Value.Element>(location, transaction: transaction)
    }
}

extension Binding: BidirectionalCollection where Value: BidirectionalCollection & MutableCollection {
    public func index(before index: Value.Index) -> Value.Index { wrappedValue.index(before: index) }
}

extension Binding: RandomAccessCollection where Value: RandomAccessCollection & MutableCollection {}
