package struct Padding: ElementModifier, Element {
    package static let standardLength: CGFloat = 16

    package let insets: EdgeInsets

    package var features: ElementFeatures { .mirrors }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        let child = box.wrapped?.size(for: childProposal(proposal)) ?? .zero
        return CGSize(width: child.width + insets.total.width, height: child.height + insets.total.height)
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        box.wrapped?.place(at: CGPoint(x: insets.leading, y: insets.top), proposal: childProposal(proposal))
    }

    package func spacing(_ box: ElementBox<Self>) -> ViewSpacing {
        var padded: Edge.Set = []
        if insets.top != 0 { padded.insert(.top) }
        if insets.bottom != 0 { padded.insert(.bottom) }
        return (box.wrapped?.spacing ?? ViewSpacing()).union(ViewSpacing(), edges: padded)
    }

    private func childProposal(_ proposal: ProposedViewSize) -> ProposedViewSize {
        let total = insets.total
        return ProposedViewSize(
            width: proposal.width.map { $0 - total.width }, height: proposal.height.map { $0 - total.height })
    }
}

extension View {
    /// Adds space at some edges; 16 points when `length` is `nil`.
    public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        padding(EdgeInsets(length ?? Padding.standardLength, on: edges))
    }

    /// Adds the same space at every edge.
    public func padding(_ length: CGFloat) -> some View {
        padding(EdgeInsets(length))
    }

    /// Adds space at each edge.
    public func padding(_ insets: EdgeInsets) -> some View {
        let isFinite = insets.total.width.isFinite && insets.total.height.isFinite
        return modifier(Padding(insets: isFinite ? insets : EdgeInsets()))
    }

    /// Adds the margin that suits the edges of a window.
    public func scenePadding(_ edges: Edge.Set = .all) -> some View {
        padding(edges)
    }
}
