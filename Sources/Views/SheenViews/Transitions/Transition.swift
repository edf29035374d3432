/// How a view arrives and leaves: its look in each phase, between which it is animated.
@MainActor @preconcurrency
public protocol Transition {
    associatedtype Body: View
    typealias Content = PlaceholderContentView<Self>

    /// The view as it is in `phase`.
    @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body

    /// What it says of itself.
    static var properties: TransitionProperties { get }
}

extension Transition {
    public static var properties: TransitionProperties { TransitionProperties() }
}

/// A transition that is one of `AnyTransition`'s under a type of its own, and so may bring an animation.
package protocol StandardTransition: Transition where Body == AnyView {
    var erased: AnyTransition { get }
}

extension StandardTransition {
    public func body(content: PlaceholderContentView<Self>, phase: TransitionPhase) -> AnyView {
        erased.effect(AnyView(content), phase)
    }
}

/// Stands for the view that a transition or animator is applied to.
public struct PlaceholderContentView<Value>: View {
    private let content: AnyView

    package init(_ content: AnyView) {
        self.content = content
    }

    public var body: some View { content }
}

/// A transition of a type that is known only at run time.
public struct AnyTransition {
    package typealias Effect = @MainActor (AnyView, TransitionPhase) -> AnyView

    /// The effect must give views of one type in every phase, or the content would lose its state.
    package let effect: Effect
    package var animation: (TransitionPhase) -> Animation? = { _ in nil }

    package init(effect: @escaping @MainActor (AnyView, TransitionPhase) -> some View) {
        self.effect = { AnyView(effect($0, $1)) }
    }

    /// Erases the type of `transition`.
    @MainActor @preconcurrency public init<Base: Transition>(_ transition: Base) {
        self =
            (transition as? any StandardTransition)?.erased
            ?? AnyTransition { PhasedView(transition: Dynamic(transition), content: $0, phase: $1) }
    }

    /// No change: the view is there or not.
    public static var identity: AnyTransition {
        AnyTransition { content, _ in content }.animation(.linear(duration: 0))
    }

    /// A fade.
    public static var opacity: AnyTransition { AnyTransition { $0.opacity($1.isIdentity ? 1 : 0) } }

    /// Growing from, and shrinking to, a point.
    public static var scale: AnyTransition { scale(scale: 1e-5) }

    /// In from the leading edge and out by the trailing one.
    public static var slide: AnyTransition {
        asymmetric(insertion: move(edge: .leading), removal: move(edge: .trailing))
    }

    /// From and to a scale.
    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
        AnyTransition { $0.scaleEffect($1.isIdentity ? 1 : scale, anchor: anchor) }
    }

    /// From and to an offset.
    public static func offset(_ offset: CGSize) -> AnyTransition {
        AnyTransition { $0.offset($1.isIdentity ? .zero : offset) }
    }

    /// From and to an offset.
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { offset(CGSize(width: x, height: y)) }

    /// From and to just beyond an edge of the view's frame.
    public static func move(edge: Edge) -> AnyTransition {
        AnyTransition { $0.modifier(RelativeOffsetEffect(offset: $1.isIdentity ? .zero : edge.direction)) }
    }

    /// In from an edge and out by the opposite one, fading.
    public static func push(from edge: Edge) -> AnyTransition {
        AnyTransition { content, phase in
            let offset = UnitPoint(x: edge.direction.x * -phase.value, y: edge.direction.y * -phase.value)
            return content.modifier(RelativeOffsetEffect(offset: offset)).opacity(phase.isIdentity ? 1 : 0)
        }
    }

    /// Between two values of a modifier.
    @MainActor @preconcurrency public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier)
        -> AnyTransition
    {
        AnyTransition { $0.modifier($1.isIdentity ? identity : active) }
    }

    /// One transition for arriving and another for leaving.
    public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
        let (arrive, leave) = (insertion.effect, removal.effect)
        var result = AnyTransition { content, phase in
            leave(arrive(content, phase == .willAppear ? phase : .identity), phase == .didDisappear ? phase : .identity)
        }
        result.animation = { ($0 == .didDisappear ? removal : insertion).animation($0) }
        return result
    }

    /// This transition and another at once.
    public func combined(with other: AnyTransition) -> AnyTransition {
        let (first, second) = (effect, other.effect)
        var result = AnyTransition { second(first($0, $1), $1) }
        result.animation = { phase in
            [animation(phase), other.animation(phase)].compactMap { $0 }.first { $0.duration > 0 }
        }
        return result
    }

    /// The transition with an animation of its own, which plays even when the change is not animated.
    public func animation(_ animation: Animation?) -> AnyTransition {
        var result = self
        result.animation = { _ in animation }
        return result
    }
}

private struct PhasedView<Base: Transition>: View {
    @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
    let transition: Dynamic<Base>
    let content: AnyView
    let phase: TransitionPhase

    var body: some View {
        let fades: Bool = reducesMotion && Base.properties.hasMotion
        transition.value.body(content: PlaceholderContentView(content), phase: fades ? .identity : phase)
            .opacity(fades && !phase.isIdentity ? 0 : 1)
    }
}

extension Edge {
    fileprivate var direction: UnitPoint {
        switch self {
        case .top: UnitPoint(x: 0, y: -1)
        case .bottom: UnitPoint(x: 0, y: 1)
        case .leading: UnitPoint(x: -1, y: 0)
        case .trailing: UnitPoint(x: 1, y: 0)
        }
    }
}

extension View {
    /// Sets how the view arrives and leaves. The default is a fade.
    public func transition(_ transition: AnyTransition) -> some View {
        modifier(PhasedModifier(animation: transition.animation, effect: transition.effect))
    }

    /// Sets how the view arrives and leaves.
    @_disfavoredOverload
    public func transition<Base: Transition>(_ transition: Base) -> some View {
        self.transition(AnyTransition(transition))
    }
}

/// What a transition says of itself.
public struct TransitionProperties: Sendable {
    /// Whether it moves its view, and so becomes a fade for users who have asked for less motion.
    public var hasMotion: Bool

    /// Says whether the transition moves its view.
    public init(hasMotion: Bool = true) {
        self.hasMotion = hasMotion
    }
}
