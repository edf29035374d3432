import Foundation
import Synchronization

/// Runs the recursive passes on a stack that is known to be deep enough, whatever the caller's is.
final class CompilerThread: Sendable {
    private static let stackBytes: Int = 96 << 20
    /// Starting a thread takes as long as translating a small shader, so one is kept asleep for the next caller.
    private static let spare: Mutex<CompilerThread?> = Mutex(nil)

    private final class Outcome<Value: Sendable>: Sendable {
        let value: Mutex<Value?> = Mutex(nil)
    }

    /// Starting with no job ends the thread.
    private let job: Mutex<(@Sendable () -> Void)?> = Mutex(nil)
    private let start: DispatchSemaphore = DispatchSemaphore(value: 0)
    private let end: DispatchSemaphore = DispatchSemaphore(value: 0)

    static func run<Value: Sendable>(_ work: @escaping @Sendable () -> Value) -> Value {
        let (worker, outcome) = (spare.withLock { $0.take() } ?? CompilerThread(), Outcome<Value>())
        worker.job.withLock {
            $0 = {
                let value = work()
                outcome.value.withLock { $0 = value }
            }
        }
        worker.start.signal()
        worker.end.wait()
        spare.withLock { exchange(&$0, with: worker) }?.start.signal()
        return outcome.value.withLock { $0 } ?? work()
    }

    private init() {
        let thread = Thread { while self.runNextJob() { self.end.signal() } }
        thread.name = "sheen.compiler"
        thread.stackSize = Self.stackBytes
        thread.start()
    }

    private func runNextJob() -> Bool {
        start.wait()
        guard let job = job.withLock({ $0.take() }) else { return false }
        job()
        return true
    }
}
