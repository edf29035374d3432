import SheenViews

/// A value that restores a window's state on the next run. It takes the same types as `AppStorage`.
@propertyWrapper
public struct SceneStorage<Value>: DynamicProperty {
    /// Keeps these keys apart from the app's own.
    private static var prefix: String { "SceneStorage." }

    private var storage: AppStorage<Value>

    /// A value that is `wrappedValue` until one is stored.
    public init(wrappedValue: Value, _ key: String) where Value: _StorableValue {
        storage = AppStorage(wrappedValue: wrappedValue, Self.prefix + key, store: .standard)
    }

    /// A value that is stored as its raw value.
    @_disfavoredOverload
    public init(wrappedValue: Value, _ key: String) where Value: RawRepresentable, Value.RawValue: _StorableValue {
        storage = AppStorage(wrappedValue: wrappedValue, Self.prefix + key, store: .standard)
    }

    /// A value that is `nil` while none is stored.
    public init<Wrapped: _StorableValue>(_ key: String) where Value == Wrapped? {
        storage = AppStorage(Self.prefix + key, store: .standard)
    }

    /// A value that is stored as its raw value, and is `nil` while none is stored.
    @_disfavoredOverload
    public init<Wrapped: RawRepresentable>(_ key: String) where Value == Wrapped?, Wrapped.RawValue: _StorableValue {
        storage = AppStorage(Self.prefix + key, store: .standard)
    }

    /// The stored value.
    public var wrappedValue: Value {
        get { storage.wrappedValue }
        nonmutating set { storage.wrappedValue = newValue }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> { storage.projectedValue }
}

extension SceneStorage: Sendable where Value: Sendable {}
