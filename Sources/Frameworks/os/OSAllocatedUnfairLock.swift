import Foundation

/// A lock, and the state that it guards. Copies share both.
public struct OSAllocatedUnfairLock<State>: @unchecked Sendable {
    /// Reached only while the lock is held, which is what makes the type safe to share.
    private final class Storage {
        var state: State

        init(_ state: State) { self.state = state }
    }

    private let mutex: NSLock = NSLock()
    private let storage: Storage

    /// Creates a lock around state that need not be `Sendable`.
    public init(uncheckedState initialState: State) { storage = Storage(initialState) }

    /// Creates a lock around `initialState`.
    public init(initialState: State) where State: Sendable { self.init(uncheckedState: initialState) }

    /// Runs `body` with the state, holding the lock.
    public func withLock<R: Sendable>(_ body: @Sendable (inout State) throws -> R) rethrows -> R {
        try withLockUnchecked(body)
    }

    /// Like `withLock`, for closures and results that are not `Sendable`.
    public func withLockUnchecked<R>(_ body: (inout State) throws -> R) rethrows -> R {
        try mutex.withLock { try body(&storage.state) }
    }
}

extension OSAllocatedUnfairLock where State == Void {
    /// Creates a lock that guards no state of its own.
    public init() { self.init(uncheckedState: ()) }

    /// Runs `body`, holding the lock.
    public func withLock<R: Sendable>(_ body: @Sendable () throws -> R) rethrows -> R { try mutex.withLock(body) }

    /// Waits for the lock and takes it.
    public func lock() { mutex.lock() }

    /// Takes the lock if it is free.
    public func lockIfAvailable() -> Bool { mutex.try() }

    /// Gives up the lock.
    public func unlock() { mutex.unlock() }
}
