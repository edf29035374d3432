/// Frosted glass: what lies behind, blurred and tinted.
public struct Material: ShapeStyle {
    private let tintOpacity: Float

    public static let ultraThin: Material = Material(tintOpacity: 0.35)
    public static let thin: Material = Material(tintOpacity: 0.55)
    public static let regular: Material = Material(tintOpacity: 0.72)
    public static let thick: Material = Material(tintOpacity: 0.84)
    public static let ultraThick: Material = Material(tintOpacity: 0.92)
    /// The material of toolbars.
    public static let bar: Material = Material(tintOpacity: 0.8)

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        let tint = RGBA(hex: environment.colorScheme == .dark ? 0x252527 : 0xF4F4F6, alpha: tintOpacity)
        return ResolvedStyle(.backdrop(blurRadius: 20, saturation: 1.8, tint: tint))
    }
}

/// The materials, where a style is wanted.
extension ShapeStyle where Self == Material {
    public static var ultraThinMaterial: Material { .ultraThin }
    public static var thinMaterial: Material { .thin }
    public static var regularMaterial: Material { .regular }
    public static var thickMaterial: Material { .thick }
    public static var ultraThickMaterial: Material { .ultraThick }
    public static var bar: Material { Material.bar }
}
