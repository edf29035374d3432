import SheenViews

/// Sizes a view from the nearest scroll view's viewport, screen, tab or sheet, or else from the window.
struct ContainerRelativeFrame: ElementModifier, Element {
    let axes: Axis.Set
    let alignment: Alignment
    let length: (CGFloat, Axis) -> CGFloat

    var features: ElementFeatures { [.observesLayout, .mirrors] }

    /// The container's size that the box was last measured with.
    func makeStorage() -> CGSize? { nil }

    private func containerSize(of box: Box) -> CGSize {
        let container = box.lineage.first {
            $0 is ElementBox<ScrollViewport> || $0.isLayoutContainer || $0.parent == nil
        }
        // A scroll view may take its breadth from this very view, so what it was offered counts.
        return container.map {
            ($0.proposal ?? .zero).replacingUnspecifiedDimensions(by: $0.parent?.frame.size ?? .zero)
        }
            ?? .zero
    }

    private func fixed(_ proposal: ProposedViewSize, _ box: ElementBox<Self>) -> ProposedViewSize {
        let container = box.storage ?? containerSize(of: box)
        box.storage = container
        var result = proposal
        for axis in Axis.allCases where axes.contains(axis: axis) {
            result[axis] = max(0, length(container[axis], axis).finiteOrZero)
        }
        return result
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        let proposal = fixed(proposal, box)
        var size = box.wrapped?.size(for: proposal) ?? .zero
        for axis in Axis.allCases where axes.contains(axis: axis) { size[axis] = proposal[axis] ?? 0 }
        return size
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        box.wrapped?.place(in: ViewDimensions(size: size), alignment: alignment, proposal: fixed(proposal, box))
    }

    func didLayout(_ box: ElementBox<Self>) {
        let current = containerSize(of: box)
        guard box.storage != nil, current != box.storage else { return }
        box.storage = current
        box.invalidate(.layout)
    }
}

private enum LayoutContainerKey: ViewTraitKey {
    static var defaultValue: Bool { false }
}

extension Box {
    fileprivate var isLayoutContainer: Bool { self is ElementBox<TraitModifier<LayoutContainerKey>> }
}

extension View {
    /// Marks a view, such as a screen or a column, as what `containerRelativeFrame` measures inside it.
    package func asLayoutContainer() -> some View { trait(LayoutContainerKey.self, true) }

    /// Gives the view its container's length along some axes.
    public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
    }

    /// Gives the view `span` of `count` equal parts of its container, which lie `spacing` apart.
    public func containerRelativeFrame(
        _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
    ) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in
            (length + spacing) / CGFloat(max(count, 1)) * CGFloat(span) - spacing
        }
    }

    /// Gives the view a length that is worked out from its container's.
    public func containerRelativeFrame(
        _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
    ) -> some View {
        modifier(ContainerRelativeFrame(axes: axes, alignment: alignment, length: length))
    }
}
