/// Shows a root view, and the screens that links and a path put over it.
public struct NavigationStack<Data, Root: View>: View {
    @Retained(Navigator.init) private var navigator: Navigator
    @Environment(\.stackScreen) private var enclosing: StackScreen?
    private let path: PathAccess?
    package let root: Root

    /// A stack that keeps its own path.
    public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
        path = nil
        self.root = root()
    }

    /// A stack whose path holds values of any types.
    public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
        self.path = PathAccess(path)
        self.root = root()
    }

    /// A stack whose path holds values of one type.
    public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
    where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
        self.path = PathAccess(path)
        self.root = root()
    }

    public var body: some View {
        navigator.start(in: enclosing)
        return StackView(navigator: navigator, path: path, root: root).setting(Chrome.self) { $0.holdsStack = true }
    }
}

/// The screens of a navigator that has been started.
struct StackView<Root: View>: View {
    @State private var ownPath: NavigationPath = NavigationPath()
    let navigator: Navigator
    var path: PathAccess?
    let root: Root

    var body: some View {
        let access = path ?? PathAccess($ownPath)
        navigator.path = access
        navigator.adopt(access.read())
        return Container(StageElement(stage: navigator.stage)) { StackScreens(navigator: navigator, root: root) }
            .spanningSafeArea()
    }
}

private struct StackScreens<Root: View>: View {
    let navigator: Navigator
    let root: Root

    var body: some View {
        ForEach(navigator.liveScreens(), id: \.serial) { screen in
            Group {
                if case .root = screen.source {
                    ScreenView(screen: screen, content: root)
                } else {
                    ScreenView(screen: screen, content: PushedContent(screen: screen))
                        .environment(\.dismissible, screen)
                }
            }
            .staged(as: screen.id, navigator.stage.presence(of: screen.id))
        }
    }
}

private struct PushedContent: View {
    let screen: StackScreen

    var body: some View {
        if let content = screen.content {
            content
        } else {
            Image(systemName: "exclamationmark.triangle.fill").font(.largeTitle).foregroundStyle(.yellow)
        }
    }
}
