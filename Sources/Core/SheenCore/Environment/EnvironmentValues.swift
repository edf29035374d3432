/// Names a value in the environment, and gives its default.
public protocol EnvironmentKey {
    associatedtype Value
    /// The value where no view above has set one.
    static var defaultValue: Value { get }
}

/// Values that flow down the view tree.
public struct EnvironmentValues {
    /// A link in an immutable list, newest first, whose tail is shared with the environment above.
    class Entry {
        let key: ObjectIdentifier
        let next: Entry?
        @MainActor var memos: [EnvironmentMemo] = []

        init(key: ObjectIdentifier, next: Entry?) {
            self.key = key
            self.next = next
        }

        @MainActor func matches(_ other: Entry) -> Bool { false }
    }

    private(set) var head: Entry?
    var recorder: EnvironmentKeyRecorder?

    /// An environment in which every key has its default.
    public init() {}

    /// The value of a key. A body that reads it runs again when it changes.
    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get {
            let id = ObjectIdentifier(key)
            recorder?.record(id)
            guard let entry = entry(for: id) else { return Key.defaultValue }
            return unsafeDowncast(entry, to: TypedEntry<Key.Value>.self).value
        }
        set { head = TypedEntry(key: ObjectIdentifier(key), value: newValue, next: head) }
    }

    func entry(for key: ObjectIdentifier) -> Entry? {
        var entry = head
        while let current = entry, current.key != key { entry = current.next }
        return entry
    }

    /// The keys that have been set since the list was `base`.
    func keys(setSince base: Entry?) -> [ObjectIdentifier] {
        var keys: [ObjectIdentifier] = []
        var entry = head
        while let current = entry, current !== base {
            keys.append(current.key)
            entry = current.next
        }
        return keys
    }

    /// Those of `keys` whose values differ in `other`.
    @MainActor func keys(among keys: [ObjectIdentifier], differingIn other: EnvironmentValues) -> [ObjectIdentifier] {
        keys.filter { key in
            guard let mine = entry(for: key), let theirs = other.entry(for: key) else { return true }
            return mine !== theirs && !mine.matches(theirs)
        }
    }
}

private final class TypedEntry<Value>: EnvironmentValues.Entry {
    let value: Value

    init(key: ObjectIdentifier, value: Value, next: EnvironmentValues.Entry?) {
        self.value = value
        super.init(key: key, next: next)
    }

    @MainActor override func matches(_ other: EnvironmentValues.Entry) -> Bool {
        valuesMatch(value, unsafeDowncast(other, to: TypedEntry.self).value)
    }
}
