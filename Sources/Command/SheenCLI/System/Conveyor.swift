import Dispatch
import Synchronization

/// Runs jobs on other threads, a few at a time, and hands back their results in the order that they were added.
struct Conveyor<Value: Sendable> {
    private final class Job: Sendable {
        let result: Mutex<Result<Value, any Error>?> = Mutex(nil)
        let end: DispatchSemaphore = DispatchSemaphore(value: 0)
    }

    private let width: Int
    private var jobs: [Job] = []

    /// With a `width` of 1, each job starts only after the one before it has ended.
    init(width: Int) {
        self.width = max(1, width)
    }

    /// If the conveyor is full, first waits for the oldest job, and returns its result.
    mutating func add(_ work: @escaping @Sendable () throws -> Value) throws -> Value? {
        let (oldest, job) = (jobs.count < width ? nil : try next(), Job())
        jobs.append(job)
        DispatchQueue.global().async {
            let result = Result(catching: work)
            job.result.withLock { $0 = result }
            job.end.signal()
        }
        return oldest
    }

    /// Waits for the oldest job; `nil` if none is left.
    mutating func next() throws -> Value? {
        guard !jobs.isEmpty else { return nil }
        let job = jobs.removeFirst()
        job.end.wait()
        return try job.result.withLock { $0 }?.get()
    }
}
