import SheenViews

/// Where a view is in its way through a scroll view.
public enum ScrollTransitionPhase: Hashable, Sendable {
    case topLeading, identity, bottomTrailing

    /// Whether the view is in sight.
    public var isIdentity: Bool { self == .identity }

    /// -1 before the viewport, 0 in it and 1 after it.
    public var value: Double { self == .topLeading ? -1 : self == .identity ? 0 : 1 }
}

/// How a view goes from one phase of a scroll transition to the next.
public struct ScrollTransitionConfiguration: Sendable {
    /// The place at which a view counts as in sight.
    public struct Threshold: Sendable {
        /// How far the view has come past the viewport's edge, given its length and the viewport's.
        fileprivate let depth: @Sendable (CGFloat, CGFloat) -> CGFloat

        /// When all of it shows.
        public static let visible: Threshold = visible(1)
        /// As soon as any of it shows.
        public static let hidden: Threshold = visible(0)
        /// When it is in the middle.
        public static let centered: Threshold = Threshold { ($0 + $1) / 2 }

        /// When a fraction of it shows.
        public static func visible(_ amount: Double) -> Threshold { Threshold { min($0, $1) * amount } }

        /// Some way from this threshold to another.
        public func interpolated(towards other: Threshold, amount: Double) -> Threshold {
            Threshold { depth($0, $1) * (1 - amount) + other.depth($0, $1) * amount }
        }

        /// This threshold, moved toward the middle.
        public func inset(by distance: Double) -> Threshold { Threshold { depth($0, $1) + distance } }
    }

    fileprivate var curve: UnitCurve?
    fileprivate var animation: Animation?
    fileprivate var threshold: Threshold = .visible

    /// The view stays as it is.
    public static let identity: ScrollTransitionConfiguration = ScrollTransitionConfiguration()
    public static let interactive: ScrollTransitionConfiguration = interactive()
    public static let animated: ScrollTransitionConfiguration = animated()

    /// The effect follows the view's position as it crosses the edge.
    public static func interactive(timingCurve: UnitCurve = .easeInOut) -> ScrollTransitionConfiguration {
        ScrollTransitionConfiguration(curve: timingCurve)
    }

    /// The effect animates when the view passes the threshold.
    public static func animated(_ animation: Animation = .default) -> ScrollTransitionConfiguration {
        ScrollTransitionConfiguration(animation: animation, threshold: .visible(0.5))
    }

    /// The same, with changes animated.
    public func animation(_ animation: Animation) -> ScrollTransitionConfiguration {
        ScrollTransitionConfiguration(curve: curve, animation: animation, threshold: threshold)
    }

    /// The same, with another threshold.
    public func threshold(_ threshold: Threshold) -> ScrollTransitionConfiguration {
        ScrollTransitionConfiguration(curve: curve, animation: animation, threshold: threshold)
    }

    /// From 0 in sight to 1 out of it, for a view that has come `depth` past an edge.
    fileprivate func distance(depth: CGFloat, length: CGFloat, viewport: CGFloat) -> Double {
        let needed = threshold.depth(length, viewport)
        guard depth < needed - 0.5, curve != nil || animation != nil else { return 0 }
        guard let curve, needed > 0 else { return 1 }
        return 1 - curve.value(at: max(0, depth) / needed)
    }
}

/// Blends the effects of the three phases by where the box is. Scrolling runs no body for it.
private struct ScrollTransitionElement: Element {
    @MainActor
    final class Storage: Ticker {
        weak var box: Box?
        var phase: AnimatedValue<Double>?
        var shown: Double = 0

        func tick(at time: Double) -> Bool {
            guard let value = phase?.advance(to: time) else { return false }
            if value != shown { box?.invalidate(.display) }
            shown = value
            return phase?.isAnimating == true
        }
    }

    static var impact: Impact { .display }

    let topLeading: ScrollTransitionConfiguration
    let bottomTrailing: ScrollTransitionConfiguration
    let axis: Axis?
    let steps: (before: [EffectStep], identity: [EffectStep], after: [EffectStep])

    var features: ElementFeatures { .observesLayout }

    func makeStorage() -> Storage { Storage() }

    func didLayout(_ box: ElementBox<Self>) {
        let scroller = box.enclosingScrollers.first { scroller in axis.map(scroller.axes.contains(axis:)) ?? true }
        guard let scroller, let along = axis ?? scroller.activeAxes.last else { return }
        let frame = box.frame(in: scroller.viewportBox)
        let (start, length, viewport) = (frame.origin[along], frame.size[along], scroller.viewport[along])
        let before = topLeading.distance(depth: start + length, length: length, viewport: viewport)
        let after = bottomTrailing.distance(depth: viewport - start, length: length, viewport: viewport)
        let (target, storage, clock) = (after - before, box.storage, box.graph.clock)
        guard target.isFinite, target != storage.phase?.target else { return }
        let side = target + (storage.phase?.target ?? 0) < 0 ? topLeading : bottomTrailing
        storage.box = box
        if storage.phase == nil { storage.phase = AnimatedValue(target) }
        storage.phase?.set(target, animation: side.animation, at: clock.time)
        if storage.tick(at: clock.time) { clock.start(storage) }
    }

    private func chain(_ box: ElementBox<Self>) -> EffectChain {
        let phase = box.storage.shown
        let far = phase < 0 ? steps.before : steps.after
        guard far.hasSameForm(as: steps.identity) else {
            return EffectChain(steps: abs(phase) < 0.5 ? steps.identity : far)
        }
        var chain = EffectChain(steps: steps.identity)
        if phase != 0 { chain.motion.interpolate(towards: EffectChain(steps: far).motion, amount: abs(phase)) }
        return chain
    }

    func transform(in size: CGSize, _ box: ElementBox<Self>) -> ProjectionTransform? { chain(box).transform(in: size) }

    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? { chain(box).display(in: size, of: box) }
}

private struct ScrollTransitionModifier: ElementModifier {
    let topLeading: ScrollTransitionConfiguration
    let bottomTrailing: ScrollTransitionConfiguration
    let axis: Axis?
    let effect: @MainActor (ScrollTransitionPhase) -> EmptyVisualEffect

    func element(in environment: EnvironmentValues) -> ScrollTransitionElement {
        func steps(_ phase: ScrollTransitionPhase) -> [EffectStep] { effect(phase).resolved(in: environment) }
        return ScrollTransitionElement(
            topLeading: topLeading, bottomTrailing: bottomTrailing, axis: axis,
            steps: (steps(.topLeading), steps(.identity), steps(.bottomTrailing)))
    }
}

extension View {
    /// Applies effects as the view enters and leaves its scroll view.
    public func scrollTransition(
        _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
        transition: @escaping @MainActor (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
    ) -> some View {
        scrollTransition(topLeading: configuration, bottomTrailing: configuration, axis: axis, transition: transition)
    }

    /// Applies effects as the view enters and leaves its scroll view, in a different way at each end.
    public func scrollTransition(
        topLeading: ScrollTransitionConfiguration, bottomTrailing: ScrollTransitionConfiguration, axis: Axis? = nil,
        transition: @escaping @MainActor (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
    ) -> some View {
        modifier(
            ScrollTransitionModifier(topLeading: topLeading, bottomTrailing: bottomTrailing, axis: axis) {
                transition(EmptyVisualEffect(), $0)._steps
            })
    }
}
