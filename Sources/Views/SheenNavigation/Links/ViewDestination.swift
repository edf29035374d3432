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
    /// For a link that pushes a value: that, and the screen that the link is on.
    private var pushedValue: AnyHashable?
    private weak var origin: StackScreen?
    /// Set where the link was open when the last run of the program ended.
    private var reopens: Bool = false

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

    /// Called from the body of a link, with what a tap on it does.
    func noteLink(to value: AnyHashable?, from origin: StackScreen?, activate: @escaping () -> Void) {
        pushedValue = value
        self.origin = origin
        if exchange(&reopens, with: false) { graph.performLater(.appear, activate) }
    }

    func didClose(_ closed: StackScreen) {
        guard screen === closed || screen == nil else { return }
        screen = nil
        if identity.take() != nil, activity?.wrappedValue == true { activity?.wrappedValue = false }
    }
}

/// A restarted program follows the open links again, so their values need not be `Codable`.
extension ViewDestination: ReloadedState {
    var saved: Data? {
        let navigators: [Navigator?] = [origin?.navigator, origin?.navigator?.column?.next]
        let opened: [StackScreen] = navigators.flatMap { $0?.screens ?? [] }.filter { $0.origin === origin }
        let isOpen: Bool = opened.contains { $0 === screen || (pushedValue != nil && $0.liveValue == pushedValue) }
        return isOpen ? Data() : nil
    }

    func restore(_ saved: Data) {
        reopens = true
    }
}
