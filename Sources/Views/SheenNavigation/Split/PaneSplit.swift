/// Views side by side, with lines between them that the user can drag.
public struct HSplitView<Content: View>: View {
    private let content: Content

    /// Each view is a pane, whose own least and greatest widths limit the dragging.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { SubviewReader(content) { PaneSplit(axis: .horizontal, panes: $0) } }
}

/// Views above one another, with lines between them that the user can drag.
public struct VSplitView<Content: View>: View {
    private let content: Content

    /// Each view is a pane, whose own least and greatest heights limit the dragging.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { SubviewReader(content) { PaneSplit(axis: .vertical, panes: $0) } }
}

private struct PaneSplit: View {
    /// The lengths that the user has dragged panes to.
    @State private var lengths: [Subview.ID: CGFloat] = [:]
    let axis: Axis
    let panes: [Subview]

    var body: some View {
        if axis == .horizontal { HStack(spacing: 0) { parts } } else { VStack(spacing: 0) { parts } }
    }

    private var parts: some View {
        ForEach(panes) { pane in
            let length: CGFloat? = lengths[pane.id]
            // Only a limit, so that the pane's own least and greatest lengths still hold.
            Container(Offering(axis: axis, length: length)) { pane }.layoutPriority(length == nil ? 0 : 1)
            if pane.id != panes.last?.id {
                Hairline(axis: axis == .horizontal ? .vertical : .horizontal)
                    .overlay {
                        Color.clear.responding(
                            with: Grip(axis: axis, pane: pane.box) { lengths[pane.id] = $0 }, claimsFrame: true
                        ).padding(-4)
                    }
                    .zIndex(1)
            }
        }
    }
}

/// Offers its child no more than some length along an axis.
private struct Offering: Element {
    let axis: Axis
    let length: CGFloat?

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        box.subviews.first?.size(for: limited(proposal)) ?? .zero
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        box.subviews.first?.place(at: .zero, proposal: limited(proposal))
    }

    private func limited(_ proposal: ProposedViewSize) -> ProposedViewSize {
        func limit(_ offered: CGFloat?) -> CGFloat? { length.map { min($0, offered ?? $0) } ?? offered }
        return axis == .horizontal
            ? ProposedViewSize(width: limit(proposal.width), height: proposal.height)
            : ProposedViewSize(width: proposal.width, height: limit(proposal.height))
    }
}

private final class Grip: Responder {
    private let axis: Axis
    private let pane: Box
    private let resize: (CGFloat) -> Void

    init(axis: Axis, pane: Box, resize: @escaping (CGFloat) -> Void) {
        (self.axis, self.pane, self.resize) = (axis, pane, resize)
    }

    var cursor: CursorShape? { axis == .horizontal ? .resizeHorizontal : .resizeVertical }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        let (start, sign): (CGFloat, CGFloat) = (pane.frame.size[axis], axis == .horizontal ? box.trailingSign : 1)
        let drag = DragRecognizer(minimumDistance: 1) { [axis, resize] in
            resize(max(0, start + sign * $0.translation[axis]))
        }
        return [drag]
    }
}
