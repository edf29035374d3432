import CoreGraphics

extension Box {
    /// Far beyond any screen, yet small enough for sums of lengths to stay exact.
    static let maximumLength: CGFloat = 1e12

    /// The exact frame that layout gave the box, in its parent's space.
    package var frame: CGRect {
        layout.results.map { CGRect(origin: $0.committed?.origin ?? .zero, size: $0.size) } ?? .zero
    }

    /// The proposal that the frame came from; `nil` until layout has reached the box.
    package var proposal: ProposedViewSize? { layout.results?.committed?.proposal }

    package var hasFrame: Bool { layout.results?.committed != nil }

    /// Changes whenever the box or anything that it measures does.
    package var layoutVersion: Int { layout.version }

    // MARK: Measuring

    package func size(for proposal: ProposedViewSize) -> CGSize {
        let (proposal, results) = (proposal.sanitized, results)
        if let first = results.firstMeasure, first.proposal == proposal { return first.size }
        for measure in results.moreMeasures where measure.proposal == proposal { return measure.size }
        graph.statistics.measures += 1
        let measured = measure(proposal)
        let size = CGSize(
            width: measured.width > 0 ? measured.width : 0, height: measured.height > 0 ? measured.height : 0)
        if results.firstMeasure == nil {
            results.firstMeasure = (proposal, size)
        } else {
            results.moreMeasures.append((proposal, size))
        }
        return size
    }

    package func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(size: size(for: proposal), proposal: proposal.sanitized, box: self)
    }

    package var spacing: ViewSpacing { summary.spacing }

    var summary: LayoutState.Summary {
        if let summary = layout.summary { return summary }
        let inherited: ElementFeatures = [.setsGuides, .writesPreferences]
        var features: ElementFeatures = features
        for child in subviews { features.formUnion(child.summary.features.intersection(inherited)) }
        let summary = LayoutState.Summary(spacing: findSpacing(), features: features)
        layout.summary = summary
        return summary
    }

    /// The axis of the stack that this box is a child of.
    package var enclosingStackAxis: Axis? { parent.flatMap { $0.isWrapper ? $0.enclosingStackAxis : $0.stackAxis } }

    // MARK: Alignment guides

    func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions) -> CGFloat? {
        guard key.isBaseline || summary.features.contains(.setsGuides) else { return nil }
        if let known = results.guides.first(where: { $0.key == key && $0.proposal == dimensions.proposal }) {
            return known.value
        }
        let value = findAlignment(key, dimensions).flatMap { $0.isFinite ? $0 : nil }
        results.guides.append((key, dimensions.proposal, value))
        return value
    }

    /// The children's explicit values for a guide, combined and in this box's space.
    package func childrenAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions) -> CGFloat? {
        guard !subviews.isEmpty, !features.contains(.isLayoutBoundary), isWrapper || !key.isOfFrame else { return nil }
        placeChildren(in: dimensions.size, proposal: dimensions.proposal)
        let values = subviews.prefix(isWrapper ? 1 : .max).compactMap { child -> CGFloat? in
            let placement = child.results.requested
            let value = child.explicitAlignment(key, child.dimensions(for: placement.proposal))
            return value.map { $0 + placement.origin[key.axis] }
        }
        return key.combine(values)
    }

    // MARK: Placing

    /// Asks for the box's top left corner to be at `origin`, with the size that it takes for `proposal`.
    package func place(at origin: CGPoint, proposal: ProposedViewSize) {
        let origin = CGPoint(x: Self.tamed(origin.x), y: Self.tamed(origin.y))
        results.requested = LayoutState.Placement(origin: origin, proposal: proposal.sanitized)
    }

    /// Places the box so that its guides for `alignment` meet those of `container`. A child that fills it can lend
    /// its own guides.
    package func place(
        in container: ViewDimensions, alignment: Alignment, proposal: ProposedViewSize, guidedBy child: Box? = nil
    ) {
        let own = (child ?? self).dimensions(for: proposal)
        let x = container[alignment.horizontal] - own[alignment.horizontal]
        let y = container[alignment.vertical] - own[alignment.vertical]
        place(at: CGPoint(x: x, y: y), proposal: proposal)
    }

    /// Offers the box all of `rect`, and puts it in the middle.
    package func place(centeredIn rect: CGRect) {
        let offer = ProposedViewSize(rect.size)
        let own: CGSize = size(for: offer)
        place(at: CGPoint(x: rect.midX - own.width / 2, y: rect.midY - own.height / 2), proposal: offer)
    }

    static func tamed(_ length: CGFloat) -> CGFloat {
        length.isNaN ? 0 : min(max(length, -maximumLength), maximumLength)
    }

    // MARK: Invalidating

    func invalidateLayout() {
        var box = self
        while true {
            let wasForgotten =
                box.layout.isStale && box.layout.results?.firstMeasure == nil && box.layout.summary == nil
            box.forgetLayout()
            guard let parent = box.parent, !wasForgotten || box === self else { return }
            if parent.features.contains(.isLayoutBoundary) { return parent.invalidatePlacement() }
            box = parent
        }
    }

    /// Has the children placed again, for a change that leaves the box's own size as it is.
    package func invalidatePlacement() {
        layout.isStale = true
        layout.version += 1
        layout.summary = nil
        for ancestor in lineage.dropFirst() {
            ancestor.layout.hasStaleDescendant = true
            ancestor.layout.summary = nil
        }
        graph.noteChangedBox()
    }

    private func forgetLayout() {
        layout.isStale = true
        layout.version += 1
        layout.summary = nil
        layout.results?.forgetMeasures()
    }
}
