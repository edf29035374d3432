/// Lets a view grow into the unsafe bands that it touches, without changing the room that it takes.
package struct SafeAreaExtension: ElementModifier, Element {
    let regions: SafeAreaRegions
    let edges: Edge.Set
    /// Whether the views inside still see the bands, as those of a navigation stack do.
    let keepsBands: Bool

    package var features: ElementFeatures { [.readsSafeArea, .adjustsSafeArea, .mirrors] }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        let insets: EdgeInsets = box.safeAreaInsets(of: regions, at: edges)
        box.wrapped?.place(at: CGPoint(x: -insets.leading, y: -insets.top), proposal: proposal.grown(by: insets.total))
    }

    /// Guides decide where the box goes, so they cannot depend on it.
    package func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>)
        -> CGFloat?
    {
        box.wrapped?.dimensions(for: dimensions.proposal)[explicit: key]
    }

    package func adjustSafeArea(_ area: inout SafeArea, for child: Box, _ box: ElementBox<Self>) {
        if keepsBands { area.recall() } else { area.ignore(regions, at: box.directed(edges)) }
    }
}

/// Keeps a view that fills its box out of the unsafe part of that.
package struct SafeMargins: ElementModifier, Element {
    package init() {}

    package var features: ElementFeatures { .readsSafeArea }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        box.wrapped?.place(centeredIn: box.safeArea.overlap.interior(of: size))
    }

    package func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>)
        -> CGFloat?
    {
        nil
    }
}

/// Padding that the view inside can draw into.
package struct SafeAreaPadding: ElementModifier, Element {
    package let padding: Padding

    package var features: ElementFeatures { [.adjustsSafeArea, .mirrors] }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        padding.size(around: box.wrapped, for: proposal)
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        padding.place(box.wrapped, for: proposal)
    }

    package func adjustSafeArea(_ area: inout SafeArea, for child: Box, _ box: ElementBox<Self>) {
        area.add(box.directed(padding.insets))
    }
}

extension View {
    /// Grows to the edges of the screen, like a view controller's view, and leaves the safe area to the views inside.
    package func spanningSafeArea(_ edges: Edge.Set = .all) -> some View {
        modifier(SafeAreaExtension(regions: .all, edges: edges, keepsBands: true))
    }
}
