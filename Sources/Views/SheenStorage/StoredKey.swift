import SheenViews
import Synchronization

/// One key of one store, shared by all the properties that name it. Bodies that read it follow it.
final class StoredKey: Sendable {
    private struct Name: Hashable {
        let store: ObjectIdentifier
        let key: String
    }

    private struct Entry {
        weak var key: StoredKey?
    }

    private static let all: Mutex<[Name: Entry]> = Mutex([:])

    private nonisolated(unsafe) let store: UserDefaults
    private let key: String
    private let readers: Signal = Signal()
    /// What the readers were last told of.
    private let announced: Mutex<Setting?>

    private init(_ key: String, in store: UserDefaults) {
        self.store = store
        self.key = key
        announced = Mutex(Setting(object: store.object(forKey: key)))
    }

    static func named(_ key: String, in store: UserDefaults) -> StoredKey {
        let (name, store) = (Name(store: ObjectIdentifier(store), key: key), HandedOver(store))
        return all.withLock { all in
            let shared = all[name]?.key ?? StoredKey(key, in: store.value)
            all[name] = Entry(key: shared)
            return shared
        }
    }

    static func refreshAll() {
        let live = all.withLock { all in
            all = all.filter { $0.value.key != nil }
            return all.values.compactMap(\.key)
        }
        for key in live { key.refresh() }
    }

    var object: Any? {
        get {
            if MainThread.isCurrent { MainThread.assume { readers.read() } }
            return store.object(forKey: key)
        }
        set {
            if let newValue { store.set(newValue, forKey: key) } else { store.removeObject(forKey: key) }
            if store === UserDefaults.standard { Persistence.scheduleSave() } else { _ = store.synchronize() }
            // Another object may stand for the same suite.
            Self.refreshAll()
        }
    }

    private func refresh() {
        let current = Setting(object: store.object(forKey: key))
        guard announced.withLock({ exchange(&$0, with: current) }) != current else { return }
        MainThread.run { [readers] in readers.send() }
    }
}
