/// What a button's action means.
public struct ButtonRole: Equatable, Sendable {
    private let name: String

    /// It deletes something, or cannot be undone.
    public static let destructive: ButtonRole = ButtonRole(name: "destructive")
    /// It abandons what is under way.
    public static let cancel: ButtonRole = ButtonRole(name: "cancel")
    /// It accepts what is under way.
    public static let confirm: ButtonRole = ButtonRole(name: "confirm")
    /// It closes something, and loses nothing.
    public static let close: ButtonRole = ButtonRole(name: "close")

    fileprivate var standardLabel: (title: LocalizedStringKey, symbol: String) {
        switch self {
        case .destructive: ("Delete", "trash")
        case .confirm: ("Done", "checkmark")
        default: (self == .cancel ? "Cancel" : "Close", "xmark")
        }
    }
}

/// A control that runs an action.
public struct Button<Label: View>: View {
    package let role: ButtonRole?
    package let action: @MainActor () -> Void
    package let label: Label

    /// A button with a role.
    @preconcurrency
    public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.role = role
        self.action = action
        self.label = label()
    }

    /// A button with any label.
    @preconcurrency
    public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
        self.init(role: nil, action: action, label: label)
    }

    public var body: some View {
        StyledButton(role: role, action: action) { label }.control(.button)
    }
}

/// A button's look and behaviour, for any control that is pressed like one.
struct StyledButton<Label: View>: View {
    @Environment(\.controlContext) private var context: ControlContext
    let role: ButtonRole?
    let action: @MainActor () -> Void
    @ViewBuilder let label: Label

    var body: some View {
        if context == .menu {
            MenuItem(role: role, action: action) { label }
        } else {
            Styled(PrimitiveButtonStyleConfiguration(role: role, label: _StyledPart(HStack { label }), action: action))
            {
                AutomaticButton(configuration: $0)
            }
            .onShortcut(perform: action)
        }
    }
}

extension Button where Label == Text {
    /// A button with a translated title.
    @preconcurrency
    public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(titleKey) }
    }

    /// A button with a title.
    @preconcurrency @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(role: role, action: action) { Text(title) }
    }
}

extension Button where Label == SheenControls.Label<Text, Image> {
    /// A button with the usual label of its role.
    @preconcurrency
    public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
        self.init(role.standardLabel.title, systemImage: role.standardLabel.symbol, role: role, action: action)
    }

    /// A button with a translated title and a symbol.
    @preconcurrency
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
    }

    /// A button with a title and a symbol.
    @preconcurrency @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }

    /// A button with a translated title and an image resource.
    @preconcurrency
    public init(
        _ titleKey: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(titleKey, image: image) }
    }

    /// A button with a title and an image resource.
    @preconcurrency @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, image: image) }
    }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
    /// The button that a style is given, in the next style out.
    public init(_ configuration: PrimitiveButtonStyleConfiguration) {
        self.init(role: configuration.role, action: configuration.action) { configuration.label }
    }
}
