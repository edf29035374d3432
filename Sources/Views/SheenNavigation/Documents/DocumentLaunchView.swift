/// Where the parts of a launch screen are.
public struct DocumentLaunchGeometryProxy {
    /// The whole screen.
    public let frame: CGRect
    /// The card with the title and the actions.
    public let titleViewFrame: CGRect
}

/// The first screen of an app for documents: its title and some actions, over the files in its Documents folder.
public struct DocumentLaunchView<Actions: View, DocumentView: View>: View {
    @Environment(\.documentLauncher) private var launcher: DocumentLauncher
    @State private var ownOpened: URL?
    @State private var card: CGRect = .zero
    private let title: Text
    private let contentTypes: [UTType]
    private let actions: Actions
    private let document: (URL) -> DocumentView
    private let background: AnyView
    private let backAccessory: (DocumentLaunchGeometryProxy) -> AnyView
    private let frontAccessory: (DocumentLaunchGeometryProxy) -> AnyView

    /// A launch screen for files of some types. `onDocumentOpen` makes the screen of one.
    public init(
        _ title: Text, for contentTypes: [UTType], @ViewBuilder _ actions: () -> Actions,
        @ViewBuilder onDocumentOpen: @escaping (URL) -> DocumentView,
        @ViewBuilder background: () -> some View = { EmptyView() },
        @ViewBuilder backgroundAccessoryView: @escaping (DocumentLaunchGeometryProxy) -> some View = {
            (_: DocumentLaunchGeometryProxy) in EmptyView()
        },
        @ViewBuilder overlayAccessoryView: @escaping (DocumentLaunchGeometryProxy) -> some View = {
            (_: DocumentLaunchGeometryProxy) in EmptyView()
        }
    ) {
        self.title = title
        self.contentTypes = contentTypes
        self.actions = actions()
        self.background = AnyView(background())
        document = onDocumentOpen
        backAccessory = { AnyView(backgroundAccessoryView($0)) }
        frontAccessory = { AnyView(overlayAccessoryView($0)) }
    }

    private var opened: Binding<URL?> { launcher.opened ?? $ownOpened }

    public var body: some View {
        NavigationStack {
            VStack(spacing: 0) {
                heading
                DocumentList(contentTypes: contentTypes, opened: opened)
            }
            .background { accessory(backAccessory) }
            .background { background }
            .background(Color.system("systemGroupedBackground"))
            .overlay { accessory(frontAccessory).allowsHitTesting(false) }
            .coordinateSpace(.named("launch"))
            .toolbar(.hidden, for: .navigationBar)
            .navigationDestination(item: opened) { file in
                document(file).navigationTitle(file.deletingPathExtension().lastPathComponent)
                    .navigationBarTitleDisplayMode(.inline).toolbarRole(.editor)
            }
        }
        .environment(\.documentLauncher.contentType, contentTypes.first)
        .environment(\.documentLauncher.open, { opened.wrappedValue = $0 })
        .onOpenURL { if $0.isFileURL { opened.wrappedValue = $0 } }
    }

    private var heading: some View {
        VStack(spacing: 12) {
            title.font(.largeTitle.bold()).multilineTextAlignment(.center).padding(.bottom, 12)
            actions.buttonStyle(.borderedProminent).controlSize(.large)
        }
        .padding(28)
        .frame(maxWidth: 500)
        .background(Color.system("secondarySystemGroupedBackground"), in: RoundedRectangle(cornerRadius: 28))
        .background {
            GeometryReader { Color.clear.onChange(of: $0.frame(in: .named("launch")), initial: true) { card = $1 } }
        }
        .padding(20)
    }

    private func accessory(_ make: @escaping (DocumentLaunchGeometryProxy) -> AnyView) -> some View {
        GeometryReader { make(DocumentLaunchGeometryProxy(frame: $0.frame(in: .local), titleViewFrame: card)) }
    }
}
