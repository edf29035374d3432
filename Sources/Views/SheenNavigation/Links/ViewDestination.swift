/// A view that a link or a modifier can push. The screen follows the view for as long as its owner lasts.
@MainActor
final class ViewDestination {
    weak var screen: StackScreen?
    private let graph: Graph
    private var view: AnyView = AnyView(EmptyView())
    private var activity: Binding<Bool>?
    /// What the binding last asked for. Only a change of it opens or closes the screen.
    private var identity: AnyHashable?
    private let viewSignal: Signal = Signal()

    init(graph: Graph) {
        self.graph = graph
    }

    var content: AnyView {
        viewSignal.read()
        return view
    }

    /// Takes the view from its owner's latest body.
    func update(_ newView: some View) {
        view = AnyView(newView)
        viewSignal.send(in: graph)
    }

    /// Opens a screen for each new `identity`, and closes it for `nil`.
    func follow(_ newIdentity: AnyHashable?, activity: Binding<Bool>, from origin: StackScreen?, asDetail: Bool) {
        self.activity = activity
        guard newIdentity != identity else { return }
        identity = newIdentity
        if newIdentity != nil, let origin {
            origin.navigator?.open(.view(self), from: origin, asDetail: asDetail)
        } else if let screen {
            screen.navigator?.remove(screen)
        }
    }

    /// Opens the screen for a link that has no binding.
    func open(from origin: StackScreen, asDetail: Bool) {
        graph.enqueue { [self] in
            guard let navigator = origin.navigator, origin === navigator.screens.last else { return }
            guard screen == nil else { return navigator.column?.revealNext() ?? () }
            navigator.open(.view(self), from: origin, asDetail: asDetail)
        }
    }

    func didClose(_ closed: StackScreen) {
        guard screen === closed || screen == nil else { return }
        screen = nil
        if identity.take() != nil, activity?.wrappedValue == true { activity?.wrappedValue = false }
    }
}
