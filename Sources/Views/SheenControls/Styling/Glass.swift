/// A pane that blurs what lies behind it, with a bright rim. It does not bend light.
public struct Glass: Equatable, Sendable {
    /// `nil` for no pane at all.
    private let frost: Float?
    private var color: Color?
    fileprivate var isInteractive: Bool = false

    /// A pane that text can be read on.
    public static let regular: Glass = Glass(frost: 0.5)
    /// A pane that hides little.
    public static let clear: Glass = Glass(frost: 0.12)
    /// No pane.
    public static let identity: Glass = Glass(frost: nil)

    /// The pane in a colour.
    public func tint(_ color: Color?) -> Glass { Glass(frost: frost, color: color, isInteractive: isInteractive) }

    /// The pane, brightening under the pointer.
    public func interactive(_ isEnabled: Bool = true) -> Glass {
        Glass(frost: frost, color: color, isInteractive: isEnabled)
    }

    @MainActor @ViewBuilder func pane(in shape: some Shape, isLit: Bool) -> some View {
        if let frost {
            // The shadow is cut away under the pane, which it would otherwise darken.
            shape.fill(.black).modifier(OuterShadow())
            shape.fill(Frost(amount: frost))
            shape.fill((color ?? .clear).opacity(0.85))
            shape.fill(.white.opacity(isLit ? 0.15 : 0))
            shape.stroke(Self.rim, lineWidth: 1)
        }
    }

    private static var rim: LinearGradient {
        let shades: [Color] = [0.8, 0.1, 0.5].map {
            Color(light: RGBA.white.opacity($0), dark: RGBA.white.opacity($0 / 2))
        }
        return LinearGradient(colors: shades, startPoint: .topLeading, endPoint: .bottomTrailing)
    }
}

private struct Frost: ShapeStyle {
    let amount: Float

    func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        let tint = RGBA(hex: environment.colorScheme == .dark ? 0x303034 : 0xFFFFFF, alpha: amount)
        return ResolvedStyle(.backdrop(blurRadius: CGFloat(2 + 12 * amount), saturation: 1.5, tint: tint))
    }
}

private struct OuterShadow: ElementModifier, Element {
    func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        let shadow = Shadow(
            color: RGBA.black.opacity(0.14), radius: 8, offset: CGSize(width: 0, height: 3), placement: .alone)
        return box.content.map { box.applying(.mask($0, isInverted: true), to: box.applying(.shadow(shadow), to: $0)) }
    }
}

private struct GlassModifier<Outline: Shape>: ViewModifier {
    let glass: Glass
    let shape: Outline

    func body(content: Content) -> some View {
        var behavior: InteractionBehavior = .pointerOnly
        behavior.claimsFrame = false
        return Interactive(behavior: behavior) { state in
            content.background { glass.pane(in: shape, isLit: glass.isInteractive && state.isHovered) }
        }
    }
}

extension View {
    /// Puts a pane of glass behind the view.
    public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
        modifier(GlassModifier(glass: glass, shape: shape))
    }
}

/// Holds views with panes of glass. The panes do not flow into one another, whatever the spacing.
public struct GlassEffectContainer<Content: View>: View {
    private let content: Content

    /// Shows `content` as it is; `spacing` has no effect.
    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { content }
}
