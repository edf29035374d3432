/// A set of environment keys, one bit each. Past 128 keys they share bits, which costs only extra updates.
struct EnvironmentKeySet {
    fileprivate var bits: UInt128 = 0

    static let all: EnvironmentKeySet = EnvironmentKeySet(bits: .max)

    var isEmpty: Bool { bits == 0 }

    func intersects(_ other: EnvironmentKeySet) -> Bool { bits & other.bits != 0 }

    func union(_ other: EnvironmentKeySet) -> EnvironmentKeySet { EnvironmentKeySet(bits: bits | other.bits) }
}

/// Notes which keys the node under evaluation reads.
final class EnvironmentKeyRecorder {
    var keys: EnvironmentKeySet = EnvironmentKeySet()
    /// Searched in order: a graph reads few keys, and comparing them is cheaper than hashing.
    private var known: [ObjectIdentifier] = []

    func record(_ key: ObjectIdentifier) {
        // An environment that the app has kept may be read from anywhere.
        guard MainThread.isCurrent else { return }
        keys.bits |= bit(for: key)
    }

    func set(of keys: [ObjectIdentifier]) -> EnvironmentKeySet {
        EnvironmentKeySet(bits: keys.reduce(0) { $0 | bit(for: $1) })
    }

    /// `set` without `keys`, unless another key may share a bit with them.
    func removing(_ keys: [ObjectIdentifier], from set: EnvironmentKeySet) -> EnvironmentKeySet {
        guard !set.isEmpty else { return set }
        let removed: EnvironmentKeySet = self.set(of: keys)
        return known.count > 128 ? set : EnvironmentKeySet(bits: set.bits & ~removed.bits)
    }

    private func bit(for key: ObjectIdentifier) -> UInt128 {
        if let index = known.firstIndex(of: key) { return 1 << UInt128(index % 128) }
        known.append(key)
        return bit(for: key)
    }
}
