import SheenViews
import Synchronization

/// A value of one window's own, which restores its state on the next run. It takes the same types as `AppStorage`.
@propertyWrapper
public struct SceneStorage<Value>: DynamicProperty {
    private var storage: AppStorage<Value>

    /// A value that is `wrappedValue` until one is stored.
    public init(wrappedValue: Value, _ key: String) where Value: _StorableValue {
        storage = AppStorage(wrappedValue: wrappedValue, SceneStores.prefix + key, store: SceneStores.first)
    }

    /// A value that is stored as its raw value.
    @_disfavoredOverload
    public init(wrappedValue: Value, _ key: String) where Value: RawRepresentable, Value.RawValue: _StorableValue {
        storage = AppStorage(wrappedValue: wrappedValue, SceneStores.prefix + key, store: SceneStores.first)
    }

    /// A value that is `nil` while none is stored.
    public init<Wrapped: _StorableValue>(_ key: String) where Value == Wrapped? {
        storage = AppStorage(SceneStores.prefix + key, store: SceneStores.first)
    }

    /// A value that is stored as its raw value, and is `nil` while none is stored.
    @_disfavoredOverload
    public init<Wrapped: RawRepresentable>(_ key: String) where Value == Wrapped?, Wrapped.RawValue: _StorableValue {
        storage = AppStorage(SceneStores.prefix + key, store: SceneStores.first)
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

extension SceneStorage: GraphProperty, CustomMatching {
    @MainActor package mutating func install(_ slot: inout AnyObject?, in node: Node) {
        storage.move(to: SceneStores.store(of: node.environment.sceneName), slot: &slot)
    }

    @MainActor package func matches(_ other: SceneStorage) -> Bool { storage.matches(other.storage) }
}

/// Each window keeps its values in a suite of its own.
enum SceneStores {
    /// Begins the names of those suites, and of their keys, which keeps them apart from registered defaults.
    static let prefix: String = "SceneStorage."

    private static let stores: Mutex<[String: HandedOver<UserDefaults>]> = Mutex([:])

    static var first: UserDefaults { store(of: Persistence.firstScene) }

    static func store(of scene: String) -> UserDefaults {
        stores.withLock { stores in
            let store = stores[scene] ?? HandedOver(UserDefaults(suiteName: prefix + scene) ?? .standard)
            stores[scene] = store
            return store
        }.value
    }
}

extension EnvironmentValues {
    private enum SceneNameKey: EnvironmentKey {
        static var defaultValue: String { Persistence.firstScene }
    }

    /// Tells a window's `SceneStorage` from that of others.
    package var sceneName: String {
        get { self[SceneNameKey.self] }
        set { self[SceneNameKey.self] = newValue }
    }
}
