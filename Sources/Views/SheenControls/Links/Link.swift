/// A button that opens a URL.
public struct Link<Label: View>: View {
    @Environment(\.openURL) private var openURL: OpenURLAction
    package let destination: URL
    package let label: Label

    /// A link with any label.
    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    public var body: some View {
        StyledButton(role: nil, action: { openURL(destination) }, label: { label })
            .responding(with: LinkCursor())
            .control(.link, value: destination.absoluteString)
    }
}

extension Link where Label == Text {
    /// A link with a translated title.
    public init(_ titleKey: LocalizedStringKey, destination: URL) {
        self.init(destination: destination) { Text(titleKey) }
    }

    /// A link with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: URL) {
        self.init(destination: destination) { Text(title) }
    }
}

private final class LinkCursor: Responder {
    var cursor: CursorShape? { .link }
}
