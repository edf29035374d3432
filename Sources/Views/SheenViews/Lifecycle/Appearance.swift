/// Counts the boxes of one view that are on screen, and reports when the first arrives and the last goes.
@MainActor
private final class Presence: NodeResource, ReloadedState {
    private let graph: Graph
    private var count: Int = 0
    /// Whether the view had nothing to show, and is all that its container holds. It then counts as on screen.
    private var standsAlone: Bool = false
    private var isReported: Bool = false
    var onChange: (Bool) -> Void = { _ in }

    init(graph: Graph) {
        self.graph = graph
        graph.performLater(.appear) { [self, weak node = Node.reader] in
            guard count == 0, let container = node?.enclosingContainer, container.subviews.isEmpty, container.isAttached
            else {
                return
            }
            standsAlone = true
            change(by: 1)
        }
    }

    func release() {
        if exchange(&standsAlone, with: false) { change(by: -1) }
    }

    /// The report waits until the tree is settled, so that swapping one box for another is no event.
    func change(by difference: Int) {
        count += difference
        let isPresent = count > 0
        graph.performLater(isPresent ? .appear : .disappear) { [self] in
            guard isPresent == (count > 0), isPresent != isReported else { return }
            isReported = isPresent
            onChange(isPresent)
        }
    }
}

private struct PresenceProbe: ElementModifier, Element {
    static var impact: Impact { .none }

    let presence: Presence

    var features: ElementFeatures { .observesAttachment }

    func attachmentDidChange(_ box: ElementBox<Self>) {
        presence.change(by: box.isAttached ? 1 : -1)
    }
}

private struct PresenceModifier: ViewModifier {
    @Retained(Presence.init) private var presence: Presence
    let onChange: (Bool) -> Void

    func body(content: Content) -> some View {
        presence.onChange = onChange
        return content.modifier(PresenceProbe(presence: presence))
    }
}

extension View {
    /// Calls `action` with `true` when the view comes on screen, and with `false` when it goes.
    package func onPresenceChange(_ action: @escaping (Bool) -> Void) -> some View {
        modifier(PresenceModifier(onChange: action))
    }

    /// Runs `action` when the view comes on screen, before its first frame is drawn.
    public func onAppear(perform action: (() -> Void)? = nil) -> some View {
        onPresenceChange { if $0 { action?() } }
    }

    /// Runs `action` when the view has left the screen.
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
        onPresenceChange { if !$0 { action?() } }
    }
}
