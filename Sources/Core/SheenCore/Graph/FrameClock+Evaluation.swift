import Foundation

extension FrameClock {
    /// The date for the view that is being evaluated. That view runs again after the delay that `lifetime` gives.
    package nonisolated static func date(validFor lifetime: @Sendable (Date) -> Double) -> Date {
        guard MainThread.isCurrent else { return Date() }
        return MainThread.assume {
            guard let graph = Node.reader?.graph else { return Date() }
            let (date, expiry) = (graph.clock.date, Signal())
            expiry.read()
            graph.clock.after(lifetime(date)) { expiry.send(in: graph) }
            return date
        }
    }
}
