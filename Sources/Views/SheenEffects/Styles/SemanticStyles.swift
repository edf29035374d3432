/// The style of dividing lines.
public struct SeparatorShapeStyle: ShapeStyle {
    /// The same as `.separator`.
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { .system("separator") }
}

/// The style of links.
public struct LinkShapeStyle: ShapeStyle {
    /// The same as `.link`.
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { .system("link") }
}

/// The style of an empty field's prompt.
public struct PlaceholderTextShapeStyle: ShapeStyle {
    /// The same as `.placeholder`.
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { .system("placeholderText") }
}

/// The style behind what is selected.
public struct SelectionShapeStyle: ShapeStyle {
    /// The same as `.selection`.
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> some ShapeStyle { TintShapeStyle() }
}

/// The translucent grey that fills controls.
public struct FillShapeStyle: ShapeStyle {
    /// The same as `.fill`.
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { .system("systemFill") }
}

/// The style of a window's background.
public struct WindowBackgroundShapeStyle: ShapeStyle {
    /// The same as `.windowBackground`.
    public init() {}

    public func resolve(in environment: EnvironmentValues) -> Color { .system("systemBackground") }
}

extension ShapeStyle where Self == SeparatorShapeStyle {
    /// A translucent grey, for dividing lines.
    public static var separator: Self { Self() }
}

extension ShapeStyle where Self == LinkShapeStyle {
    /// The system's blue.
    public static var link: Self { Self() }
}

extension ShapeStyle where Self == PlaceholderTextShapeStyle {
    /// The faint grey of an empty field's prompt.
    public static var placeholder: Self { Self() }
}

extension ShapeStyle where Self == SelectionShapeStyle {
    /// The tint.
    public static var selection: Self { Self() }
}

extension ShapeStyle where Self == FillShapeStyle {
    /// The translucent grey that fills controls.
    public static var fill: Self { Self() }
}

extension ShapeStyle where Self == WindowBackgroundShapeStyle {
    /// White, or black in the dark appearance.
    public static var windowBackground: Self { Self() }
}
