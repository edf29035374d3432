import Combine

@MainActor
private final class Receiver<Source: Publisher>: NodeResource, ReloadedState where Source.Failure == Never {
    private let graph: Graph
    private var publisher: Source?
    private var subscription: AnyCancellable?
    private var action: (Source.Output) -> Void = { _ in }
    private var isSubscribing: Bool = false

    init(graph: Graph) {
        self.graph = graph
    }

    func connect(to new: Source, action: @escaping (Source.Output) -> Void) {
        self.action = action
        guard !valuesMatch(publisher, new) else { return }
        publisher = new
        isSubscribing = true
        subscription = Self.subscribe(to: new) { [weak self] output in self?.receive(output.value) }
        isSubscribing = false
    }

    /// A value that comes with the subscription arrives during a body, which is no time to change state.
    private func receive(_ output: Source.Output) {
        if isSubscribing { graph.performLater { self.action(output) } } else { action(output) }
    }

    private nonisolated static func subscribe(
        to publisher: Source, _ receive: @escaping @MainActor (HandedOver<Source.Output>) -> Void
    ) -> AnyCancellable {
        publisher.sink { output in
            let output = HandedOver(output)
            MainThread.run { receive(output) }
        }
    }

    func release() {
        subscription = nil
    }
}

private struct ReceiveModifier<Source: Publisher>: ViewModifier where Source.Failure == Never {
    @Retained(Receiver<Source>.init) private var receiver: Receiver<Source>
    let publisher: Source
    let action: (Source.Output) -> Void

    func body(content: Content) -> some View {
        receiver.connect(to: publisher, action: action)
        return content
    }
}

extension View {
    /// Calls `action`, on the main thread, with each value that `publisher` sends while the view exists.
    public func onReceive<Source: Publisher>(_ publisher: Source, perform action: @escaping (Source.Output) -> Void)
        -> some View
    where Source.Failure == Never {
        modifier(ReceiveModifier(publisher: publisher, action: action))
    }
}

/// A view that runs an action for each of a publisher's values.
public struct SubscriptionView<PublisherType: Publisher, Content: View>: View where PublisherType.Failure == Never {
    /// The view that is shown.
    public var content: Content
    /// The source of values.
    public var publisher: PublisherType
    /// What is done with each.
    public var action: (PublisherType.Output) -> Void

    /// What `onReceive(_:perform:)` makes.
    public init(content: Content, publisher: PublisherType, action: @escaping (PublisherType.Output) -> Void) {
        (self.content, self.publisher, self.action) = (content, publisher, action)
    }

    public var body: some View { content.onReceive(publisher, perform: action) }
}
