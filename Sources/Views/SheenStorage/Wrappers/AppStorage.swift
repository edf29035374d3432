import Combine
import SheenViews

/// A value in `UserDefaults`. Views that read it are updated when it changes, and it outlasts the program.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty {
    private nonisolated(unsafe) var location: StoredLocation<Value>
    private let usesDefaultStore: Bool

    private init(
        _ key: String, store: UserDefaults?, fallback: Value, read: @escaping (Any) -> Value?,
        write: @escaping (Value) -> Any?
    ) {
        location = StoredLocation(name: key, store: store ?? .standard, fallback: fallback, read: read, write: write)
        usesDefaultStore = store == nil
    }

    /// A `Bool`, `Int`, `Double`, `String`, `URL`, `Data` or `Date`, which is `wrappedValue` until one is stored.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value: _StorableValue {
        self.init(key, store: store, fallback: wrappedValue, read: Value.init(_stored:), write: { $0._stored })
    }

    /// A value that is stored as its raw value.
    @_disfavoredOverload
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
    where Value: RawRepresentable, Value.RawValue: _StorableValue {
        self.init(
            key, store: store, fallback: wrappedValue, read: Value.init(storedRawValue:), write: { $0.rawValue._stored }
        )
    }

    /// A value that is `nil` while none is stored.
    public init<Wrapped: _StorableValue>(_ key: String, store: UserDefaults? = nil) where Value == Wrapped? {
        self.init(key, store: store, fallback: nil, read: { Wrapped(_stored: $0) }, write: { $0?._stored })
    }

    /// A value that is stored as its raw value, and is `nil` while none is stored.
    @_disfavoredOverload
    public init<Wrapped: RawRepresentable>(_ key: String, store: UserDefaults? = nil)
    where Value == Wrapped?, Wrapped.RawValue: _StorableValue {
        self.init(
            key, store: store, fallback: nil, read: { Wrapped(storedRawValue: $0) }, write: { $0?.rawValue._stored })
    }

    /// The stored value.
    public var wrappedValue: Value {
        get { location.value }
        nonmutating set { projectedValue.wrappedValue = newValue }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> { Binding(location) }

    /// The compiler's way to the value in a class. An `ObservableObject` announces a change as for `@Published`.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
        storage path: ReferenceWritableKeyPath<Owner, AppStorage<Value>>
    ) -> Value {
        get { owner[keyPath: path].wrappedValue }
        set {
            (owner as? any ObservableObject)?.announceChange()
            owner[keyPath: path].projectedValue.wrappedValue = newValue
        }
    }

    /// The node's `slot` keeps the key alive, since this copy of the view lasts only while its body runs.
    mutating func move(to store: UserDefaults, slot: inout AnyObject?) {
        location = location.moved(to: store)
        slot = location
    }
}

extension AppStorage: Sendable where Value: Sendable {}

extension AppStorage: GraphProperty, CustomMatching {
    @MainActor package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        if usesDefaultStore { move(to: node.environment.defaultAppStorage, slot: &slot) }
    }

    @MainActor package func matches(_ other: AppStorage) -> Bool {
        location.isSamePlace(as: other.location) && valuesMatch(location.fallback, other.location.fallback)
    }
}

private final class StoredLocation<Value>: Location {
    let fallback: Value
    private let name: String
    private let key: StoredKey
    private let read: (Any) -> Value?
    private let encode: (Value) -> Any?

    init(
        name: String, store: UserDefaults, fallback: Value, read: @escaping (Any) -> Value?,
        write: @escaping (Value) -> Any?
    ) {
        (self.name, self.fallback, self.read, encode) = (name, fallback, read, write)
        key = StoredKey.named(name, in: store)
    }

    var value: Value { key.object.flatMap(read) ?? fallback }

    func write(_ value: Value, transaction: Transaction) {
        withTransaction(transaction) { key.object = encode(value) }
    }

    func isSamePlace(as other: AnyObject) -> Bool { (other as? StoredLocation)?.key === key }

    func moved(to store: UserDefaults) -> StoredLocation {
        if store === key.store { return self }
        return StoredLocation(name: name, store: store, fallback: fallback, read: read, write: encode)
    }
}

extension ObservableObject {
    fileprivate func announceChange() { (objectWillChange as? ObservableObjectPublisher)?.send() }
}

extension RawRepresentable where RawValue: _StorableValue {
    fileprivate init?(storedRawValue object: Any) {
        guard let raw = RawValue(_stored: object) else { return nil }
        self.init(rawValue: raw)
    }
}

extension EnvironmentValues {
    private enum StoreKey: EnvironmentKey {
        static var defaultValue: UserDefaults { .standard }
    }

    fileprivate var defaultAppStorage: UserDefaults {
        get { self[StoreKey.self] }
        set { self[StoreKey.self] = newValue }
    }
}

extension View {
    /// Sets the store of the `AppStorage` properties in this view that name none.
    public func defaultAppStorage(_ store: UserDefaults) -> some View { environment(\.defaultAppStorage, store) }
}
