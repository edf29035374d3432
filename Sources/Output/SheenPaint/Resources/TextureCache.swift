/// Textures that were made from an object. An entry goes with its object, or when the budget needs its room.
struct TextureCache<Key: Hashable, Value> {
    private struct Entry {
        weak var owner: AnyObject?
        var value: Value
        var byteCount: Int
        var lastUsed: Int
    }

    private struct Slot: Hashable {
        var owner: ObjectIdentifier
        var key: Key
    }

    /// In bytes. What the latest frame used stays even beyond it.
    private let budget: Int
    private var entries: [Slot: Entry] = [:]
    private var frame: Int = 0

    init(budget: Int) {
        self.budget = budget
    }

    var count: Int { entries.count }
    var byteCount: Int { entries.values.reduce(0) { $0 + $1.byteCount } }

    mutating func value(of owner: AnyObject, _ key: Key) -> Value? {
        let slot = Slot(owner: ObjectIdentifier(owner), key: key)
        guard let index = entries.index(forKey: slot), entries.values[index].owner === owner else { return nil }
        entries.values[index].lastUsed = frame
        return entries.values[index].value
    }

    /// Of an object's values under all keys, the one that was used last.
    mutating func latestValue(of owner: AnyObject) -> Value? {
        let own = entries.lazy.filter { $0.key.owner == ObjectIdentifier(owner) }
        return own.max { $0.value.lastUsed < $1.value.lastUsed }.flatMap { value(of: owner, $0.key.key) }
    }

    mutating func store(_ value: Value, byteCount: Int, of owner: AnyObject, _ key: Key) {
        entries[Slot(owner: ObjectIdentifier(owner), key: key)] = Entry(
            owner: owner, value: value, byteCount: byteCount, lastUsed: frame)
    }

    mutating func removeAll() { entries.removeAll() }

    mutating func endFrame() {
        defer { frame += 1 }
        if entries.values.contains(where: { $0.owner == nil }) { entries = entries.filter { $0.value.owner != nil } }
        var excess: Int = byteCount - budget
        guard excess > 0 else { return }
        for (slot, entry) in entries.sorted(by: { $0.value.lastUsed < $1.value.lastUsed }) {
            guard excess > 0, entry.lastUsed < frame else { return }
            entries[slot] = nil
            excess -= entry.byteCount
        }
    }
}
