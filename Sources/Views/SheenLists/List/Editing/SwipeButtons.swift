import SheenControls

/// The buttons that a swipe uncovers. With none of the app's, it has one that deletes the row.
struct SwipeButtons: View {
    enum ActionKey: ViewTraitKey {
        static var defaultValue: (@MainActor () -> Void)? { nil }
    }

    static let leastWidth: CGFloat = 74

    let row: RowModel
    let edge: HorizontalEdge
    let buttons: [AnyView]
    let allowsFullSwipe: Bool

    var body: some View {
        Container(Strip(edge: edge)) {
            ForEach(buttons.indices, id: \.self) { buttons[$0] }
            if buttons.isEmpty {
                Button("Delete", role: .destructive) { [row] in
                    if let (action, _, offset) = row.deleter { action([offset]) }
                }
            }
        }
        .buttonStyle(SwipeButtonStyle(row: row))
        .labelStyle(.iconOnly)
        .environment(\.tint, nil)
        .environment(\.controlContext, .standard)
    }
}

/// Shares its width among the buttons in proportion to their own, with the first at the row's edge.
private struct Strip: Element {
    let edge: HorizontalEdge

    var features: ElementFeatures { .mirrors }

    private func widths(_ box: Box) -> [CGFloat] {
        box.subviews.map { max(SwipeButtons.leastWidth, $0.size(for: .unspecified).width) }
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions(by: CGSize(width: widths(box).reduce(0, +), height: 0))
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        let widths = widths(box)
        let scale = size.width / max(1, widths.reduce(0, +))
        var used: CGFloat = 0
        for (child, own) in zip(box.subviews, widths) {
            let width = own * scale
            let origin = CGPoint(x: edge == .leading ? used : size.width - used - width, y: 0)
            child.place(at: origin, proposal: ProposedViewSize(width: width, height: size.height))
            used += width
        }
    }
}

private struct SwipeButtonStyle: PrimitiveButtonStyle {
    @Environment(\.tint) private var tint: AnyShapeStyle?
    let row: RowModel

    func makeBody(configuration: Configuration) -> some View {
        let isDestructive = configuration.role == .destructive
        let action: @MainActor () -> Void = { [row] in
            row.swipe?.perform({ configuration.trigger() }, isDestructive: isDestructive)
        }
        return Pressable(action: action) { state in
            configuration.label
                .font(.subheadline.weight(.medium))
                .foregroundStyle(.white)
                .fixedSize()
                .padding(.horizontal, 12)
                .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
                .background(tint ?? AnyShapeStyle(isDestructive ? Color.red : .gray))
                .overlay(Color.black.opacity(state.isPressed || state.showsFocus ? 0.15 : 0))
                .confined()
        }
        .trait(SwipeButtons.ActionKey.self, action)
    }
}
