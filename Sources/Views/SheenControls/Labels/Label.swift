/// A title with an icon.
public struct Label<Title: View, Icon: View>: View {
    package let title: Title
    package let icon: Icon

    /// A label of any two views.
    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }

    public var body: some View {
        Styled(LabelStyleConfiguration(title: _StyledPart(title), icon: _StyledPart(icon))) {
            AutomaticLabel(configuration: $0)
        }
    }
}

extension Label where Title == Text, Icon == Image {
    /// A translated title with a symbol.
    public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
        self.init(title: { Text(titleKey) }, icon: { Image(systemName: name) })
    }

    /// A title with a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String) {
        self.init(title: { Text(title) }, icon: { Image(systemName: name) })
    }

    /// A translated title with an image from an asset catalogue.
    public init(_ titleKey: LocalizedStringKey, image name: String) {
        self.init(title: { Text(titleKey) }, icon: { Image(name) })
    }

    /// A title with an image from an asset catalogue.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String) {
        self.init(title: { Text(title) }, icon: { Image(name) })
    }

    /// A translated title with an image resource.
    public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
        self.init(title: { Text(titleKey) }, icon: { Image(resource) })
    }

    /// A title with an image resource.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image resource: ImageResource) {
        self.init(title: { Text(title) }, icon: { Image(resource) })
    }
}

extension Label where Title == LabelStyleConfiguration.Title, Icon == LabelStyleConfiguration.Icon {
    /// The label that a style is given, in the next style out.
    public init(_ configuration: LabelStyleConfiguration) {
        self.init(title: { configuration.title }, icon: { configuration.icon })
    }
}

struct AutomaticLabel: View {
    @Environment(\.controlContext) private var context: ControlContext
    let configuration: LabelStyleConfiguration

    var body: some View {
        switch context {
        case .standard: TitleAndIconLabelStyle().makeBody(configuration: configuration)
        case .toolbar: IconOnlyLabelStyle().makeBody(configuration: configuration)
        case .listRow: rowLabel
        case .menu: menuLabel
        }
    }

    private var rowLabel: some View {
        let icon = configuration.icon
            .modifyingEnvironment {
                guard $0.foregroundStyles.isEmpty else { return }
                $0.foregroundStyles = [[$0.rowIconColor.map(AnyShapeStyle.init) ?? AnyShapeStyle(.tint)]]
            }
            .imageScale(.large)
            .frame(minWidth: 28)
            // A symbol reaches into the row's margins rather than making the row taller.
            .padding(.vertical, -4)
        return LabelRow(icon: icon, title: configuration.title, spacing: 14)
    }

    private var menuLabel: some View {
        HStack(spacing: 8) {
            TitleStack { configuration.title }
            Spacer()
            ShortcutCaption()
            configuration.icon.frame(minWidth: 22)
        }
        .trait(ShortcutCaption.IsShownKey.self, true)
    }
}
