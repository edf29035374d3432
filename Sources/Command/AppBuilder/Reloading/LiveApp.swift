import AppInterface
import Foundation
import SheenSupport
import Synchronization

/// A program that runs in a window and takes ``ReloadCommand``s. Requests to end this process are passed on to it.
final class LiveApp {
    /// One that takes longer is taken to hang.
    private static let patience: Double = 20
    private static let current: Atomic<pid_t> = Atomic(0)
    private static let signalled: Atomic<Bool> = Atomic(false)

    private let id: pid_t
    private let channel: RemoteChannel
    private(set) var canvas: CanvasSettings
    private(set) var isReady: Bool = false
    /// As `waitpid` gives it, once the program has ended.
    private(set) var ending: Int32?

    /// Whether this process has been asked to end, and has passed that on.
    static var wasAskedToEnd: Bool { signalled.load(ordering: .relaxed) }

    init(
        _ build: LiveBuild, environment: [String: String], errors: Int32, device: DeviceChoice, canvas: CanvasSettings,
        saved: Data?
    ) throws {
        self.canvas = canvas
        let theirs: Int32
        (channel, theirs) = try RemoteChannel.pair()
        defer { close(theirs) }
        id = try Subprocess.spawn(
            [build.program], descriptors: [STDIN_FILENO, STDOUT_FILENO, errors, theirs], environment: environment)
        Self.current.store(id, ordering: .relaxed)
        Self.passOnSignals()
        try channel.send(ReloadCommand.start(device: device, canvas: canvas, patches: build.patches, saved: saved))
    }

    /// The exit status, or 128 plus the signal that has ended it.
    var status: Int32? { ending.map { $0 & 0x7F == 0 ? $0 >> 8 & 0xFF : 128 + $0 & 0x7F } }

    var hasCrashed: Bool {
        ending.map { [SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV].contains($0 & 0x7F) } == true
    }

    /// Takes in what the program says within some seconds, and returns any answer.
    @discardableResult
    func listen(for seconds: Double) throws -> (failure: String?, saved: Data?)? {
        guard ending == nil else {
            usleep(UInt32(seconds * 1e6))
            return nil
        }
        guard channel.hasMessage(within: seconds) else { return nil }
        switch try channel.receive(ReloadEvent.self) {
        case .ready: isReady = true
        case .canvas(let settings): canvas = settings
        case .answer(let failure, let saved): return (failure, saved)
        case nil: reap()
        }
        return nil
    }

    /// Returns once its window is open, or it has ended, or it seems to hang.
    func waitUntilReady() throws {
        let deadline: ContinuousClock.Instant = .now + .seconds(Self.patience)
        while ending == nil, !isReady, .now < deadline { try listen(for: 0.5) }
    }

    /// Returns what the program has saved, if that is what it was asked for.
    @discardableResult
    func perform(_ command: ReloadCommand) throws -> Data? {
        try channel.send(command)
        let deadline: ContinuousClock.Instant = .now + .seconds(Self.patience)
        while ending == nil, .now < deadline {
            guard let answer = try listen(for: 0.5) else { continue }
            if let failure = answer.failure { throw NeedsRestart(failure) }
            return answer.saved
        }
        guard ending == nil else { throw NeedsRestart("the app has stopped") }
        stop()
        throw NeedsRestart("the app does not answer")
    }

    /// Lets the program save its work, and waits until it has ended.
    func stop() {
        guard ending == nil else { return }
        kill(id, SIGTERM)
        reap()
    }

    /// Ends this process as the program has ended, so that a shell or a service manager can tell how.
    func endAlike() -> Never {
        let number: Int32 = (ending ?? 0) & 0x7F
        if number != 0, !hasCrashed {
            signal(number, SIG_DFL)
            kill(getpid(), number)
        }
        exit(status ?? 0)
    }

    private func reap() {
        var status: Int32 = 0
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        Self.current.store(0, ordering: .relaxed)
        ending = status
    }

    private static func passOnSignals() {
        // Reading the flag sets it up, which a signal handler could not safely do.
        _ = wasAskedToEnd
        for number in [SIGINT, SIGTERM, SIGHUP] {
            let former = signal(number) { number in
                LiveApp.signalled.store(true, ordering: .relaxed)
                let id: pid_t = LiveApp.current.load(ordering: .relaxed)
                if id != 0 { kill(id, number) }
            }
            // A signal that is ignored stays so, which is how `nohup` keeps a program running.
            if unsafeBitCast(former, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) { signal(number, SIG_IGN) }
        }
    }
}
