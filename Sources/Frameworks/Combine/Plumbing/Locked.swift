import Foundation

/// A value behind a lock.
///
/// Combine's API carries values between threads without asking that they be `Sendable`, which `Mutex` would not allow.
/// This is the one place where the module vouches for that. Callers never run foreign code inside `withLock`.
final class Locked<Value>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var stored: Value

    init(_ value: Value) { stored = value }

    var value: Value { withLock { $0 } }

    func withLock<Result>(_ body: (inout Value) -> Result) -> Result {
        lock.lock()
        defer { lock.unlock() }
        return body(&stored)
    }

    /// Hands back the old value, so that it is released outside the lock: a `deinit` is foreign code too.
    @discardableResult func exchange(_ value: Value) -> Value {
        withLock { Swift.exchange(&$0, with: value) }
    }
}
