/// Names a value that a view gives its container.
public protocol ContainerValueKey {
    associatedtype Value

    /// The value of a view that sets none.
    static var defaultValue: Value { get }
}

/// The values that a view gives its container.
public struct ContainerValues {
    fileprivate let box: Box
    fileprivate var values: [ObjectIdentifier: Any] = [:]

    /// The value of a key.
    public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = .some(newValue) }
    }

    /// The view's tag, if it is of this type.
    @MainActor @preconcurrency public func tag<Value: Hashable>(for type: Value.Type) -> Value? { box.tag(as: type) }

    /// Whether the view has this tag.
    @MainActor @preconcurrency public func hasTag<Value: Hashable>(_ tag: Value) -> Bool {
        self.tag(for: Value.self) == tag
    }
}

enum ContainerValueWriter: ViewTraitKey {
    static var defaultValue: (inout ContainerValues) -> Void { { _ in } }
}

extension Subview {
    /// The values that the view gives its container.
    @MainActor @preconcurrency public var containerValues: ContainerValues {
        var values = ContainerValues(box: box)
        for layer in sequence(first: box, next: { $0.wrapped }).reversed() {
            (layer as? ElementBox<TraitModifier<ContainerValueWriter>>)?.element.value(&values)
        }
        return values
    }
}

extension View {
    /// Sets a value that the view's container can read.
    public func containerValue<Value>(_ keyPath: WritableKeyPath<ContainerValues, Value>, _ value: Value) -> some View {
        trait(ContainerValueWriter.self) { $0[keyPath: keyPath] = value }
    }
}
