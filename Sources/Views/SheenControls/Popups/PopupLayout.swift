/// Fills the window, and places a card next to a popup's anchor.
struct PopupLayout: Element {
    private static let margin: CGFloat = 8
    private static let gap: CGFloat = 6

    let popup: Popup

    var features: ElementFeatures { [.isLayoutBoundary, .observesLayout, .readsSafeArea, .mirrors] }

    /// The anchor's frame when it was last looked at.
    func makeStorage() -> CGRect { popup.anchorFrame }

    func didLayout(_ box: ElementBox<Self>) {
        if let card = box.subviews.first {
            popup.liesAbove.set(card.frame.maxY <= popup.anchorFrame.minY, in: box.graph)
        }
        guard !valuesMatch(box.storage, popup.anchorFrame) else { return }
        box.storage = popup.anchorFrame
        box.invalidatePlacement()
    }

    func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        let room: CGRect = (box.directed(box.safeArea.overlap) + EdgeInsets(Self.margin)).interior(of: size)
        for card in box.subviews {
            let own = card.size(for: ProposedViewSize(room.size))
            let wish = origin(of: own, beside: box.directed(popup.anchorFrame), in: room)
            let x = max(room.minX, min(wish.x, room.maxX - own.width))
            let y = max(room.minY, min(wish.y, room.maxY - own.height))
            card.place(at: CGPoint(x: x, y: y), proposal: ProposedViewSize(room.size))
        }
    }

    private func origin(of card: CGSize, beside anchor: CGRect, in room: CGRect) -> CGPoint {
        if popup.placement == .beside {
            let (after, before) = (anchor.maxX - 4, anchor.minX + 4 - card.width)
            if after + card.width <= room.maxX { return CGPoint(x: after, y: anchor.minY) }
            if before >= room.minX { return CGPoint(x: before, y: anchor.minY) }
            return CGPoint(x: anchor.minX + 16, y: anchor.maxY)
        }
        let (below, above) = (anchor.maxY + Self.gap, anchor.minY - Self.gap - card.height)
        let y = below + card.height > room.maxY && above >= room.minY ? above : below
        if popup.placement != .below { return CGPoint(x: anchor.minX, y: y) }
        // A card hangs from the side of its anchor that is nearer the window's edge.
        let across = (anchor.midX - room.minX) / max(1, room.width)
        let share: CGFloat = across < 0.4 ? 0 : across > 0.6 ? 1 : 0.5
        return CGPoint(x: anchor.minX + share * (anchor.width - card.width), y: y)
    }
}
