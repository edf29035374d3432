internal import CSDL
import Foundation
import SheenSupport
import Synchronization

/// Serves windows, main-actor tasks, the main queue and Foundation's timers.
///
/// The main thread sleeps in Foundation's run loop. The display's socket and the next frame's deadline are dispatch
/// sources on the main queue, so nothing polls, and it makes no difference who runs the loop.
@MainActor
package enum EventLoop {
    private static var windows: [Window] = []
    private static var displayWatch: (any DispatchSourceRead)?
    private static var isStopping: Bool = false
    private static var waiters: [CheckedContinuation<Void, Never>] = []
    private static var isTurnQueued: Bool = false
    private static var isInTurn: Bool = false
    private static var lastKeyTime: Double = -.infinity
    private static var alarmTime: Double?

    private static let alarm: any DispatchSourceTimer = {
        let timer = DispatchSource.makeTimerSource(flags: .strict, queue: .main)
        timer.setEventHandler {
            MainActor.assumeIsolated {
                alarmTime = nil
                turn()
            }
        }
        timer.activate()
        return timer
    }()

    private static var now: Double { ProcessInfo.processInfo.systemUptime }

    /// Runs until ``stop()``, or until the last window closes.
    ///
    /// The main queue runs one job at a time. So inside one, as after an `await`, only the `async` form can work,
    /// and this one warns and returns.
    package static func run() {
        isStopping = false
        guard canRunMainQueue() else {
            return Log.warnOnce(
                "the event loop cannot block the main actor after an 'await': start it before the first, or await it")
        }
        while !isStopping { _ = RunLoop.main.run(mode: .default, before: .distantFuture) }
    }

    /// Suspends until ``stop()``, or until the last window closes.
    package static func run() async {
        await withCheckedContinuation { waiters.append($0) }
    }

    package static func stop() {
        isStopping = true
        for waiter in exchange(&waiters, with: []) { waiter.resume() }
        // A timer's callback does not end the run loop's wait, but a job does.
        DispatchQueue.main.async {}
    }

    private static func canRunMainQueue() -> Bool {
        let hasRun = Atomic<Bool>(false)
        DispatchQueue.main.async { hasRun.store(true, ordering: .relaxed) }
        // A pass of the run loop serves one source, which may be a timer.
        for _ in 0..<16 where !hasRun.load(ordering: .relaxed) { _ = RunLoop.main.run(mode: .default, before: Date()) }
        return hasRun.load(ordering: .relaxed)
    }

    static func add(_ window: Window, connection: Int32?) {
        windows.append(window)
        guard displayWatch == nil, let connection else { return }
        displayWatch = DispatchSource.makeReadSource(fileDescriptor: connection, queue: .main)
        displayWatch?.setEventHandler { MainActor.assumeIsolated { turn() } }
        displayWatch?.activate()
    }

    static func remove(_ window: Window) {
        windows.removeAll { $0 === window }
        if windows.isEmpty { stop() }
        if Desktop.bareScreen != nil { windows.last?.onExpose() }
        reschedule()
    }

    /// On a bare screen the newest window covers the others.
    static func window(withID id: UInt32) -> Window? { windows.first { $0.id == id } }

    static func isCovered(_ window: Window) -> Bool { Desktop.bareScreen != nil && windows.last !== window }

    /// Looks at SDL's events soon, though its socket may have nothing to read.
    static func setNeedsTurn() {
        guard Desktop.isConnected, !exchange(&isTurnQueued, with: true) else { return }
        DispatchQueue.main.async {
            isTurnQueued = false
            turn()
        }
    }

    /// Sets the alarm for the first thing that is due, if there is one.
    static func reschedule() {
        guard !isInTurn else { return }
        let due = (windows.compactMap(\.nextFrameTime) + (needsPolling ? [now + 0.01] : [])).min()
        if let due, due <= now { return setNeedsTurn() }
        guard due != alarmTime else { return }
        alarmTime = due
        alarm.schedule(deadline: due.map { .now() + min($0 - now, 1e6) } ?? .distantFuture, leeway: .nanoseconds(0))
    }

    /// Two things give SDL events with no sign on the display's socket: input methods, which answer keys over D-Bus,
    /// and key repeat on Wayland, which SDL times itself.
    private static var needsPolling: Bool {
        let mayGetText =
            SDL_IsTextInputActive() == SDL_TRUE
            && (now - lastKeyTime < 0.2 || windows.contains { $0.input.isComposing })
        guard Desktop.isWayland, !mayGetText else { return mayGetText }
        var count: Int32 = 0
        let keys = SDL_GetKeyboardState(&count)
        return UnsafeBufferPointer(start: keys, count: Int(count)).contains(1)
    }

    private static func turn() {
        isInTurn = true
        deliverEvents()
        for window in windows {
            let time = now
            if let due = window.nextFrameTime, due <= time { window.onFrame(window.pacer.beginFrame(at: time)) }
        }
        isInTurn = false
        reschedule()
    }

    private static func deliverEvents() {
        var event = SDL_Event()
        // `SDL_PollEvent` stops at the end of an earlier pump, and would leave later events unseen.
        SDL_PumpEvents()
        while SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT.rawValue, SDL_LASTEVENT.rawValue) == 1 {
            defer { event.release() }
            if event.kind == SDL_KEYDOWN || event.kind == SDL_KEYUP { lastKeyTime = now }
            if event.kind == SDL_QUIT { return displayWasLost() }
            guard let id = event.windowID else { continue }
            // A bare screen's touches name no window.
            windows.last { $0.id == id || Desktop.bareScreen != nil }?.receive(event, at: now)
        }
    }

    /// With signals and the last window's closing turned off, this is all that `SDL_QUIT` can mean.
    private static func displayWasLost() {
        Log.warnOnce("the connection to the display was lost")
        displayWatch?.cancel()
        for window in windows { window.requestClose() }
        stop()
    }
}
