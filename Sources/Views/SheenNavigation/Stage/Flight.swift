/// One change from a screen to another. The same clock moves its picture and ends it.
struct Flight {
    /// Progress on its way to one end.
    private struct Run {
        let origin: Double
        let target: Double
        let duration: Double
        let curve: UnitCurve
        /// `nil` until the next frame.
        var start: Double?
    }

    let from: Int
    let to: Int
    let look: FlightLook
    /// 0 shows `from`, and 1 shows `to`.
    private(set) var progress: Double = 0
    private var run: Run?

    init(from: Int, to: Int, look: FlightLook) {
        self.from = from
        self.to = to
        self.look = look
    }

    /// Screens are numbered as they are made, so a lower number lies beneath.
    var isPop: Bool { to < from }

    /// The screen that it is heading for; `nil` while a finger holds it.
    var destination: Int? { run.map { $0.target == 1 ? to : from } }

    mutating func hold(at fraction: Double) {
        progress = fraction > 0 ? min(fraction, 1) : 0
    }

    /// Goes on from where it is, at its usual pace unless that would take longer than `limit`.
    mutating func head(for screen: Int, within limit: Double = .infinity, startingAt time: Double?) {
        let target: Double = screen == to ? 1 : 0
        let duration = min(look.duration(over: abs(target - progress)), limit)
        run = Run(origin: progress, target: target, duration: duration, curve: look.curve, start: time)
    }

    /// Returns whether it has arrived.
    mutating func advance(to time: Double) -> Bool {
        guard let current = run else { return false }
        let start = current.start ?? time
        run?.start = start
        guard time - start + 1e-9 < current.duration else { return true }
        let share = current.curve.value(at: (time - start) / current.duration)
        progress = current.origin + (current.target - current.origin) * share
        return false
    }
}
