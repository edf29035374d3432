import CoreGraphics

/// The element of every container that is built on the `Layout` protocol.
package struct LayoutElement<Arrangement: Layout>: Element {
    package struct Storage {
        fileprivate var cache: Arrangement.Cache?
        fileprivate var version: Int = -1
    }

    package var layout: Arrangement
    private let properties: LayoutProperties

    package init(_ layout: Arrangement, properties: LayoutProperties = Arrangement.layoutProperties) {
        self.layout = layout
        self.properties = properties
    }

    package var motion: Arrangement.AnimatableData {
        get { layout.animatableData }
        set { layout.animatableData = newValue }
    }

    package var stackAxis: Axis? { properties.stackOrientation }
    package var features: ElementFeatures { properties.isPlain ? .mirrors : [.mirrors, .setsGuides] }

    package func makeStorage() -> Storage { Storage() }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        withCache(box) { layout.sizeThatFits(proposal: proposal, subviews: $0, cache: &$1) }
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        let bounds = CGRect(origin: .zero, size: size)
        if !properties.isPlain {
            for child in box.subviews {
                child.place(in: ViewDimensions(size: size), alignment: .center, proposal: proposal)
            }
        }
        withCache(box) { layout.placeSubviews(in: bounds, proposal: proposal, subviews: $0, cache: &$1) }
    }

    package func explicitAlignment(
        _ key: AlignmentKey, _ dimensions: ViewDimensions, _ box: ElementBox<Self>
    ) -> CGFloat? {
        let (bounds, proposal) = (CGRect(origin: .zero, size: dimensions.size), dimensions.proposal)
        let own = withCache(box) { subviews, cache in
            key.axis == .horizontal
                ? layout.explicitAlignment(
                    of: HorizontalAlignment(kind: key.kind), in: bounds, proposal: proposal, subviews: subviews,
                    cache: &cache)
                : layout.explicitAlignment(
                    of: VerticalAlignment(kind: key.kind), in: bounds, proposal: proposal, subviews: subviews,
                    cache: &cache)
        }
        return own ?? box.childrenAlignment(key, dimensions)
    }

    package func spacing(_ box: ElementBox<Self>) -> ViewSpacing {
        withCache(box) { layout.spacing(subviews: $0, cache: &$1) }
    }

    private func withCache<Result>(
        _ box: ElementBox<Self>, _ work: (LayoutSubviews, inout Arrangement.Cache) -> Result
    ) -> Result {
        let subviews = LayoutSubviews(box.subviews)
        let isStale = box.storage.cache != nil && box.storage.version != box.layoutVersion
        var cache = box.storage.cache.take() ?? layout.makeCache(subviews: subviews)
        if isStale { layout.updateCache(&cache, subviews: subviews) }
        let result = work(subviews, &cache)
        box.storage = Storage(cache: cache, version: box.layoutVersion)
        return result
    }
}
