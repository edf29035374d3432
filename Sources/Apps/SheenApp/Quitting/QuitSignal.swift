import Foundation
import SheenStorage
import SheenWindow
import Synchronization

/// Turns a request to terminate, Ctrl-C and the loss of the terminal into a ``Shutdown``.
///
/// A thread of its own waits for them, so the program ends in time whatever the main thread is doing.
enum QuitSignal {
    /// `timeout` and others signal a program and then its group, which is one request and not two.
    private static let echoTime: Double = 0.1

    private static let received: Atomic<Int32> = Atomic(0)
    /// Of the ways to wake a thread, this is one that a signal handler may use.
    private nonisolated(unsafe) static let arrival: UnsafeMutablePointer<sem_t> = .allocate(capacity: 1)
    @MainActor private static var isWatching: Bool = false

    @MainActor static func watch() {
        guard !exchange(&isWatching, with: true) else { return }
        // Statics are set up by their first use, which a signal handler could not safely be.
        sem_init(arrival, 0, 0)
        received.store(0, ordering: .relaxed)
        // A signal that is ignored, as under `nohup`, or that the app handles itself, stays so.
        let signals: [Int32] = [SIGTERM, SIGINT, SIGHUP].filter(hasDefaultAction)
        for number in signals { signal(number, handler) }
        Thread.detachNewThread { supervise(signals) }
    }

    /// Ends the program by the signal that asked it to, if one has, so that a shell or a service manager can tell.
    static func passOn() {
        guard received.load(ordering: .relaxed) != 0 else { return }
        fflush(nil)
        end()
    }

    private static let handler: @convention(c) @Sendable (Int32) -> Void = { number in
        QuitSignal.received.store(number, ordering: .relaxed)
        sem_post(QuitSignal.arrival)
    }

    private static func supervise(_ signals: [Int32]) {
        while sem_wait(arrival) != 0 {}
        DispatchQueue.main.async { EventLoop.stop() }
        Thread.sleep(forTimeInterval: echoTime)
        for number in signals { signal(number, SIG_DFL) }
        // The second is for the handlers that run when the time is up.
        Thread.sleep(forTimeInterval: Shutdown.timeLimit + 1)
        Persistence.save()
        end()
    }

    private static func end() -> Never {
        let number: Int32 = received.load(ordering: .relaxed)
        signal(number, SIG_DFL)
        kill(getpid(), number)
        // The first process of a container cannot be killed by its own signal.
        _exit(128 + number)
    }

    private static func hasDefaultAction(_ number: Int32) -> Bool {
        var action = sigaction()
        sigaction(number, nil, &action)
        return unsafeBitCast(action.__sigaction_handler, to: Int.self) == 0
    }
}
