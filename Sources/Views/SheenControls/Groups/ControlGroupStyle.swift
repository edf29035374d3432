/// A look for control groups.
@MainActor @preconcurrency
public protocol ControlGroupStyle {
    associatedtype Body: View
    typealias Configuration = ControlGroupStyleConfiguration

    /// The view that the style makes of a configuration.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``ControlGroupStyle`` is given.
public struct ControlGroupStyleConfiguration {
    public typealias Content = _StyledPart
    public typealias Label = _StyledPart

    public let content: Content
    public let label: Label
}

extension View {
    /// Sets the style of control groups.
    public func controlGroupStyle<Style: ControlGroupStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }
}

/// One strip; in a toolbar or menu, its items.
public struct AutomaticControlGroupStyle: ControlGroupStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        ControlStrip(content: configuration.content)
    }
}

extension ControlGroupStyle where Self == AutomaticControlGroupStyle {
    /// One strip; in a toolbar or menu, its items.
    public static var automatic: Self { Self() }
}

/// Looks as the automatic style does.
public struct PaletteControlGroupStyle: ControlGroupStyle {
    /// The same as `.palette`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        AutomaticControlGroupStyle().makeBody(configuration: configuration)
    }
}

extension ControlGroupStyle where Self == PaletteControlGroupStyle {
    /// Looks as the automatic style does.
    public static var palette: Self { Self() }
}

/// The controls side by side, with no surface.
public struct NavigationControlGroupStyle: ControlGroupStyle {
    /// The same as `.navigation`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        HStack(spacing: 16) { configuration.content }
    }
}

extension ControlGroupStyle where Self == NavigationControlGroupStyle {
    /// The controls side by side, with no surface.
    public static var navigation: Self { Self() }
}

/// A menu of the controls.
public struct MenuControlGroupStyle: ControlGroupStyle {
    /// The same as `.menu`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Menu(content: { configuration.content }, label: { configuration.label })
    }
}

extension ControlGroupStyle where Self == MenuControlGroupStyle {
    /// A menu of the controls.
    public static var menu: Self { Self() }
}

/// Looks as the menu style does.
public struct CompactMenuControlGroupStyle: ControlGroupStyle {
    /// The same as `.compactMenu`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        MenuControlGroupStyle().makeBody(configuration: configuration)
    }
}

extension ControlGroupStyle where Self == CompactMenuControlGroupStyle {
    /// Looks as the menu style does.
    public static var compactMenu: Self { Self() }
}
