/// A look for the buttons of menus.
@MainActor @preconcurrency
public protocol MenuStyle {
    associatedtype Body: View
    typealias Configuration = MenuStyleConfiguration

    /// The view of one menu, which `Menu(configuration)` starts from.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``MenuStyle`` knows of a menu.
public struct MenuStyleConfiguration {
    public typealias Label = _StyledPart
    public typealias Content = _StyledPart

    let label: Label
    let content: Content
    let action: (() -> Void)?
}

/// A button in the current button style.
public struct DefaultMenuStyle: MenuStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        MenuButton(configuration: configuration)
    }
}

extension MenuStyle where Self == DefaultMenuStyle {
    /// A button in the current button style.
    public static var automatic: Self { Self() }
}

/// A button in the current button style.
public struct ButtonMenuStyle: MenuStyle {
    /// The same as `.button`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        MenuButton(configuration: configuration)
    }
}

extension MenuStyle where Self == ButtonMenuStyle {
    /// A button in the current button style.
    public static var button: Self { Self() }
}

/// A borderless button.
public struct BorderlessButtonMenuStyle: MenuStyle {
    /// The same as `.borderlessButton`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        MenuButton(configuration: configuration).buttonStyle(.borderless)
    }
}

extension MenuStyle where Self == BorderlessButtonMenuStyle {
    /// A borderless button.
    public static var borderlessButton: Self { Self() }
}

/// Whether choosing an item closes its menu.
public struct MenuActionDismissBehavior: Equatable, Sendable {
    private let dismisses: Bool?

    public static let automatic: Self = Self(dismisses: nil)
    public static let enabled: Self = Self(dismisses: true)
    public static let disabled: Self = Self(dismisses: false)
}

/// The order of a menu's items.
public struct MenuOrder: Hashable, Sendable {
    private let name: String

    /// By priority on a device, outside scroll views; otherwise fixed.
    public static let automatic: MenuOrder = MenuOrder(name: "automatic")
    /// As they are written.
    public static let fixed: MenuOrder = MenuOrder(name: "fixed")
    /// The first item lies nearest to the button, also in a menu that opens upward.
    public static let priority: MenuOrder = MenuOrder(name: "priority")
}

extension EnvironmentValues {
    private enum DismissKey: EnvironmentKey {
        static var defaultValue: MenuActionDismissBehavior { .automatic }
    }

    private enum IndicatorKey: EnvironmentKey {
        static var defaultValue: Visibility { .automatic }
    }

    private enum OrderKey: EnvironmentKey {
        static var defaultValue: MenuOrder { .automatic }
    }

    /// The order of the items in menus.
    public var menuOrder: MenuOrder {
        get { self[OrderKey.self] }
        set { self[OrderKey.self] = newValue }
    }

    var menuActionDismissBehavior: MenuActionDismissBehavior {
        get { self[DismissKey.self] }
        set { self[DismissKey.self] = newValue }
    }

    /// Whether the buttons of menus show an arrow.
    public var menuIndicatorVisibility: Visibility {
        get { self[IndicatorKey.self] }
        set { self[IndicatorKey.self] = newValue }
    }
}

extension View {
    /// Sets the style of menus.
    public func menuStyle<Style: MenuStyle>(_ style: Style) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }

    /// Sets whether choosing an item closes its menu.
    public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
        environment(\.menuActionDismissBehavior, behavior)
    }

    /// Sets whether the buttons of menus show an arrow.
    public func menuIndicator(_ visibility: Visibility) -> some View {
        environment(\.menuIndicatorVisibility, visibility)
    }

    /// Sets the order of the items in menus.
    public func menuOrder(_ order: MenuOrder) -> some View { environment(\.menuOrder, order) }
}
