/// The box of a stage. Each child has its number as a trait.
package struct StageElement: Element {
    let stage: Stage
    /// Where each child begins and ends, when they stand side by side rather than in a pile.
    var columns: [ClosedRange<CGFloat>]?

    package var features: ElementFeatures { [.isLayoutBoundary, .mirrors] }

    /// The child at the top of the pile.
    package func top(in box: Box) -> Box? { box.subviews.first { $0[trait: StageNumberKey.self] == stage.pile.last } }

    package func didUpdate(_ box: ElementBox<Self>) {
        stage.box = box
    }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        for (index, child) in box.subviews.enumerated() {
            let span = columns?.dropFirst(index).first ?? 0...size.width
            let room = ProposedViewSize(width: span.upperBound - span.lowerBound, height: size.height)
            child.place(at: CGPoint(x: span.lowerBound, y: 0), proposal: room)
        }
    }

    package func display(in size: CGSize, _ box: ElementBox<Self>) -> DisplayItem? {
        guard columns == nil else {
            return box.content(under: .clip(.rect(CGRect(origin: .zero, size: size)), evenOdd: false))
        }
        func item(of screen: Int) -> DisplayItem? {
            box.subviews.first { $0[trait: StageNumberKey.self] == screen }?.displayItem
        }
        guard let flight = stage.flight else { return item(of: stage.resting) }
        let screens = flight.display(from: item(of: flight.from), to: item(of: flight.to), size: size, in: box)
        let rows: [DisplayItem] = stage.standingRows.compactMap { row, opacity in
            row.content.map { DisplayItem($0.under(.opacity(opacity)).node, at: row.frame(in: box).origin) }
        }
        return rows.isEmpty ? screens : box.group([screens].compactMap(\.self) + rows)
    }

    package func responder(_ box: ElementBox<Self>) -> (any Responder)? { columns == nil ? stage : nil }
}

private enum StageNumberKey: ViewTraitKey {
    static var defaultValue: Int? { nil }
}

extension View {
    /// Makes the view a child of a stage, which alone decides how it comes and goes.
    func staged(as number: Int, _ presence: Presence) -> some View {
        modifier(presence).trait(StageNumberKey.self, number).transition(.identity)
    }
}
