/// Animates its content through a series of phases: for ever, or once and back to the first for each trigger.
public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
    @Retained(PhaseDriver.init) private var driver: PhaseDriver
    private let phases: [Phase]
    private let trigger: Trigger?
    private let content: (Phase) -> Content
    private let animation: (Phase) -> Animation?

    /// Goes through the phases whenever `trigger` changes.
    public init(
        _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        self.phases = Array(phases)
        self.trigger = Trigger(trigger)
        self.content = content
        self.animation = animation
    }

    /// Goes round the phases for as long as it is on screen.
    public init(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        self.phases = Array(phases)
        trigger = nil
        self.content = content
        self.animation = animation
    }

    public var body: some View {
        if !phases.isEmpty {
            let _ = driver.follow(count: phases.count, loops: trigger == nil) { animation(phases[$0]) }
            content(phases[min(driver.index.value, phases.count - 1)])
                .onChange(of: trigger) { driver.enter(1) }
                .onPresenceChange { driver.setPresent($0) }
        }
    }
}

@MainActor
private final class PhaseDriver {
    let index: Cell<Int> = Cell(0)

    private let clock: FrameClock
    private var count: Int = 1
    private var loops: Bool = false
    private var animation: (Int) -> Animation? = { _ in nil }
    private var alarm: FrameClock.Alarm?

    init(graph: Graph) { clock = graph.clock }

    func follow(count: Int, loops: Bool, animation: @escaping (Int) -> Animation?) {
        (self.count, self.loops, self.animation) = (count, loops, animation)
    }

    func setPresent(_ isPresent: Bool) {
        alarm?.cancel()
        if !isPresent { index.value = 0 } else if loops { enter(1) }
    }

    func enter(_ position: Int) {
        alarm?.cancel()
        guard count > 1 else { return }
        let next = position % count
        let curve = animation(next)
        withAnimation(curve) { index.value = next }
        guard loops || next != 0 else { return }
        alarm = clock.after(curve?.perceivedDuration ?? 0) { [weak self] in self?.enter(next + 1) }
    }
}

extension View {
    /// Animates effects on this view through the phases whenever `trigger` changes.
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(phases, trigger: trigger, content: { content(placeholder, $0) }, animation: animation)
    }

    /// Animates effects on this view round the phases, for ever.
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(phases, content: { content(placeholder, $0) }, animation: animation)
    }

    var placeholder: PlaceholderContentView<Self> { PlaceholderContentView(AnyView(self)) }
}
