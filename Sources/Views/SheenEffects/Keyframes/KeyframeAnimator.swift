/// Builds its content again on every frame, from a value that keyframes change.
public struct KeyframeAnimator<Value, KeyframePath: Keyframes<Value>, Content: View>: View {
    @Retained(KeyframeDriver<Value>.init) private var driver: KeyframeDriver<Value>
    private let initialValue: Value
    private let trigger: Trigger?
    private let isRepeating: Bool
    private let content: (Value) -> Content
    private let keyframes: (Value) -> KeyframePath

    /// Plays the keyframes whenever `trigger` changes, from wherever the value has got to.
    public init(
        initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        self.initialValue = initialValue
        self.trigger = Trigger(trigger)
        isRepeating = false
        self.content = content
        self.keyframes = keyframes
    }

    /// Plays the keyframes over and over while `repeating`, and otherwise shows their start.
    public init(
        initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        self.initialValue = initialValue
        trigger = nil
        isRepeating = repeating
        self.content = content
        self.keyframes = keyframes
    }

    public var body: some View {
        driver.follow(initialValue) { _TrackList(keyframes($0)) }
        return DeferredContent { [driver, content, initialValue] in content(driver.current.value ?? initialValue) }
            .onChange(of: trigger) { driver.play() }
            .onChange(of: isRepeating, initial: true) { driver.isRepeating = isRepeating }
            .onPresenceChange { driver.isPresent = $0 }
    }
}

@MainActor
private final class KeyframeDriver<Value>: Ticker {
    let current: Cell<Value?> = Cell(nil)

    private let clock: FrameClock
    private var script: (initialValue: Value, keyframes: (Value) -> _TrackList<Value>)?
    private var playing: (timeline: KeyframeTimeline<Value>, start: Double)?

    init(graph: Graph) { clock = graph.clock }

    var isPresent: Bool = true {
        didSet { if isPresent, playing != nil { clock.start(self) } }
    }

    var isRepeating: Bool = false {
        didSet {
            guard isRepeating != oldValue else { return }
            (playing, current.value) = (nil, nil)
            if isRepeating { play() }
        }
    }

    func follow(_ initialValue: Value, keyframes: @escaping (Value) -> _TrackList<Value>) {
        script = (initialValue, keyframes)
    }

    func play() {
        guard let (initial, keyframes) = script else { return }
        let continued = playing.map { $0.timeline.continuing(at: clock.time - $0.start, with: keyframes) }
        playing = (continued ?? KeyframeTimeline(keyframes(initial), from: initial, earlier: initial), clock.time)
        if tick(at: clock.time) { clock.start(self) }
    }

    func tick(at time: Double) -> Bool {
        guard isPresent, let (timeline, start) = playing else { return false }
        let duration = timeline.duration
        if isRepeating, duration > 0, time - start >= duration, let (initial, keyframes) = script {
            // Each round asks again, so that it follows the view's newest data.
            let next = KeyframeTimeline(keyframes(initial), from: initial, earlier: initial)
            let overshoot = (time - start).truncatingRemainder(dividingBy: duration)
            (playing, current.value) = ((next, time - overshoot), next.value(time: overshoot))
            return true
        }
        current.value = timeline.value(time: time - start)
        return time - start < duration
    }
}

extension View {
    /// Plays keyframes for effects on this view whenever `trigger` changes.
    public func keyframeAnimator<Value>(
        initialValue: Value, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        let view = placeholder
        return KeyframeAnimator(
            initialValue: initialValue, trigger: trigger, content: { content(view, $0) }, keyframes: keyframes)
    }

    /// Plays keyframes for effects on this view over and over.
    public func keyframeAnimator<Value>(
        initialValue: Value, repeating: Bool = true,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        let view = placeholder
        return KeyframeAnimator(
            initialValue: initialValue, repeating: repeating, content: { content(view, $0) }, keyframes: keyframes)
    }
}
