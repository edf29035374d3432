import SheenViews

/// Gives its content a way to scroll the scroll views inside it.
public struct ScrollViewReader<Content: View>: View {
    @Retained(ScrollCommands.init) private var commands: ScrollCommands
    public var content: (ScrollViewProxy) -> Content

    /// The proxy may be kept, and used from any thread.
    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
        self.content = content
    }

    public var body: some View {
        content(ScrollViewProxy(commands: commands)).modifier(CommandRunner(commands: commands))
    }
}

/// Scrolls the scroll views inside a ``ScrollViewReader``.
public struct ScrollViewProxy {
    fileprivate let commands: ScrollCommands

    /// Scrolls to the view with an id, under the current animation. With no anchor it moves as little as it can.
    public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {
        let (id, transaction) = (HandedOver(AnyHashable(id)), HandedOver(Transaction.current))
        MainThread.run { [commands] in commands.add(id.value, anchor: anchor, transaction: transaction.value) }
    }
}

/// Calls of `scrollTo`. They wait for layout, so that they find views which the same action has added.
@MainActor
private final class ScrollCommands {
    private let graph: Graph
    private var pending: [(id: AnyHashable, anchor: UnitPoint?, animation: Animation?)] = []
    weak var node: Node?

    init(graph: Graph) {
        self.graph = graph
    }

    func add(_ id: AnyHashable, anchor: UnitPoint?, transaction: Transaction) {
        graph.enqueue(transaction) { [self] in
            pending.append((id, anchor, transaction.animation))
            node?.boxes.first?.invalidate(.data)
        }
    }

    func run() {
        let commands = pending
        pending = []
        for (id, anchor, animation) in commands {
            guard let reader = node, let target = reader.descendant(identifiedBy: id) else { continue }
            graph.runBodies()
            guard let box = target.boxes.first else { continue }
            // A reader may also stand inside the one scroll view that it scrolls.
            for (index, controller) in box.enclosingScrollers.enumerated() {
                guard index == 0 || controller.frameBox?.lineage.contains(where: { $0.node === reader }) == true else {
                    break
                }
                controller.scroll(to: .view(target, anchor: anchor), animation: animation)
            }
        }
    }
}

private struct CommandRunner: ElementModifier, Element {
    let commands: ScrollCommands

    var features: ElementFeatures { .observesLayout }

    func didUpdate(_ box: ElementBox<Self>) {
        commands.node = box.node
    }

    func didLayout(_ box: ElementBox<Self>) {
        commands.run()
    }
}
