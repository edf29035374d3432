import SheenViews
import Synchronization

/// One key of one store, shared by all the properties that name it. Bodies that read it follow it.
final class StoredKey: Sendable {
    private struct Entry {
        weak var key: StoredKey?
    }

    /// By name.
    private static let all: Mutex<[String: [Entry]]> = Mutex([:])

    nonisolated(unsafe) let store: UserDefaults
    private let name: String
    private let readers: Signal = Signal()
    /// What the readers were last told of; `nil` before the first write.
    private let announced: Mutex<Setting??> = Mutex(nil)

    private init(_ name: String, in store: UserDefaults) {
        self.store = store
        self.name = name
    }

    static func named(_ name: String, in store: UserDefaults) -> StoredKey {
        let store = HandedOver(store)
        return all.withLock { all in
            let live: [StoredKey] = all[name]?.compactMap(\.key) ?? []
            if let known = live.first(where: { $0.store === store.value }) { return known }
            let made = StoredKey(name, in: store.value)
            all[name] = (live + [made]).map(Entry.init)
            return made
        }
    }

    /// Updates the readers of these keys, in each store where the value has changed.
    static func refresh(_ names: [String]) {
        for key in all.withLock({ all in names.flatMap { all[$0]?.compactMap(\.key) ?? [] } }) { key.refresh() }
    }

    var object: Any? {
        get {
            if MainThread.isCurrent { MainThread.assume { readers.read() } }
            return store.object(forKey: name)
        }
        set {
            store.set(newValue, forKey: name)
            // A subclass of `UserDefaults` tells nobody.
            refresh()
        }
    }

    private func refresh() {
        let current = Setting(object: store.object(forKey: name))
        guard announced.withLock({ exchange(&$0, with: current) }) != .some(current) else { return }
        MainThread.run { [readers] in readers.send() }
    }
}
