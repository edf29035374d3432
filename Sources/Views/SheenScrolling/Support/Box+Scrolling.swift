extension Box {
    /// The scroll views that move this box, nearest first.
    var enclosingScrollers: some Sequence<ScrollController> {
        lineage.dropFirst().lazy.compactMap { ($0 as? ElementBox<ScrollViewport>)?.element.controller }
    }

    func enclosingScroller(along axis: Axis) -> ScrollController? {
        enclosingScrollers.first { $0.axes.contains(axis: axis) }
    }

    /// The box with all the modifiers around it.
    var outermost: Box { parent.flatMap { $0.wrapped === self ? $0.outermost : nil } ?? self }

    /// The box and those that it wraps, outermost first.
    var layers: UnfoldFirstSequence<Box> { sequence(first: self) { $0.wrapped } }
}
