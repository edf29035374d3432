import Synchronization

/// The one thread that calls OpenGL for a device. Jobs run in the order that they were given.
final class GLThread: Sendable {
    typealias Job = @Sendable (GLContext) -> Void

    private static let name: String = "sheen.gl"

    /// `nil` ends the thread.
    private let jobs: Mutex<[Job?]> = Mutex([])
    /// The thread that is ending the program, or 0.
    private let exitingThread: Atomic<pthread_t> = Atomic(0)
    private let jobCount: DispatchSemaphore = DispatchSemaphore(value: 0)
    private let end: DispatchSemaphore = DispatchSemaphore(value: 0)

    static func start(_ request: DeviceRequest) throws -> (GLThread, Capabilities) {
        let queue = GLThread()
        let reply = Reply<Capabilities>()
        let thread = Thread {
            do {
                let context = try GLContext.open(request)
                reply.send(.success(context.capabilities))
                queue.serve(context)
            } catch {
                reply.send(.failure(error))
            }
            queue.end.signal()
        }
        thread.name = name
        // Drivers' shader compilers recurse deeply.
        thread.stackSize = 32 << 20
        thread.start()
        return (queue, try reply.wait().get())
    }

    func async(_ job: @escaping Job) { add(job) }

    /// Waits until the context is gone, since the driver's exit handlers may be about to free what it uses.
    func stop() {
        add(nil)
        if Thread.current.name != Self.name { end.wait() }
    }

    /// Leaves the driver idle. From now on only the calling thread, which is ending the program, can give it work.
    func finishForExit() throws {
        jobs.withLock { _ in exitingThread.store(pthread_self(), ordering: .relaxed) }
        if Thread.current.name != Self.name { try sync { $0.finish() } }
    }

    /// Runs `work` after all earlier jobs, and waits for it.
    func sync<Value: Sendable>(_ work: @escaping (GLContext) throws -> Value) throws -> Value {
        // The caller is blocked for as long as the other thread uses what `work` captures.
        nonisolated(unsafe) let work = work
        let reply = Reply<Value>()
        add { context in reply.send(Result { try work(context) }) }
        return try reply.wait().get()
    }

    private func add(_ job: Job?) {
        jobs.withLock { jobs in
            let exiting: pthread_t = exitingThread.load(ordering: .relaxed)
            guard exiting == 0 || exiting == pthread_self() else { return }
            jobs.append(job)
            jobCount.signal()
        }
    }

    private func serve(_ context: GLContext) {
        var batch: [Job?] = []
        while runNextJob(of: &batch, in: context) { context.reportFinishedWork(waiting: false) }
        context.finish()
    }

    /// `batch` holds the jobs that have been taken over, last first.
    private func runNextJob(of batch: inout [Job?], in context: GLContext) -> Bool {
        // While the GPU is busy, watch both it and the jobs; after that, sleep.
        while jobCount.wait(timeout: context.hasUnfinishedWork ? .now() : .distantFuture) == .timedOut {
            context.reportFinishedWork(waiting: true)
        }
        if batch.isEmpty { batch = jobs.withLock { exchange(&$0, with: []) }.reversed() }
        guard let job = batch.removeLast() else { return false }
        job(context)
        return true
    }
}

/// Carries one result to a thread that waits for it.
private final class Reply<Value: Sendable>: Sendable {
    private let result: Mutex<Result<Value, any Error>> = Mutex(.failure(CancellationError()))
    private let arrival: DispatchSemaphore = DispatchSemaphore(value: 0)

    func send(_ value: Result<Value, any Error>) {
        result.withLock { $0 = value }
        arrival.signal()
    }

    func wait() -> Result<Value, any Error> {
        arrival.wait()
        return result.withLock { $0 }
    }
}
