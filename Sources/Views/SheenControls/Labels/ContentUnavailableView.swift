/// Explains why there is nothing to show.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
    package let label: Label
    package let description: Description
    package let actions: Actions

    /// A large label, some words below it, and buttons.
    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        self.label = label()
        self.description = description()
        self.actions = actions()
    }

    public var body: some View {
        VStack(spacing: 4) {
            label.labelStyle(PosterLabelStyle()).font(.title2.bold())
            description.font(.subheadline).defaultForeground(Color.secondary)
            actions.font(.subheadline).padding(.top, 10)
        }
        .multilineTextAlignment(.center)
        .environment(\.controlContext, .standard)
        .padding(24)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

extension ContentUnavailableView
where Label == SheenControls.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    /// A translated title under a symbol.
    public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
        self.init(label: { Label(title, systemImage: name) }, description: { description })
    }

    /// A title under a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
        self.init(label: { Label(title, systemImage: name) }, description: { description })
    }

    /// A translated title under an image from an asset catalogue.
    public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
        self.init(label: { Label(title, image: name) }, description: { description })
    }

    /// A title under an image from an asset catalogue.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
        self.init(label: { Label(title, image: name) }, description: { description })
    }

    /// Says that a search found nothing.
    public static var search: Self { search(text: "") }

    /// Says that a search for `text` found nothing.
    public static func search(text: String) -> Self {
        let title: LocalizedStringKey = text.isEmpty ? "No Results" : "No Results for “\(text)”"
        return Self(title, systemImage: "magnifyingglass", description: Text("Try other words, or another spelling."))
    }
}

private struct PosterLabelStyle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 14) {
            configuration.icon.font(.system(size: 44)).defaultForeground(Color.secondary)
            configuration.title
        }
    }
}
