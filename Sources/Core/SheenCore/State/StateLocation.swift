import Foundation
import Synchronization

/// The storage of a `State`. Actions see their own writes at once, while bodies see each in its transaction's pass.
final class StateLocation<Value>: Location, Sendable {
    /// The last write that awaits its pass. More writes in the same batch replace it.
    @MainActor
    private final class Write {
        weak var batch: Graph.Batch?
        var value: Value

        init(_ value: Value, in batch: Graph.Batch) {
            self.value = value
            self.batch = batch
        }
    }

    private let graph: Graph
    private let signal: Signal = Signal()
    private let lock: Mutex<Void> = Mutex(())
    /// Guarded by `lock`.
    private nonisolated(unsafe) var latest: Value
    /// Used only on the main thread.
    private nonisolated(unsafe) var committed: Value
    @MainActor private var pending: Write?
    @MainActor private var wasWritten: Bool = false

    @MainActor init(_ value: Value, graph: Graph) {
        latest = value
        committed = value
        self.graph = graph
    }

    var value: Value {
        MainThread.isCurrent && signal.isRead(during: graph) ? committed : readLatest()
    }

    @MainActor var watched: (value: Value, signal: Signal)? {
        Node.reader == nil || Node.reader?.graph === graph ? (committed, signal) : nil
    }

    /// Kept out of line, so that a body's read does not look up the types that it needs.
    @inline(never)
    private func readLatest() -> Value { lock.withLock { _ in HandedOver(latest) }.value }

    func write(_ value: Value, transaction: Transaction) {
        let (value, transaction) = (HandedOver(value), HandedOver(transaction))
        // The old value is freed outside the lock, because its `deinit` may read the state.
        _ = lock.withLock { _ in HandedOver(exchange(&latest, with: value.value)) }
        MainThread.run { self.enqueue(value.value, transaction: transaction.value) }
    }

    @MainActor private func enqueue(_ value: Value, transaction: Transaction) {
        guard !graph.isClosed, pending != nil || !valuesMatch(committed, value) else { return }
        wasWritten = true
        let batch = graph.batch(for: transaction)
        if let pending, pending.batch === batch {
            pending.value = value
            return
        }
        let write = Write(value, in: batch)
        pending = write
        batch.changes.append { self.commit(write) }
    }

    @MainActor private func commit(_ write: Write) {
        if pending === write { pending = nil }
        guard !valuesMatch(committed, write.value) else { return }
        committed = write.value
        signal.send(in: graph)
    }
}

extension StateLocation: LastingState {
    /// An object can change with no write to the state that holds it.
    var hasChanged: Bool { wasWritten || Value.self is AnyClass }
}

extension StateLocation: ReloadedState {
    /// State that was never written starts as the edited code says.
    @MainActor var saved: Data? { wasWritten ? SavedValue.data(of: committed) : nil }

    @MainActor func restore(_ saved: Data) {
        guard let value = SavedValue.value(Value.self, from: saved) else { return }
        let handed = HandedOver(value)
        lock.withLock { _ in latest = handed.value }
        committed = value
        wasWritten = true
    }
}

extension Signal {
    /// Reads the signal, on the main thread, and tells whether a view of `graph` is being evaluated.
    fileprivate nonisolated func isRead(during graph: Graph) -> Bool {
        MainThread.assume {
            read()
            return Node.reader?.graph === graph
        }
    }
}
