/// A look for pickers. As in SwiftUI, apps cannot make their own.
public protocol PickerStyle {
    /// Sheen's hook for telling the styles apart.
    var _form: _PickerForm { get }
}

/// The looks that a picker can have.
public enum _PickerForm: Sendable {
    case automatic, menu, segmented, inline, wheel, radioGroup, palette, navigationLink
}

extension EnvironmentValues {
    private enum PickerFormKey: EnvironmentKey {
        static var defaultValue: _PickerForm { .automatic }
    }

    package var pickerForm: _PickerForm {
        get { self[PickerFormKey.self] }
        set { self[PickerFormKey.self] = newValue }
    }
}

extension View {
    /// Sets the style of pickers.
    public func pickerStyle<Style: PickerStyle>(_ style: Style) -> some View { environment(\.pickerForm, style._form) }
}

/// A menu, or inside a menu a group of its items.
public struct DefaultPickerStyle: PickerStyle {
    /// The same as `.automatic`.
    public init() {}

    public var _form: _PickerForm { .automatic }
}

extension PickerStyle where Self == DefaultPickerStyle {
    /// A menu, or inside a menu a group of its items.
    public static var automatic: Self { Self() }
}

/// The current choice, which opens a menu.
public struct MenuPickerStyle: PickerStyle {
    /// The same as `.menu`.
    public init() {}

    public var _form: _PickerForm { .menu }
}

extension PickerStyle where Self == MenuPickerStyle {
    /// The current choice, which opens a menu.
    public static var menu: Self { Self() }
}

/// All options side by side.
public struct SegmentedPickerStyle: PickerStyle {
    /// The same as `.segmented`.
    public init() {}

    public var _form: _PickerForm { .segmented }
}

extension PickerStyle where Self == SegmentedPickerStyle {
    /// All options side by side.
    public static var segmented: Self { Self() }
}

/// A row for each option in a list or menu, and elsewhere a wheel.
public struct InlinePickerStyle: PickerStyle {
    /// The same as `.inline`.
    public init() {}

    public var _form: _PickerForm { .inline }
}

extension PickerStyle where Self == InlinePickerStyle {
    /// A row for each option in a list or menu, and elsewhere a wheel.
    public static var inline: Self { Self() }
}

/// A drum that turns.
public struct WheelPickerStyle: PickerStyle {
    /// The same as `.wheel`.
    public init() {}

    public var _form: _PickerForm { .wheel }
}

extension PickerStyle where Self == WheelPickerStyle {
    /// A drum that turns.
    public static var wheel: Self { Self() }
}

/// A column of radio buttons.
public struct RadioGroupPickerStyle: PickerStyle {
    /// The same as `.radioGroup`.
    public init() {}

    public var _form: _PickerForm { .radioGroup }
}

extension PickerStyle where Self == RadioGroupPickerStyle {
    /// A column of radio buttons.
    public static var radioGroup: Self { Self() }
}

/// The icons of all options side by side.
public struct PalettePickerStyle: PickerStyle {
    /// The same as `.palette`.
    public init() {}

    public var _form: _PickerForm { .palette }
}

extension PickerStyle where Self == PalettePickerStyle {
    /// The icons of all options side by side.
    public static var palette: Self { Self() }
}

/// A link to a page of options.
public struct NavigationLinkPickerStyle: PickerStyle {
    /// The same as `.navigationLink`.
    public init() {}

    public var _form: _PickerForm { .navigationLink }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
    /// A link to a page of options.
    public static var navigationLink: Self { Self() }
}
