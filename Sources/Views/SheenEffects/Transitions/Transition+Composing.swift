private struct ComposedTransition: StandardTransition {
    let erased: AnyTransition
}

extension Transition {
    /// This transition and another at once.
    public func combined(with other: some Transition) -> some Transition {
        ComposedTransition(erased: AnyTransition(self).combined(with: AnyTransition(other)))
    }

    /// The transition with an animation of its own, which plays even when the change is not animated.
    public func animation(_ animation: Animation?) -> some Transition {
        ComposedTransition(erased: AnyTransition(self).animation(animation))
    }

    /// A view as this transition shows it in `phase`.
    public func apply(content: some View, phase: TransitionPhase) -> some View {
        AnyTransition(self).effect(AnyView(content), phase)
    }
}

extension Transition where Self == IdentityTransition {
    /// The view is there or not, with nothing between.
    public static var identity: Self { Self() }
}

extension Transition where Self == OpacityTransition {
    /// A fade.
    public static var opacity: Self { Self() }
}

extension Transition where Self == SlideTransition {
    /// In from the leading edge, and out by the trailing one.
    public static var slide: Self { Self() }
}

extension Transition where Self == ScaleTransition {
    /// Grows from nothing at its centre.
    public static var scale: Self { Self(1e-5) }

    /// From and to a scale, about `anchor`.
    public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self { Self(scale, anchor: anchor) }
}

extension Transition where Self == OffsetTransition {
    /// From and to an offset, in points.
    public static func offset(_ offset: CGSize) -> Self { Self(offset) }
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { Self(CGSize(width: x, height: y)) }
}

extension Transition where Self == MoveTransition {
    /// From and to just beyond an edge of the view's own frame.
    public static func move(edge: Edge) -> Self { Self(edge: edge) }
}

extension Transition where Self == PushTransition {
    /// In from an edge and out by the opposite one, fading.
    public static func push(from edge: Edge) -> Self { Self(edge: edge) }
}

extension Transition where Self == BlurReplaceTransition {
    /// A fade with a blur, which shrinks a little as it leaves.
    public static var blurReplace: Self { Self(configuration: .downUp) }

    /// A fade with a blur, which shrinks or grows a little as it leaves.
    public static func blurReplace(_ config: Self.Configuration = .downUp) -> Self { Self(configuration: config) }
}

extension Transition where Self == SymbolEffectTransition {
    /// Shrinks and fades, with or without an animated change.
    public static var symbolEffect: Self { symbolEffect(.automatic) }

    /// Scales as the effect does and fades, with or without an animated change.
    public static func symbolEffect(
        _ effect: some TransitionSymbolEffect & SymbolEffect, options: SymbolEffectOptions = .default
    ) -> Self {
        Self(effect: effect, options: options)
    }
}
