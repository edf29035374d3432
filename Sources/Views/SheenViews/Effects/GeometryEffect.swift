/// Moves, scales or turns a view on screen without changing its layout.
@preconcurrency
public protocol GeometryEffect: Animatable, ViewModifier where Body == Never {
    /// The transform for a view of `size`.
    func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
    public func body(content: _ViewModifier_Content<Self>) -> Never { neverBody("\(Self.self)") }

    public static func _makeNode<Base: View>(
        _ view: ModifiedContent<Base, Self>, parent: _Node
    ) -> _ViewNode<ModifiedContent<Base, Self>> {
        parent.makeChild(view) { $0.content.modifier(TransformElement(effect: $0.modifier)) }
    }

    /// The same effect. Sheen's effects never take part in layout.
    public func ignoredByLayout() -> Self { self }
}

package struct TransformElement<Effect: GeometryEffect>: ElementModifier, Element {
    package static var impact: Impact { .display }

    package var effect: Effect

    package var motion: Effect.AnimatableData {
        get { effect.animatableData }
        set { effect.animatableData = newValue }
    }

    package func transform(in size: CGSize, _ box: ElementBox<Self>) -> ProjectionTransform? {
        box.followingLayoutDirection(effect.effectValue(size: size), in: size)
    }
}

extension ProjectionTransform {
    /// The same transform with its origin moved to `anchor`.
    package func anchored(at anchor: CGPoint) -> ProjectionTransform {
        guard !isIdentity else { return self }
        return ProjectionTransform(translation: CGPoint(x: -anchor.x, y: -anchor.y)).concatenating(self)
            .concatenating(ProjectionTransform(translation: anchor))
    }
}

extension View {
    /// Draws the view displaced, without changing its layout.
    public func offset(_ offset: CGSize) -> some View {
        modifier(TransformElement(effect: OffsetEffect(offset: offset)))
    }

    /// Draws the view displaced, without changing its layout.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        offset(CGSize(width: x, height: y))
    }

    /// Draws the view scaled, without changing its layout.
    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
        modifier(TransformElement(effect: ScaleEffect(scale: scale, anchor: anchor)))
    }

    /// Draws the view scaled, without changing its layout.
    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
        scaleEffect(CGSize(width: scale, height: scale), anchor: anchor)
    }

    /// Draws the view scaled, without changing its layout.
    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        scaleEffect(CGSize(width: x, height: y), anchor: anchor)
    }

    /// Draws the view turned, without changing its layout.
    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        modifier(TransformElement(effect: RotationEffect(angle: angle, anchor: anchor)))
    }

    /// Draws the view turned about an axis in space, in perspective.
    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some View {
        let axis = SIMD3<Double>(axis.x, axis.y, axis.z)
        return modifier(
            Rotation3DEffect(angle: angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective))
    }

    /// Draws the view under an affine transform about its top left corner.
    public func transformEffect(_ transform: CGAffineTransform) -> some View {
        projectionEffect(ProjectionTransform(transform))
    }

    /// Draws the view under a projection about its top left corner.
    public func projectionEffect(_ transform: ProjectionTransform) -> some View {
        modifier(ProjectionEffect(transform: transform))
    }
}
