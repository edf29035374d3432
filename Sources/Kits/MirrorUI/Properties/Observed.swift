import Foundation
import Observation

/// A value that any thread may read and write, and that the views which read it follow.
final class Observed<Value>: Observable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private let lock: NSLock = NSLock()
    private var stored: Value

    init(_ value: Value) {
        stored = value
    }

    var value: Value {
        get {
            registrar.access(self, keyPath: \.value)
            return lock.withLock { stored }
        }
        set { update { $0 = newValue } }
    }

    /// Observers hear afterwards, so that one on another thread cannot read the old value and miss the new.
    @discardableResult
    func update<Result>(_ change: (inout Value) -> Result) -> Result {
        let (previous, result) = lock.withLock { (stored, change(&stored)) }
        registrar.withMutation(of: self, keyPath: \.value) {}
        // The old value's `deinit` may read this one, so it must not run under the lock.
        return withExtendedLifetime(previous) { result }
    }
}
