// SwiftUI exports these without documenting them, and libraries of effects use them.

public nonisolated struct _ScaleEffect: GeometryEffect, Equatable {
    public var scale: CGSize
    public var anchor: UnitPoint

    public init(scale: CGSize, anchor: UnitPoint = .center) {
        self.scale = scale
        self.anchor = anchor
    }

    public var animatableData: AnimatablePair<CGSize.AnimatableData, UnitPoint.AnimatableData> {
        get { AnimatablePair(scale.animatableData, anchor.animatableData) }
        set {
            scale.animatableData = newValue.first
            anchor.animatableData = newValue.second
        }
    }

    public func effectValue(size: CGSize) -> ProjectionTransform {
        let fixed = CGPoint(x: anchor.x * size.width, y: anchor.y * size.height)
        let shift = CGAffineTransform(translationX: fixed.x, y: fixed.y)
        return ProjectionTransform(
            shift.scaledBy(x: scale.width, y: scale.height).translatedBy(x: -fixed.x, y: -fixed.y))
    }
}

public struct _AppearanceActionModifier: ViewModifier {
    public var appear: (() -> Void)?
    public var disappear: (() -> Void)?

    public init(appear: (() -> Void)? = nil, disappear: (() -> Void)? = nil) {
        self.appear = appear
        self.disappear = disappear
    }

    public func body(content: Content) -> some View {
        content.onAppear(perform: appear).onDisappear(perform: disappear)
    }
}

/// Xcode's canvas marks views with it, so containers that take their content apart allow for it.
public struct _IdentifiedModifier<Identifier: Hashable>: ViewModifier {
    public var identifier: Identifier

    public init(identifier: Identifier) { self.identifier = identifier }

    public func body(content: Content) -> some View { content }
}

public struct __DesignTimeSelectionIdentifier: Hashable, Sendable {
    public let identifier: String

    public init(_ identifier: String) { self.identifier = identifier }
}

extension View {
    public func _onButtonGesture(pressing: ((Bool) -> Void)? = nil, perform action: @escaping () -> Void) -> some View {
        Pressable(action: { action() }, content: { state in onChange(of: state.isPressed) { pressing?($1) } })
    }
}

extension EnvironmentValues {
    private enum BackgroundMaterialKey: EnvironmentKey {
        static var defaultValue: Material? { nil }
    }

    /// The material that text would be vibrant against. Nothing is vibrant here, so only apps set and read it.
    public var backgroundMaterial: Material? {
        get { self[BackgroundMaterialKey.self] }
        set { self[BackgroundMaterialKey.self] = newValue }
    }
}
