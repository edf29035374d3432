extension Box {
    /// The scroll views that move this box, nearest first.
    package var enclosingScrollers: some Sequence<ScrollController> {
        lineage.dropFirst().lazy.compactMap { ($0 as? ElementBox<ScrollViewport>)?.element.controller }
    }

    package func enclosingScroller(along axis: Axis) -> ScrollController? {
        enclosingScrollers.first { $0.axes.contains(axis: axis) }
    }

    /// The first box inside this one that is marked as selected.
    package var selectedDescendant: Box? { descendants.first { $0.semantics?.isSelected == true } }

    /// The box with all the modifiers around it.
    package var outermost: Box { parent.flatMap { $0.wrapped === self ? $0.outermost : nil } ?? self }

    /// The box and those that it wraps, outermost first.
    package var layers: UnfoldFirstSequence<Box> { sequence(first: self) { $0.wrapped } }

    /// Whether the box is the outside of a list.
    package var isListFrame: Bool { (self as? ElementBox<ScrollFrame>)?.element.purpose == .list }

    /// Scrolls as little as brings the box into view.
    package func scrollIntoView() {
        guard let node = innermost.node else { return }
        for scroller in enclosingScrollers { scroller.scroll(to: .view(node, anchor: nil), animation: nil) }
    }
}
