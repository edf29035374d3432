/// A button that shows a list of actions.
public struct Menu<Label: View, Content: View>: View {
    package let label: Label
    package let content: Content
    package private(set) var primaryAction: (() -> Void)?

    /// A menu with any label.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.label = label()
        self.content = content()
    }

    /// A button whose menu opens on a long press or a secondary click.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: label)
        self.primaryAction = primaryAction
    }

    public var body: some View {
        Styled(MenuStyleConfiguration(label: _StyledPart(label), content: _StyledPart(content), action: primaryAction))
        {
            MenuButton(configuration: $0)
        }
        .control(.menu, states: .hasPopup)
    }
}

extension Menu where Label == Text {
    /// A menu with a translated title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    /// A menu with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    /// A menu with a translated title and a primary action.
    public init(
        _ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: { Text(titleKey) }, primaryAction: primaryAction)
    }

    /// A menu with a title and a primary action.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void)
    {
        self.init(content: content, label: { Text(title) }, primaryAction: primaryAction)
    }
}

extension Menu where Label == SheenControls.Label<Text, Image> {
    /// A menu with a translated title and a symbol.
    public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(titleKey, systemImage: systemImage) }
    }

    /// A menu with a title and a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    /// A menu with a translated title, a symbol and a primary action.
    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content,
        primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: { Label(titleKey, systemImage: systemImage) }, primaryAction: primaryAction)
    }

    /// A menu with a translated title and an image resource.
    public init(_ titleKey: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(titleKey, image: image) }
    }

    /// A menu with a title and an image resource.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: ImageResource, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, image: image) }
    }

    /// A menu with a translated title, an image resource and a primary action.
    public init(
        _ titleKey: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Content,
        primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: { Label(titleKey, image: image) }, primaryAction: primaryAction)
    }

    /// A menu with a title, an image resource and a primary action.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: ImageResource, @ViewBuilder content: () -> Content,
        primaryAction: @escaping () -> Void
    ) {
        self.init(content: content, label: { Label(title, image: image) }, primaryAction: primaryAction)
    }
}

extension Menu where Label == MenuStyleConfiguration.Label, Content == MenuStyleConfiguration.Content {
    /// The menu that a style is given, in the next style out.
    public init(_ configuration: MenuStyleConfiguration) {
        self.init(content: { configuration.content }, label: { configuration.label })
        primaryAction = configuration.action
    }
}

struct MenuButton: View {
    @Environment(\.controlContext) private var context: ControlContext
    @Environment(\.menuIndicatorVisibility) private var indicator: Visibility
    @State private var isOpen: Bool = false
    let configuration: MenuStyleConfiguration

    var body: some View {
        opener.popup(isPresented: $isOpen, placement: context == .menu ? .beside : .below) {
            MenuPanel { configuration.content }
        }
        .menuShortcuts(of: { configuration.content })
    }

    @ViewBuilder private var opener: some View {
        if context == .menu {
            MenuItem(isOpen: isOpen, action: { isOpen = true }, label: { configuration.label })
        } else if let action = configuration.action {
            button { action() }.modifier(MenuTrigger(isForButton: true) { _ in isOpen = true })
        } else {
            button { isOpen = true }
        }
    }

    private func button(action: @escaping @MainActor () -> Void) -> some View {
        StyledButton(role: nil, action: action) {
            configuration.label
            if indicator == .visible { Glyph(.chevronRight, size: 11).rotationEffect(.degrees(90)) }
        }
    }
}
