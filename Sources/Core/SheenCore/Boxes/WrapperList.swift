/// The boxes that a modifier has put around those of its content.
struct WrapperList: RandomAccessCollection {
    struct Wrapper {
        let box: Box
        let companion: Node?
    }

    /// The first has a place of its own, because most modifiers have only one.
    private var head: Wrapper?
    private var rest: [Wrapper] = []
    /// The gaps of lazy rows, which pass through unwrapped, each with its place among the boxes.
    private var gaps: [(index: Int, box: Box)] = []

    var startIndex: Int { 0 }
    var endIndex: Int { head == nil ? 0 : rest.count + 1 }

    subscript(index: Int) -> Wrapper {
        if index == 0, let head { head } else { rest[index - 1] }
    }

    func append(to list: inout [Box]) {
        let start = list.count
        for wrapper in self { list.append(wrapper.box) }
        for gap in gaps { list.insert(gap.box, at: start + gap.index) }
    }

    /// The list for other content. A box that stays keeps its wrapper, and the rest of the wrappers are destroyed.
    @MainActor func wrapping(_ boxes: [Box], _ makeWrapper: () -> Wrapper) -> WrapperList {
        var unused: [Int: Wrapper] = [:]
        for wrapper in self { unused[wrapper.box.wrapped?.id ?? -wrapper.box.id] = wrapper }
        var result = WrapperList()
        for (index, inner) in boxes.enumerated() {
            guard !inner.features.contains(.isGap) else {
                result.gaps.append((index, inner))
                continue
            }
            let wrapper = (unused.isEmpty ? nil : unused.removeValue(forKey: inner.id)) ?? makeWrapper()
            var children = boxes.count == 1 ? boxes : [inner]
            wrapper.companion?.appendBoxes(to: &children)
            wrapper.box.setChildren(children)
            wrapper.box.isLeaving = inner.isLeaving
            if result.head == nil { result.head = wrapper } else { result.rest.append(wrapper) }
        }
        for wrapper in unused.values {
            wrapper.companion?.destroy()
            wrapper.box.destroy()
        }
        return result
    }
}
