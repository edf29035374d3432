/// The style that `foregroundStyle(_:)` has set, or else the colour of text.
public struct ForegroundStyle: ShapeStyle {
    /// Usually written `.foreground`.
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> HierarchicalShapeStyle { .primary }
}

/// One level of the foreground style.
public struct HierarchicalShapeStyle: ShapeStyle {
    private static let labels: [Color] = ["label", "secondaryLabel", "tertiaryLabel", "quaternaryLabel"].map(
        Color.system)

    fileprivate let level: Int

    public static let primary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 0)
    public static let secondary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 1)
    public static let tertiary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 2)
    public static let quaternary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 3)
    public static let quinary: HierarchicalShapeStyle = HierarchicalShapeStyle(level: 4)

    /// What is left of a single style at this level.
    fileprivate var strength: Double { [1, 0.5, 0.25, 0.18, 0.1][level] }

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        guard let levels = environment.foregroundStyles.last, let last = levels.last else {
            let label = level < Self.labels.count ? Self.labels[level] : Color.system("quaternarySystemFill")
            return label._resolveStyle(in: environment)
        }
        // A style may be relative to the one outside it, as `foregroundStyle(.secondary)` is.
        var outer = environment
        outer.foregroundStyles.removeLast()
        return level < levels.count
            ? levels[level]._resolveStyle(in: outer) : last._resolveStyle(in: outer).opacity(strength)
    }
}

/// The style that `backgroundStyle(_:)` has set, or else the colour of a window.
public struct BackgroundStyle: ShapeStyle {
    /// Usually written `.background`.
    public init() {}

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        var outer = environment
        outer.backgroundStyle = nil
        return (environment.backgroundStyle ?? AnyShapeStyle(Color.system("systemBackground")))._resolveStyle(in: outer)
    }
}

/// The style that `tint(_:)` has set, or else the accent colour.
public struct TintShapeStyle: ShapeStyle {
    /// Usually written `.tint`.
    public init() {}

    public func _resolveStyle(in environment: EnvironmentValues) -> _ResolvedStyle {
        var outer = environment
        outer.tint = nil
        return (environment.tint ?? AnyShapeStyle(Color.accentColor))._resolveStyle(in: outer)
    }
}

extension ShapeStyle where Self == ForegroundStyle {
    /// What `foregroundStyle(_:)` has set, or else the colour of text.
    public static var foreground: ForegroundStyle { ForegroundStyle() }
}

extension ShapeStyle where Self == BackgroundStyle {
    /// What `backgroundStyle(_:)` has set, or else the window's colour.
    public static var background: BackgroundStyle { BackgroundStyle() }
}

extension ShapeStyle where Self == TintShapeStyle {
    /// What `tint(_:)` has set, or else the accent colour.
    public static var tint: TintShapeStyle { TintShapeStyle() }
}

/// The levels of the foreground style, each fainter than the last.
extension ShapeStyle where Self == HierarchicalShapeStyle {
    public static var primary: HierarchicalShapeStyle { HierarchicalShapeStyle.primary }
    public static var secondary: HierarchicalShapeStyle { HierarchicalShapeStyle.secondary }
    public static var tertiary: HierarchicalShapeStyle { HierarchicalShapeStyle.tertiary }
    public static var quaternary: HierarchicalShapeStyle { HierarchicalShapeStyle.quaternary }
    public static var quinary: HierarchicalShapeStyle { HierarchicalShapeStyle.quinary }
}

extension ShapeStyle {
    /// The style at the strength of its second level.
    public var secondary: some ShapeStyle { opacity(HierarchicalShapeStyle.secondary.strength) }
    /// The style at the strength of its third level.
    public var tertiary: some ShapeStyle { opacity(HierarchicalShapeStyle.tertiary.strength) }
    /// The style at the strength of its fourth level.
    public var quaternary: some ShapeStyle { opacity(HierarchicalShapeStyle.quaternary.strength) }
    /// The style at the strength of its fifth level.
    public var quinary: some ShapeStyle { opacity(HierarchicalShapeStyle.quinary.strength) }
}

extension EnvironmentValues {
    private enum ForegroundKey: EnvironmentKey {
        static var defaultValue: [[AnyShapeStyle]] { [] }
    }

    private enum BackgroundKey: EnvironmentKey {
        static var defaultValue: AnyShapeStyle? { nil }
    }

    private enum TintKey: EnvironmentKey {
        static var defaultValue: AnyShapeStyle? { nil }
    }

    /// The levels that each enclosing `foregroundStyle` has set, innermost last.
    package var foregroundStyles: [[AnyShapeStyle]] {
        get { self[ForegroundKey.self] }
        set { self[ForegroundKey.self] = newValue }
    }

    /// The style that `backgroundStyle(_:)` has set.
    public var backgroundStyle: AnyShapeStyle? {
        get { self[BackgroundKey.self] }
        set { self[BackgroundKey.self] = newValue }
    }

    package var tint: AnyShapeStyle? {
        get { self[TintKey.self] }
        set { self[TintKey.self] = newValue }
    }
}

extension View {
    /// Sets the style of text, symbols and unfilled shapes.
    public func foregroundStyle<Style: ShapeStyle>(_ style: Style) -> some View {
        foregroundLevels([AnyShapeStyle(style)])
    }

    /// Sets the first two levels of the foreground style.
    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
        foregroundLevels([AnyShapeStyle(primary), AnyShapeStyle(secondary)])
    }

    /// Sets the first three levels of the foreground style.
    public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
        -> some View
    {
        foregroundLevels([AnyShapeStyle(primary), AnyShapeStyle(secondary), AnyShapeStyle(tertiary)])
    }

    /// Sets the colour of text, symbols and unfilled shapes; `nil` keeps the one outside.
    public func foregroundColor(_ color: Color?) -> some View {
        modifyingEnvironment { if let color { $0.foregroundStyles = [[AnyShapeStyle(color)]] } }
    }

    /// Sets what the `background` style stands for.
    public func backgroundStyle<Style: ShapeStyle>(_ style: Style) -> some View {
        environment(\.backgroundStyle, AnyShapeStyle(style))
    }

    /// Sets the style of controls; `nil` returns to the accent colour.
    public func tint<Style: ShapeStyle>(_ tint: Style?) -> some View {
        environment(\.tint, tint.map(AnyShapeStyle.init))
    }

    /// Sets the style of controls.
    public func tint<Style: ShapeStyle>(_ tint: Style) -> some View { environment(\.tint, AnyShapeStyle(tint)) }

    /// Sets the colour of controls; `nil` returns to the accent colour.
    @_disfavoredOverload
    public func tint(_ tint: Color?) -> some View {
        environment(\.tint, tint.map(AnyShapeStyle.init))
    }

    private func foregroundLevels(_ levels: [AnyShapeStyle]) -> some View {
        modifyingEnvironment { $0.foregroundStyles.append(levels) }
    }
}
