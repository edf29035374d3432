import Glibc
import SheenSupport
import Synchronization

/// Turns Ctrl-C, and a request to terminate, into an error, so that unfinished files are cleared away.
enum Interruption {
    private struct Interrupted: Error {}

    private static let received: Atomic<Int32> = Atomic(0)

    /// Runs `work`, which calls ``check()`` now and then. A second signal ends the program at once.
    static func watch(_ work: () throws -> Void) throws {
        // A signal that is ignored stays so, which is how `nohup` keeps a program running.
        let signals = [SIGINT, SIGTERM, SIGHUP].filter { !isIgnored($0) }
        // Reading the flag sets it up, which a signal handler could not safely do.
        try check()
        let earlier = signals.map { number in
            signal(number) { number in
                Interruption.received.store(number, ordering: .relaxed)
                signal(number, SIG_DFL)
            }
        }
        defer { for (number, handler) in zip(signals, earlier) { signal(number, handler) } }
        do {
            try work()
        } catch is Interrupted {
            Log.writeToStandardError("sheen: interrupted; nothing was written")
            throw ExitStatus(code: 128 + received.load(ordering: .relaxed))
        }
    }

    static func check() throws {
        if received.load(ordering: .relaxed) != 0 { throw Interrupted() }
    }

    private static func isIgnored(_ number: Int32) -> Bool {
        var action = sigaction()
        sigaction(number, nil, &action)
        return unsafeBitCast(action.__sigaction_handler, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
    }
}
