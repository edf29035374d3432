import CAppRunner
import Foundation
import SheenSupport

/// The time of a program that takes snapshots. It stands still, for every thread, until it is moved.
@MainActor
enum SteppedTime {
    private static var givesUpWaiting: Bool = false

    /// When the first timer or sleeping task is due, in seconds after the launch.
    static var nextTimer: Double { Double(sheen_clock_next_timer()) / 1e9 }

    static func move(to seconds: Double) {
        sheen_clock_step(Int64((seconds * 1e9).rounded()))
    }

    /// Runs the main actor's jobs until no thread has anything to do at this moment.
    static func finishWork() {
        let deadline: Int = time(nil) + 10
        var lastActivity: UInt64?
        repeat {
            // The pause also lets the kernel deliver the timers that have just fired.
            usleep(100)
            let hasRunJob: Bool = sheen_run_main_loop_once()
            var activity: UInt64 = 0
            let isQuiet: Bool = sheen_other_threads_sleep(&activity) && !hasRunJob
            if isQuiet, activity == lastActivity { return }
            lastActivity = isQuiet ? activity : nil
            if time(nil) > deadline { givesUpWaiting = true }
        } while !givesUpWaiting
        Log.warnOnce("the app keeps working in the background, so its snapshot may vary")
    }
}
