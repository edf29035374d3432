import Synchronization

/// Computes each key's value, or failure, once. Threads wait only for the key that they ask for.
package final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private final class Entry: Sendable {
        let result: Mutex<Result<Value, any Error>?> = Mutex(nil)
    }

    private let entries: Mutex<[Key: Entry]> = Mutex([:])

    package init() {}

    package func value(for key: Key, otherwise compute: () throws -> Value) throws -> Value {
        let entry = entries.withLock { entries in
            if let entry = entries[key] { return entry }
            let entry = Entry()
            entries[key] = entry
            return entry
        }
        return try entry.result.withLock { stored in
            let result = stored ?? Result(catching: compute)
            stored = result
            return result
        }.get()
    }

    package func removeAll() { entries.withLock { $0 = [:] } }
}
