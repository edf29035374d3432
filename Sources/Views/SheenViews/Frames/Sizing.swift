/// Whether content fits inside the space that it is offered, or covers it.
public enum ContentMode: Hashable, CaseIterable, Sendable {
    case fit, fill
}

/// A modifier that only changes what its child is offered.
@MainActor
protocol ProposalModifier: ElementModifier, Element {
    func offer(_ proposal: ProposedViewSize, to child: Box) -> ProposedViewSize
}

extension ProposalModifier {
    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        box.wrapped.map { $0.size(for: offer(proposal, to: $0)) } ?? .zero
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        if let child = box.wrapped { child.place(at: .zero, proposal: offer(proposal, to: child)) }
    }
}

package struct FixedSize: ElementModifier, Element, ProposalModifier {
    package let horizontal: Bool
    package let vertical: Bool

    func offer(_ proposal: ProposedViewSize, to child: Box) -> ProposedViewSize {
        ProposedViewSize(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
    }
}

package struct AspectRatio: ElementModifier, Element, ProposalModifier {
    package let ratio: CGFloat?
    package let mode: ContentMode

    func offer(_ proposal: ProposedViewSize, to child: Box) -> ProposedViewSize {
        let ratio = ratio ?? child.size(for: .unspecified).aspectRatio
        guard ratio > 0, ratio.isFinite else { return proposal }
        let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
        guard let width = mode == .fit ? widths.min() : widths.max() else { return proposal }
        return ProposedViewSize(width: width, height: width / ratio)
    }
}

package struct Position: ElementModifier, Element {
    package let center: CGPoint

    package var features: ElementFeatures { .mirrors }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        let child = proposal.width == nil || proposal.height == nil ? box.wrapped?.size(for: proposal) : nil
        return proposal.replacingUnspecifiedDimensions(by: child ?? .zero)
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        guard let child = box.wrapped else { return }
        let own = child.size(for: proposal)
        child.place(at: CGPoint(x: center.x - own.width / 2, y: center.y - own.height / 2), proposal: proposal)
    }
}

package struct GuideWriter: ElementModifier, Element {
    let key: AlignmentKey
    let compute: (ViewDimensions) -> CGFloat

    package var features: ElementFeatures { .setsGuides }

    package func explicitAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>)
        -> CGFloat?
    {
        guard key == self.key, let child = box.wrapped else { return box.childrenAlignment(key, dimensions) }
        return compute(child.dimensions(for: dimensions.proposal))
    }
}

extension CGSize {
    fileprivate var aspectRatio: CGFloat { width / height }
}

extension View {
    /// Gives the view its ideal size, whatever it is offered.
    public func fixedSize() -> some View {
        fixedSize(horizontal: true, vertical: true)
    }

    /// Gives the view its ideal width, height or both.
    public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
        modifier(FixedSize(horizontal: horizontal, vertical: vertical))
    }

    /// Offers the view space of a ratio of width to height; `nil` is the ratio of its ideal size.
    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        modifier(AspectRatio(ratio: aspectRatio, mode: contentMode))
    }

    /// Offers the view space in the proportions of a size.
    public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
        self.aspectRatio(aspectRatio.aspectRatio, contentMode: contentMode)
    }

    /// Fits the view inside its space, keeping its proportions.
    public func scaledToFit() -> some View {
        aspectRatio(contentMode: .fit)
    }

    /// Covers the view's space with it, keeping its proportions.
    public func scaledToFill() -> some View {
        aspectRatio(contentMode: .fill)
    }

    /// Takes all the space, and centres the view on a point in it.
    public func position(_ position: CGPoint) -> some View {
        modifier(Position(center: position))
    }

    /// Takes all the space, and centres the view on a point in it.
    public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        position(CGPoint(x: x, y: y))
    }

    /// Sets where a guide lies in this view.
    public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        modifier(GuideWriter(key: guide.key, compute: computeValue))
    }

    /// Sets where a guide lies in this view.
    public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        modifier(GuideWriter(key: guide.key, compute: computeValue))
    }
}
