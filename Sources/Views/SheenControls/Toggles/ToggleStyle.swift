/// A look and a behaviour for toggles.
@MainActor @preconcurrency
public protocol ToggleStyle {
    associatedtype Body: View
    typealias Configuration = ToggleStyleConfiguration

    /// The view of one toggle.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``ToggleStyle`` knows of a toggle.
public struct ToggleStyleConfiguration {
    public typealias Label = _StyledPart

    public let label: Label
    @Binding public var isOn: Bool
    /// Whether the toggle stands for several values that differ.
    public var isMixed: Bool
}

extension View {
    /// Sets the style of toggles.
    public func toggleStyle<Style: ToggleStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }
}

/// The style that suits where the toggle is.
public struct DefaultToggleStyle: ToggleStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        AutomaticToggle(configuration: configuration)
    }
}

extension ToggleStyle where Self == DefaultToggleStyle {
    /// The style that suits where the toggle is.
    public static var automatic: Self { Self() }
}

/// A button that stays lit while it is on.
public struct ButtonToggleStyle: ToggleStyle {
    /// The same as `.button`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        ButtonToggle(configuration: configuration)
    }
}

extension ToggleStyle where Self == ButtonToggleStyle {
    /// A button that stays lit while it is on.
    public static var button: Self { Self() }
}

/// A box with a check mark, and then the label.
public struct CheckboxToggleStyle: ToggleStyle {
    /// The same as `.checkbox`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        CheckboxToggle(configuration: configuration)
    }
}

extension ToggleStyle where Self == CheckboxToggleStyle {
    /// A box with a check mark, and then the label.
    public static var checkbox: Self { Self() }
}

/// The label, and a switch at the trailing edge.
public struct SwitchToggleStyle: ToggleStyle {
    private let tint: Color?

    /// The same as `.switch`.
    public nonisolated init() {
        tint = nil
    }

    /// A switch that has a colour while it is on.
    public nonisolated init(tint: Color) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View {
        SwitchToggle(configuration: configuration).overridingTint(tint)
    }
}

extension ToggleStyle where Self == SwitchToggleStyle {
    /// The label, and a switch at the trailing edge.
    public static var `switch`: Self { Self() }
}
