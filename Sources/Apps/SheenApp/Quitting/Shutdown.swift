import SheenStorage
import SheenViews
import Synchronization
import UIKit

/// Ends an app as iOS sends one to the background: it is told, and then has a few seconds to finish what it is doing.
///
/// The windows go at once. The program stays only while there is a sign of work.
@MainActor
enum Shutdown {
    /// Tasks inherit task-local values, so this lives until the last task that was started under it has ended.
    private final class Token: Sendable {
        init() { tokenCount.add(1, ordering: .relaxed) }

        deinit { tokenCount.subtract(1, ordering: .relaxed) }
    }

    /// In seconds, as on iOS.
    nonisolated static let timeLimit: Double = 5
    /// Timers hold up the end for less, because one that repeats cannot be told from a delayed save.
    private static let timerLimit: Double = 2.5
    /// Work shows no sign for a moment as it passes between threads, and for longer on a busy machine.
    private static let quietTime: Double = 0.3

    private static let token: TaskLocal<Token?> = TaskLocal(wrappedValue: nil)
    private nonisolated static let tokenCount: Atomic<Int> = Atomic(0)

    private static var now: Double { ProcessInfo.processInfo.systemUptime }
    private static var hasTasks: Bool { tokenCount.load(ordering: .relaxed) > 0 }

    /// Runs `work`. The app will not end before the tasks that it starts.
    static func tracking(_ work: () -> Void) { token.withValue(Token(), operation: work) }

    static func run() {
        let app: UIApplication = .shared
        let timersEnd: Double = now + timerLimit
        app.backgroundTasks.startCountdown(seconds: timeLimit)
        tracking {
            for window in WindowController.open { window.enterBackground() }
            app.enter(.background)
        }
        // Removing the views cancels their tasks, of which one may have begun to save just now.
        wait(while: { hasTasks })
        tracking { for window in WindowController.open.reversed() { window.removeViews() } }
        wait {
            hasTasks || !app.backgroundTasks.isEmpty || PendingWork.hasBusyThread
                || PendingWork.hasTimer(within: timersEnd - now)
        }
        app.backgroundTasks.expire()
        app.announceTermination()
        Persistence.save()
    }

    /// Serves the main thread until it has been quiet for a while, or the time is up.
    private static func wait(while isBusy: () -> Bool) {
        var lastBusy: Double = now
        while now < lastBusy + quietTime, UIApplication.shared.backgroundTimeRemaining > 0 {
            // Waiting in the run loop would set a timer, which would look like the app's.
            _ = RunLoop.main.run(mode: .default, before: .distantPast)
            tracking { for window in WindowController.open { window.applyChanges() } }
            if isBusy() { lastBusy = now }
            usleep(2000)
        }
    }
}
