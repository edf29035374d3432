private struct SymbolAnimation: ElementModifier, Element {
    let effect: SymbolEffectConfiguration
    let options: SymbolEffectOptions
    let isActive: Bool
    let trigger: Trigger?

    func impact(replacing old: Self) -> Impact { effect == old.effect ? .none : .display }
    func makeStorage() -> SymbolPlayer { SymbolPlayer(self) }
    func didUpdate(_ box: ElementBox<Self>) { box.storage.follow(box) }
    var features: ElementFeatures { .observesAttachment }

    func attachmentDidChange(_ box: ElementBox<Self>) { box.storage.follow(box) }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        guard box.storage.fraction > 0 else { return box.content }
        let pose = effect.pose(at: box.storage.fraction)
        let symbols = box.leaves { ($0 as? ElementBox<SymbolEffectBarrier>)?.element.isEnabled == true }.filter(
            \.showsSymbol)
        return box.content?.replacing { node in
            symbols.first { $0.id == node.id }.map { pose.apply(to: node, size: $0.frame.size) }
        }
    }
}

private final class SymbolPlayer: Ticker {
    /// How far the current round, or the way to a held pose, has come.
    private(set) var fraction: Double = 0

    private weak var box: ElementBox<SymbolAnimation>?
    private var trigger: Trigger?
    private var wasActive: Bool = false
    private var held: AnimatedValue<Double>
    private var start: Double = 0
    private var rounds: Double = 0

    init(_ element: SymbolAnimation) {
        trigger = element.trigger
        held = AnimatedValue(element.isActive ? 1 : 0)
    }

    func follow(_ box: ElementBox<SymbolAnimation>) {
        self.box = box
        let (element, now) = (box.element, box.graph.clock.time)
        held.set(
            element.isActive ? 1 : 0, animation: .linear(duration: element.effect.period / element.options.rate),
            at: now)
        if element.trigger != trigger || (element.isActive && !wasActive) {
            (start, rounds) = (now, element.options.rounds ?? (element.isActive ? .infinity : 1))
        } else if wasActive, !element.isActive {
            rounds = min(rounds, position(at: now, element).rounded(.up))
        }
        (trigger, wasActive) = (element.trigger, element.isActive)
        if tick(at: now) { box.graph.clock.start(self) }
    }

    func tick(at time: Double) -> Bool {
        guard let box, box.isAttached else { return false }
        let (element, old) = (box.element, fraction)
        let position = position(at: time, element)
        if element.effect.holds {
            fraction = held.advance(to: time)
        } else {
            let stretch = 1 + element.options.pause / element.effect.period
            fraction = position < rounds ? min(1, (position - position.rounded(.down)) * stretch) : 0
        }
        if fraction != old { box.invalidate(.display) }
        return element.effect.holds ? held.isAnimating : position < rounds
    }

    /// The count of rounds since the start.
    private func position(at time: Double, _ element: SymbolAnimation) -> Double {
        (time - start) * element.options.rate / (element.effect.period + element.options.pause)
    }
}

private struct SymbolEffectBarrier: ElementModifier, Element {
    static var impact: Impact { .display }

    let isEnabled: Bool
}

extension View {
    /// Animates the symbols in this view for as long as `isActive`.
    public func symbolEffect(
        _ effect: some IndefiniteSymbolEffect & SymbolEffect, options: SymbolEffectOptions = .default,
        isActive: Bool = true
    ) -> some View {
        modifier(SymbolAnimation(effect: effect.configuration, options: options, isActive: isActive, trigger: nil))
    }

    /// Animates the symbols in this view whenever `value` changes.
    public func symbolEffect(
        _ effect: some DiscreteSymbolEffect & SymbolEffect, options: SymbolEffectOptions = .default,
        value: some Equatable
    ) -> some View {
        modifier(
            SymbolAnimation(effect: effect.configuration, options: options, isActive: false, trigger: Trigger(value)))
    }

    /// Keeps the symbol effects of enclosing views away from this one.
    public func symbolEffectsRemoved(_ isEnabled: Bool = true) -> some View {
        modifier(SymbolEffectBarrier(isEnabled: isEnabled))
    }
}
