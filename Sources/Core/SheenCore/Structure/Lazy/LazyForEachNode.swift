import SheenSupport

/// The node of a `ForEach` in a lazy container. Its work and memory follow the rows that are built, except that a
/// change to the data which moves them costs one search.
final class LazyForEachNode<Data: RandomAccessCollection, ID: Hashable, Content: View>: _ViewNode<
    ForEach<Data, ID, Content>
>, LazyRows
{
    /// Each row runs the content closure itself, so that building one leaves the others' dependencies alone.
    private typealias RowNode = _ViewNode<DeferredContent<Content>>

    /// The longest run of inserted rows that gets transitions. Longer ones are built as they come into view.
    private static var transitionLimit: Int { 16 }

    private var view: ForEach<Data, ID, Content>
    private let container: LazyScope
    /// In order. A node's `rowIndex` is its offset in the data.
    private var rows: [(id: ID, node: RowNode)] = []
    private var leaving: [ID: Departure] = [:]
    /// Rows that are off screen and kept for their state. Like leaving rows, they run no bodies.
    private var parked: [ID: RowNode] = [:]
    private var gaps: [ElementBox<GapElement>] = []
    private(set) var count: Int
    var estimate: RowEstimate = RowEstimate()

    init(_ view: ForEach<Data, ID, Content>, in container: LazyScope, parent: Node) {
        self.view = view
        self.container = container
        count = view.data.count
        super.init(parent: parent)
        container.lists.append(self)
        updateGaps()
    }

    var builtRows: [(offset: Int, node: Node)] { rows.map { ($0.node.rowIndex, $0.node) } }

    // MARK: Following the viewport

    func build(_ offsets: Range<Int>) {
        add(offsets.clamped(to: 0..<count), areNew: false)
        rowsDidChange()
    }

    func discard(where shouldGo: (Int) -> Bool) {
        let going = rows.filter { shouldGo($0.node.rowIndex) }
        guard !going.isEmpty else { return }
        rows.removeAll { shouldGo($0.node.rowIndex) }
        for (id, node) in going {
            guard node.holdsLastingState, parked[id] == nil else {
                node.destroy()
                continue
            }
            node.isSuspended = true
            parked[id] = node
        }
        rowsDidChange()
    }

    private func add(_ offsets: Range<Int>, areNew: Bool) {
        guard !offsets.isEmpty else { return }
        let built = Set(rows.map(\.node.rowIndex))
        var ids = Set(rows.map(\.id))
        for offset in offsets where !built.contains(offset) {
            let id = id(at: offset)
            if !ids.insert(id).inserted { view.warnOfDuplicate(id) }
            let node = takeNode(for: id, content: content(at: offset), isNew: areNew)
            node.rowIndex = offset
            rows.append((id, node))
        }
        rows.sort { $0.node.rowIndex < $1.node.rowIndex }
    }

    private func takeNode(for id: ID, content: DeferredContent<Content>, isNew: Bool) -> RowNode {
        if let node = parked.removeValue(forKey: id) ?? leaving.removeValue(forKey: id)?.revive() as? RowNode {
            node.isSuspended = false
            node.update(content)
            return node
        }
        let node = makeRow(content, id: id)
        if isNew { node.beginInsertion() }
        return node
    }

    // MARK: Following the data

    override func update(_ view: ForEach<Data, ID, Content>) {
        self.view = view
        evaluate()
    }

    override func evaluate() {
        let oldCount = count
        count = view.data.count
        let isInPlace = observe { rows.allSatisfy { $0.node.rowIndex < count && id(at: $0.node.rowIndex) == $0.id } }
        let hadFirst = oldCount == 0 || rows.first?.node.rowIndex == 0
        let hadLast = oldCount == 0 || rows.last?.node.rowIndex == oldCount - 1
        if !isInPlace || (count < oldCount && !parked.isEmpty) { relocateRows() }
        for row in rows { row.node.update(content(at: row.node.rowIndex)) }
        guard !isInPlace || count != oldCount else { return }
        for hole in holes where hole.count <= Self.transitionLimit {
            let wasUnbuilt = (hole.lowerBound == 0 && !hadFirst) || (hole.upperBound == count && !hadLast)
            if !wasUnbuilt { add(hole, areNew: true) }
        }
        rowsDidChange()
    }

    private func relocateRows() {
        var missing = Set(rows.map(\.id)).union(parked.keys)
        var offsets: [ID: Int] = [:]
        for (offset, element) in view.data.enumerated() {
            if let id = missing.remove(view.identify(element)) { offsets[id] = offset }
            if missing.isEmpty { break }
        }
        for id in missing { dropParked(id) }
        rows.removeAll { id, node in
            if let offset = offsets.removeValue(forKey: id) {
                node.rowIndex = offset
                return false
            }
            if missing.contains(id), leaving[id] == nil {
                leaving[id] = Departure.begin(node) { [weak self] in self?.forgetDeparted(id) }
            } else {
                node.destroy()
            }
            return true
        }
        rows.sort { $0.node.rowIndex < $1.node.rowIndex }
    }

    private func dropParked(_ id: ID) {
        guard let node = parked.removeValue(forKey: id) else { return }
        node.destroy()
        node.isSuspended = false
    }

    private func forgetDeparted(_ id: ID) {
        leaving[id] = nil
        boxesDidChange()
    }

    private func element(at offset: Int) -> Data.Element {
        view.data[view.data.index(view.data.startIndex, offsetBy: offset)]
    }

    private func id(at offset: Int) -> ID { view.identify(element(at: offset)) }

    func anyID(at offset: Int) -> AnyHashable { id(at: offset) }

    private func content(at offset: Int) -> DeferredContent<Content> {
        let (element, content) = (element(at: offset), view.content)
        return DeferredContent { content(element) }
    }

    // MARK: Boxes

    private var holes: [Range<Int>] {
        var (result, next): ([Range<Int>], Int) = ([], 0)
        for row in rows {
            if row.node.rowIndex > next { result.append(next..<row.node.rowIndex) }
            next = row.node.rowIndex + 1
        }
        return next < count ? result + [next..<count] : result
    }

    private func rowsDidChange() {
        updateGaps()
        boxesDidChange()
    }

    private func updateGaps() {
        let holes = holes
        while gaps.count > holes.count { gaps.removeLast().destroy() }
        while gaps.count < holes.count {
            gaps.append(ElementBox(GapElement(gap: RowGap(list: self)), node: self, isWrapper: false))
        }
        for (box, hole) in zip(gaps, holes) { box.element.gap.offsets = hole }
    }

    override func appendBoxes(to list: inout [Box]) {
        for departure in leaving.values.sorted(by: { $0.node.rowIndex < $1.node.rowIndex }) {
            departure.node.appendBoxes(to: &list)
        }
        var pending = gaps[...]
        for row in rows {
            if let box = pending.first, box.element.gap.offsets.lowerBound < row.node.rowIndex {
                list.append(pending.removeFirst())
            }
            row.node.appendBoxes(to: &list)
        }
        for box in pending { list.append(box) }
    }

    override func forEachChild(_ visit: (Node) -> Void) {
        for row in rows { visit(row.node) }
        for departure in leaving.values { visit(departure.node) }
        for node in parked.values { visit(node) }
    }

    override func releaseResources() {
        container.lists.removeAll { $0 === self }
        for departure in leaving.values { departure.abandon() }
        for id in parked.keys { dropParked(id) }
        for box in gaps { box.destroy() }
        (rows, leaving, gaps) = ([], [:], [])
    }

    // MARK: Finding rows

    override func explicitID(of child: Node) -> AnyHashable? {
        rows.first { $0.node === child }?.id ?? parked.first { $0.value === child }?.key
    }

    override func buildChild(holding target: AnyHashable) -> Node? {
        guard let offset = offset(of: target) ?? offsetOfRow(containing: target) else { return nil }
        build(offset..<offset + 1)
        return rows.first { $0.node.rowIndex == offset }?.node
    }

    private func offset(of target: AnyHashable) -> Int? {
        guard let target = target.base as? ID else { return nil }
        if let guess = target as? Int, (0..<count).contains(guess), id(at: guess) == target { return guess }
        return view.data.enumerated().first { view.identify($0.element) == target }?.offset
    }

    /// Builds each row in turn to look inside it, but only if the first one shows that such an id may be there.
    private func offsetOfRow(containing target: AnyHashable) -> Int? {
        func trying(_ offset: Int, _ test: (Node) -> Bool) -> Bool {
            // A second node for a row would take its subviews away from the first.
            let existing: RowNode? = rows.first { $0.node.rowIndex == offset }?.node ?? parked[id(at: offset)]
            if let existing { return test(existing) }
            let node = makeChild(content(at: offset))
            defer { node.destroy() }
            return test(node)
        }
        guard count > 0, trying(0, { $0.mayHold(idLike: target) }) else { return nil }
        return holes.joined().first { trying($0) { $0.descendant(identifiedBy: target) != nil } }
    }
}
