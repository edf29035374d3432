import CoreGraphics

/// Takes all the space, and centres each child in it.
package struct CenteringElement: Element {
    package init() {}

    package var features: ElementFeatures { .isLayoutBoundary }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        for child in box.subviews {
            let own = child.size(for: proposal)
            let origin = CGPoint(x: (size.width - own.width) / 2, y: (size.height - own.height) / 2)
            child.place(at: origin, proposal: proposal)
        }
    }
}
