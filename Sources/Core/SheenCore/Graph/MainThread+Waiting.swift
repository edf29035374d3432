import Foundation

extension MainThread {
    /// Runs `work` on the main thread and waits for it, so that what it captures is never used by two threads.
    package static func wait<Result>(for work: @MainActor () -> Result) -> Result {
        isCurrent ? assume(work) : DispatchQueue.main.sync { HandedOver(assume(work)) }.value
    }
}
