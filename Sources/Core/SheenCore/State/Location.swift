/// Where a binding reads and writes.
package protocol Location<Value>: AnyObject {
    associatedtype Value
    var value: Value { get }
    func write(_ value: Value, transaction: Transaction)
    /// Whether `other` is the same place, although it may be another object.
    func isSamePlace(as other: AnyObject) -> Bool
    /// The value that bodies see, read without coming to depend on it, and the signal that is sent after it has
    /// changed. `nil` if the location has no such signal.
    @MainActor var watched: (value: Value, signal: Signal)? { get }
}

extension Location {
    package func isSamePlace(as other: AnyObject) -> Bool { self === other }
    @MainActor package var watched: (value: Value, signal: Signal)? { nil }
}

final class ClosureLocation<Value>: Location {
    private let get: () -> Value
    private let set: (Value, Transaction) -> Void

    init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
        self.get = get
        self.set = set
    }

    var value: Value { self.get() }

    func write(_ value: Value, transaction: Transaction) {
        withTransaction(transaction) { set(value, transaction) }
    }
}

/// A part of another location's value.
final class ProjectedLocation<Root, Value>: Location {
    private let base: any Location<Root>
    private let keyPath: WritableKeyPath<Root, Value>

    init(base: any Location<Root>, keyPath: WritableKeyPath<Root, Value>) {
        self.base = base
        self.keyPath = keyPath
    }

    var value: Value { base.value[keyPath: keyPath] }

    /// A computed part, or one behind a reference, may depend on more than its base.
    @MainActor var watched: (value: Value, signal: Signal)? {
        guard MemoryLayout<Root>.offset(of: keyPath) != nil else { return nil }
        return base.watched.map { ($0.value[keyPath: keyPath], $0.signal) }
    }

    func write(_ value: Value, transaction: Transaction) {
        var root = base.value
        withTransaction(transaction) { root[keyPath: keyPath] = value }
        base.write(root, transaction: transaction)
    }

    func isSamePlace(as other: AnyObject) -> Bool {
        guard let other = other as? ProjectedLocation else { return false }
        return keyPath == other.keyPath && base.isSamePlace(as: other.base)
    }
}

/// A property of an object.
package final class PropertyLocation<Root, Value>: Location {
    private let object: Root
    private let keyPath: ReferenceWritableKeyPath<Root, Value>

    package init(object: Root, keyPath: ReferenceWritableKeyPath<Root, Value>) {
        self.object = object
        self.keyPath = keyPath
    }

    package var value: Value { object[keyPath: keyPath] }

    package func write(_ value: Value, transaction: Transaction) {
        withTransaction(transaction) { object[keyPath: keyPath] = value }
    }
}

/// A part that may go missing, as an element does when it is removed. It then keeps its last value and takes no writes.
final class OptionalPartLocation<Root, Value>: Location {
    private let base: any Location<Root>
    private let get: (Root) -> Value?
    private let set: (inout Root, Value) -> Void
    private var lastValue: Value

    init(
        base: any Location<Root>, current: Value, get: @escaping (Root) -> Value?,
        set: @escaping (inout Root, Value) -> Void
    ) {
        self.base = base
        self.get = get
        self.set = set
        lastValue = current
    }

    var value: Value {
        if let current = get(base.value) { lastValue = current }
        return lastValue
    }

    func write(_ value: Value, transaction: Transaction) {
        var root = base.value
        guard get(root) != nil else { return }
        set(&root, value)
        base.write(root, transaction: transaction)
    }
}
