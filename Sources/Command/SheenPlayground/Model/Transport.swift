import SheenViews

/// The shader's own time, which can be paused and moved.
@MainActor
final class Transport: Ticker {
    /// A transition takes as long as in `sheen render`, and then rests before it starts again.
    private static let transitionTime: Double = 2
    private static let restTime: Double = 0.6

    let time: Cell<Double> = Cell(0)
    let isPlaying: Cell<Bool> = Cell(true)
    /// The end of the scrubber, which moves out as time reaches it.
    let length: Cell<Double> = Cell(10)
    private(set) var timeStep: Double = 1.0 / 60
    private(set) var frameIndex: Int = 0
    private var lastTick: Double?

    weak var clock: FrameClock? { didSet { resume() } }
    /// While the shader has no use for time, no frames are asked for.
    var isNeeded: Bool = false { didSet { resume() } }
    var isScrubbing: Bool = false { didSet { resume() } }
    /// Whether time starts again after each transition.
    var loops: Bool = false {
        didSet {
            guard loops != oldValue else { return }
            length.value = loops ? Self.transitionTime : 10
            rewind()
        }
    }

    var progress: Double { min(time.value / Self.transitionTime, 1) }

    func togglePlaying() {
        isPlaying.value.toggle()
        resume()
    }

    func rewind() {
        (time.value, frameIndex) = (0, 0)
    }

    func tick(at now: Double) -> Bool {
        guard isRunning else {
            lastTick = nil
            return false
        }
        defer { lastTick = now }
        guard let lastTick, now > lastTick else { return true }
        (timeStep, frameIndex) = (now - lastTick, frameIndex + 1)
        time.value += timeStep
        if loops, time.untracked > Self.transitionTime + Self.restTime { rewind() }
        while !loops, time.untracked > length.untracked { length.value *= 2 }
        return true
    }

    private var isRunning: Bool { isNeeded && isPlaying.untracked && !isScrubbing }

    private func resume() {
        if isRunning { clock?.start(self) }
    }
}
