import SheenSupport

/// One screen of a stack, and what its views have declared.
@MainActor
final class StackScreen: Identifiable, Dismissible {
    enum Source {
        case root
        case value(PathValue)
        case view(ViewDestination)
    }

    let id: Int
    let source: Source
    /// The screen that this one was opened from, or that its stack lies in. Destinations are looked up from there.
    let origin: StackScreen?
    private(set) weak var navigator: Navigator?
    let chrome: Gathered<Chrome> = Gathered()
    /// The stack that this screen's content is, if it is one.
    weak var nested: Navigator?
    var transition: TransitionChoice?
    private var rules: [DestinationRule] = []
    private let rulesSignal: Signal = Signal()
    private var lastContent: AnyView?

    init(id: Int, source: Source, origin: StackScreen?, navigator: Navigator) {
        self.id = id
        self.source = source
        self.origin = origin
        self.navigator = navigator
    }

    nonisolated var serial: SerialID { SerialID(id) }
    var pathValue: PathValue? { if case .value(let value) = source { value } else { nil } }
    var liveValue: AnyHashable? { if case .live(let value) = pathValue { AnyHashable(value) } else { nil } }
    var destination: ViewDestination? { if case .view(let destination) = source { destination } else { nil } }
    var isInStack: Bool { navigator?.screens.contains { $0 === self } == true }

    /// The view of a pushed screen. Once popped it stays as it was, since its data may be gone.
    var content: AnyView? {
        guard isInStack else { return lastContent }
        lastContent = destination?.content ?? pathValue.flatMap { origin?.view(for: $0) }
        if lastContent == nil, let value = pathValue {
            // A destination inside a GeometryReader is declared during layout.
            navigator?.stage.graph.performLater { [self] in
                if lastContent == nil { Log.warnOnce("no navigationDestination(for:) takes a \(value.typeName)") }
            }
        }
        return lastContent
    }

    func dismiss() {
        navigator?.close(self)
    }

    // MARK: Destinations

    func declare(_ rule: DestinationRule) {
        if !rules.contains(where: { $0 === rule }) { rules.append(rule) }
        rulesSignal.send(in: rule.graph)
    }

    func withdraw(_ rule: DestinationRule) {
        rules.removeAll { $0 === rule }
        rulesSignal.send(in: rule.graph)
    }

    /// The view for a value. The nearest stack has the first say, and in it the screen nearest to the root.
    func view(for value: PathValue) -> AnyView? {
        let chain = Array(sequence(first: self) { $0.origin })
        let own = chain.prefix { $0.navigator === navigator }
        for screen in own.reversed() + chain.dropFirst(own.count) {
            screen.rulesSignal.read()
            for rule in screen.rules {
                if let view = rule.makeView(value) { return view }
            }
        }
        return nil
    }
}

extension EnvironmentValues {
    private enum ScreenKey: EnvironmentKey {
        static var defaultValue: StackScreen? { nil }
    }

    var stackScreen: StackScreen? {
        get { self[ScreenKey.self] }
        set { self[ScreenKey.self] = newValue }
    }
}
