/// Decides when a window's requested frame is due. Times are in seconds.
struct FramePacer {
    private var interval: Double = 1.0 / 60
    private var requested: Double?
    private var lastFrame: Double = -.infinity

    var dueTime: Double? { requested.map { max($0, lastFrame + interval) } }

    /// A rate of 0 is unknown. Where presenting blocks, the timer runs a little fast so that the display sets the pace.
    mutating func pace(refreshRate: Int, isSynced: Bool, presentingBlocks: Bool) {
        interval = isSynced ? (presentingBlocks ? 0.9 : 1) / Double(refreshRate > 0 ? refreshRate : 60) : 0
    }

    /// Whether the frame is now due earlier than it was.
    mutating func request(at time: Double) -> Bool {
        guard time < requested ?? .infinity else { return false }
        requested = time
        return true
    }

    /// Uses up the request and returns the frame's time. A frame that is only a little late keeps to the beat.
    mutating func beginFrame(at now: Double) -> Double {
        let due = dueTime ?? now
        (requested, lastFrame) = (nil, now - due < interval ? due : now)
        return lastFrame
    }
}
