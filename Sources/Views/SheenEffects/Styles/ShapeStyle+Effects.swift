/// A shadow that belongs to a style.
public struct ShadowStyle: Equatable, Sendable {
    let color: Color
    let radius: CGFloat
    let offset: CGSize
    let placement: Shadow.Placement

    /// A shadow behind what is filled.
    public static func drop(
        color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> ShadowStyle {
        ShadowStyle(color: color, radius: radius, offset: CGSize(width: x, height: y), placement: .behind)
    }

    /// A shadow inside the edges of what is filled.
    public static func inner(
        color: Color = Color(.sRGBLinear, white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> ShadowStyle {
        ShadowStyle(color: color, radius: radius, offset: CGSize(width: x, height: y), placement: .inside)
    }

    func filter(in environment: EnvironmentValues) -> Filter {
        .shadow(
            Shadow(
                color: color.rgba(in: environment), radius: radius > 0 ? radius : 0, offset: offset,
                placement: placement))
    }
}

/// Another style, with a shadow, a blend mode or a frame.
private struct ModifiedStyle<Base: ShapeStyle>: ShapeStyle {
    let base: Base
    var shadow: ShadowStyle?
    var mode: BlendMode?
    var frame: CGRect?

    func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        var style = base._resolveStyle(in: environment)
        if let shadow {
            // An inner shadow follows the edges of the shape, not those of its drop shadows.
            style.filters.insert(
                shadow.filter(in: environment), at: shadow.placement == .inside ? 0 : style.filters.count)
        }
        if let mode { style.filters.append(.blend(mode)) }
        style.frame = style.frame ?? frame
        return style
    }
}

extension ShapeStyle {
    /// The style with a shadow.
    public func shadow(_ style: ShadowStyle) -> some ShapeStyle { ModifiedStyle(base: self, shadow: style) }

    /// The style, combined with what lies behind it by a blend mode.
    public func blendMode(_ mode: BlendMode) -> some ShapeStyle { ModifiedStyle(base: self, mode: mode) }

    /// The style laid out in a rectangle, rather than in the frame of what it fills.
    public func `in`(_ rect: CGRect) -> some ShapeStyle { ModifiedStyle(base: self, frame: rect) }
}

extension ShapeStyle where Self == AnyShapeStyle {
    /// The foreground style with a shadow.
    public static func shadow(_ style: ShadowStyle) -> some ShapeStyle { ForegroundStyle().shadow(style) }

    /// The foreground style with a blend mode.
    public static func blendMode(_ mode: BlendMode) -> some ShapeStyle { ForegroundStyle().blendMode(mode) }

    /// The foreground style, made more transparent.
    public static func opacity(_ opacity: Double) -> some ShapeStyle { ForegroundStyle().opacity(opacity) }
}
