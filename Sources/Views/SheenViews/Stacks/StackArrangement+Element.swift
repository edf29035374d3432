/// `HStack` and `VStack` are most of an app's containers, so they skip the generic code behind `Layout`.
extension StackArrangement: Element {
    /// Made by the first layout, which some hosts never ask for.
    package final class Memory {
        fileprivate var cache: Cache = Cache()
        fileprivate var version: Int = -1
    }

    package var stackAxis: Axis? { axis }
    package var features: ElementFeatures { .mirrors }

    package func makeStorage() -> Memory? { nil }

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
        let memory: Memory = box.storage ?? Memory()
        box.storage = memory
        var cache: Cache = memory.version == box.layoutVersion ? memory.cache : Cache()
        defer { (memory.cache, memory.version) = (cache, box.layoutVersion) }
        return work(&cache)
    }
}
