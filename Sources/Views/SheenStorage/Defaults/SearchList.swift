import Foundation
import Synchronization

/// The domains that a suite looks in for a key.
enum SearchList {
    static let registration: Domain = Domain(at: nil)

    /// The suites that each suite has been told to add.
    private static let added: Mutex<[String?: [String]]> = Mutex([:])

    /// In the order of `NSUserDefaults.h`. Each is opened only when it is reached.
    static func domains(of suite: String?) -> some Sequence<Domain> {
        let names: [String?] = [suite] + added.withLock { $0[suite] ?? [] } + [UserDefaults.globalDomain]
        return (0...names.count).lazy.map { $0 < names.count ? Persistence.domain(names[$0]) : registration }
    }

    /// Returns the keys that may now have another value.
    static func add(_ name: String, to suite: String?) -> [String] {
        added.withLock { if !$0[suite, default: []].contains(name) { $0[suite, default: []].append(name) } }
        return Array(Persistence.domain(name).values.keys)
    }

    /// Returns the keys that may now have another value.
    static func remove(_ name: String, from suite: String?) -> [String] {
        added.withLock { $0[suite]?.removeAll { $0 == name } }
        return Array(Persistence.domain(name).values.keys)
    }
}
