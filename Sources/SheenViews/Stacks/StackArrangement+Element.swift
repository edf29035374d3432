/// `HStack` and `VStack` are most of an app's containers, so they skip the generic code behind `Layout`.
extension StackArrangement: Element {
    package typealias Storage = (cache: Cache, version: Int)

    package var stackAxis: Axis? { axis }
    package var features: ElementFeatures { .mirrors }

    package func makeStorage() -> Storage { (Cache(), -1) }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        withCache(box) { size(for: proposal, LayoutSubviews(box.subviews), &$0) }
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        withCache(box) {
            place(in: CGRect(origin: .zero, size: size), proposal: proposal, LayoutSubviews(box.subviews), &$0)
        }
    }

    package func spacing(_ box: ElementBox<Self>) -> ViewSpacing { spacing(around: box.subviews) }

    @MainActor private func withCache<Result>(_ box: ElementBox<Self>, _ work: (inout Cache) -> Result) -> Result {
        var cache: Cache = box.storage.version == box.layoutVersion ? box.storage.cache : Cache()
        defer { box.storage = (cache, box.layoutVersion) }
        return work(&cache)
    }
}
