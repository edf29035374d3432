/// A value as keyframes change it over time.
public struct KeyframeTimeline<Value> {
    /// The time over which the velocity of an interrupted timeline is measured.
    private static var instant: Double { 1e-4 }

    private let initialValue: Value
    private let players: [TrackPlayer<Value>]

    /// Keyframes that start from `initialValue`, at rest.
    public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
        self.init(_TrackList(content()), from: initialValue, earlier: initialValue)
    }

    init(_ list: _TrackList<Value>, from start: Value, earlier: Value) {
        initialValue = start
        players = list.tracks.map { $0.play(from: start, earlier: earlier, interval: Self.instant) }
    }

    /// The length of the longest track.
    public var duration: TimeInterval { players.map(\.duration).max() ?? 0 }

    /// The value after `time` seconds.
    public func value(time: Double) -> Value {
        players.reduce(into: initialValue) { $1.write(&$0, time) }
    }

    /// The value at a fraction of the duration.
    public func value(progress: Double) -> Value { value(time: progress * duration) }

    /// Other keyframes, which take over the value and the velocity that this timeline has at `time`.
    func continuing(at time: Double, with keyframes: (Value) -> _TrackList<Value>) -> KeyframeTimeline {
        let current = value(time: time)
        return KeyframeTimeline(keyframes(current), from: current, earlier: value(time: time - Self.instant))
    }
}
