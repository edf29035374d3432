import SheenViews

/// Asks a view to draw at a steady rate, for as long as it is on screen.
@MainActor
final class FramePacer: Ticker {
    private weak var view: UIView?
    private weak var clock: FrameClock?
    /// The seconds from one drawing to the next; `nil` when it draws only on request.
    private var interval: () -> Double? = { nil }
    private var nextTime: Double = 0

    func start(for view: UIView, interval: @escaping () -> Double?) {
        guard let clock = view.layer.host?.graph?.clock, clock !== self.clock, let first = interval() else { return }
        self.view = view
        self.clock = clock
        self.interval = interval
        nextTime = clock.time + first
        clock.start(self)
    }

    func tick(at time: Double) -> Bool {
        guard let view, let clock, view.layer.host?.graph?.clock === clock, let interval = interval() else {
            clock = nil
            return false
        }
        // Frames come with some jitter, and one that is a little early must not be skipped.
        if time >= nextTime - interval / 4, (view.layer as? CAMetalLayer)?.isQueueFull != true {
            nextTime = max(nextTime + interval, time)
            view.setNeedsDisplay()
        }
        return true
    }
}
