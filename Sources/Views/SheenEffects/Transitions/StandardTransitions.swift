/// No change: the view is there or not.
public struct IdentityTransition: Transition, StandardTransition {
    /// The same as `.identity`.
    public init() {}

    package var erased: AnyTransition { .identity }
}

/// A fade.
public struct OpacityTransition: Transition, StandardTransition {
    /// The same as `.opacity`.
    public init() {}

    package var erased: AnyTransition { .opacity }
}

/// In from the leading edge and out by the trailing one.
public struct SlideTransition: Transition, StandardTransition {
    /// The same as `.slide`.
    public init() {}

    package var erased: AnyTransition { .slide }
}

/// From and to a scale.
public struct ScaleTransition: Transition, StandardTransition {
    public var scale: Double
    public var anchor: UnitPoint

    /// `scale` is that of the absent view, about `anchor`.
    public init(_ scale: Double, anchor: UnitPoint = .center) { (self.scale, self.anchor) = (scale, anchor) }

    package var erased: AnyTransition { .scale(scale: scale, anchor: anchor) }
}

/// From and to an offset.
public struct OffsetTransition: Transition, StandardTransition {
    public var offset: CGSize

    /// `offset` is that of the absent view, in points.
    public init(_ offset: CGSize) { self.offset = offset }

    package var erased: AnyTransition { .offset(offset) }
}

/// From and to just beyond an edge of the view's frame.
public struct MoveTransition: Transition, StandardTransition {
    public var edge: Edge

    /// The view arrives and leaves by the same edge.
    public init(edge: Edge) { self.edge = edge }

    package var erased: AnyTransition { .move(edge: edge) }
}

/// In from an edge and out by the opposite one, fading.
public struct PushTransition: Transition, StandardTransition {
    public var edge: Edge

    /// `edge` is the one that the view arrives from.
    public init(edge: Edge) { self.edge = edge }

    package var erased: AnyTransition { .push(from: edge) }
}

/// A fade with a blur and a change of scale.
public struct BlurReplaceTransition: Transition {
    /// Whether a view shrinks or grows as it leaves.
    public struct Configuration: Equatable, Sendable {
        fileprivate let leavingScale: CGFloat

        public static let downUp: Configuration = Configuration(leavingScale: 0.9)
        public static let upUp: Configuration = Configuration(leavingScale: 1.1)
    }

    public var configuration: Configuration

    /// A view always grows as it arrives; the configuration says how it leaves.
    public init(configuration: Configuration) { self.configuration = configuration }

    public func body(content: Content, phase: TransitionPhase) -> some View {
        let scale: CGFloat = phase.isIdentity ? 1 : phase == .willAppear ? 0.9 : configuration.leavingScale
        content.blur(radius: phase.isIdentity ? 0 : 7).opacity(phase.isIdentity ? 1 : 0).scaleEffect(scale)
    }
}

/// The way that symbols appear and disappear, with or without an animated change.
public struct SymbolEffectTransition: Transition, StandardTransition {
    package let erased: AnyTransition

    /// The effect gives the absent symbol's scale. Of the options, only the speed counts.
    public init(effect: some TransitionSymbolEffect & SymbolEffect, options: SymbolEffectOptions) {
        let scale = AnyTransition.scale(scale: effect.configuration.pose(at: 1).scale)
        erased = scale.combined(with: .opacity).animation(
            .easeInOut(duration: effect.configuration.period / options.rate))
    }
}

/// One transition for arriving and another for leaving.
public struct AsymmetricTransition<Insertion: Transition, Removal: Transition>: Transition, StandardTransition {
    public var insertion: Insertion
    public var removal: Removal

    /// Each is used only for its own direction.
    public init(insertion: Insertion, removal: Removal) { (self.insertion, self.removal) = (insertion, removal) }

    package var erased: AnyTransition {
        .asymmetric(insertion: AnyTransition(insertion), removal: AnyTransition(removal))
    }
}
