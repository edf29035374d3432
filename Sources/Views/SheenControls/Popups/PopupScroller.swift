/// Lets the content of a popup that is taller than the window be scrolled, and keeps the focus in sight.
package struct PopupScroller<Content: View>: View {
    @Retained(Scroll.init) private var scroll: Scroll
    private let content: Content

    package init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    package var body: some View {
        let scroll = scroll
        Container(Viewport(scroll: scroll)) { content }
            .referenced(by: scroll.viewport)
            .responding(with: scroll, claimsFrame: true)
            .onAppear { scroll.reveal(scroll.viewport.box?.selectedDescendant) }
            .background { FocusFollower(scroll: scroll) }
    }
}

private struct FocusFollower: View {
    let scroll: Scroll

    var body: some View {
        let focused = scroll.viewport.graph.focus.focused
        EmptyView().onChange(of: focused?.id) { scroll.reveal(focused) }
    }
}

@MainActor
private final class Scroll: Responder {
    let viewport: BoxReference
    private var wish: CGFloat = 0

    init(graph: Graph) {
        viewport = BoxReference(graph: graph)
    }

    private var box: Box? { viewport.box?.innermost }

    private var overflow: CGFloat { max(0, (box?.subviews.first?.frame.height ?? 0) - (box?.frame.height ?? 0)) }

    var offset: CGFloat {
        get { min(wish, overflow) }
        set {
            wish = newValue.clamped(to: 0...overflow)
            box?.invalidate(.display)
        }
    }

    func reveal(_ target: Box?) {
        guard let target, let box, overflow > 0, box.covers(target) else { return }
        let frame = target.frame(in: box)
        offset += min(frame.minY, max(0, frame.maxY - box.frame.height))
    }

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard case .wheel(let wheel) = event else { return false }
        offset += wheel.delta.height
        return true
    }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard overflow > 0 else { return [] }
        var start: CGFloat = 0
        let recognizer = DragRecognizer(accepts: { abs($0.height) > abs($0.width) }) { [self] drag in
            if drag.phase == .began { start = offset + drag.location.y }
            offset = start - drag.location.y
        }
        return [recognizer]
    }
}

private struct Viewport: Element {
    let scroll: Scroll

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        let size = box.subviews.first?.size(for: ProposedViewSize(width: proposal.width, height: nil)) ?? .zero
        return CGSize(width: size.width, height: min(size.height, proposal.height ?? .infinity))
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        box.subviews.first?.place(at: .zero, proposal: ProposedViewSize(width: proposal.width, height: nil))
    }

    func transform(in size: CGSize, _ box: ElementBox<Self>) -> ProjectionTransform? {
        ProjectionTransform(CGAffineTransform(translationX: 0, y: -scroll.offset))
    }
}
