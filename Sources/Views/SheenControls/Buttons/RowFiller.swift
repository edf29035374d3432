import SheenScrolling

/// Widens a view that has a list row to itself, and lets it be hit in the row's margins.
struct RowFiller: ElementModifier, Element {
    private static let margins: CGSize = CGSize(width: 16, height: 11)

    let isActive: Bool

    var features: ElementFeatures { .mirrors }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        var size = box.wrapped?.size(for: proposal) ?? .zero
        if fills(box), let width = proposal.width { size.width = max(size.width, width) }
        return size
    }

    func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        let row = CGRect(origin: .zero, size: size).insetBy(dx: -Self.margins.width, dy: -Self.margins.height)
        return fills(box) && row.contains(point) ? .hit : .children
    }

    private func fills(_ box: Box) -> Bool {
        guard isActive, let container = box.lineage.first(where: { !$0.isWrapper }) else { return false }
        // Overlays and backgrounds are such stacks too, and a button there is not the row.
        guard !(container.anyElement is LayoutElement<ZStackLayout>) else { return false }
        return container.subviews.count == 1
            || container.lineage.dropFirst().prefix(while: \.isWrapper).contains(where: \.isListFrame)
    }
}
