final class ForEachNode<Data: RandomAccessCollection, ID: Hashable, Content: View>: _ViewNode<
    ForEach<Data, ID, Content>
>
{
    private struct Row {
        let id: ID
        let node: Node
        var departure: Departure?
    }

    private var view: ForEach<Data, ID, Content>
    /// In order. A leaving row stays after the row that it followed.
    private var ids: [ID] = []
    /// Apart from the ids, so that walking them takes no generic code.
    private var nodes: [Node] = []
    /// By position, the rows that are leaving.
    private var departures: [Int: Departure] = [:]

    init(_ view: ForEach<Data, ID, Content>, parent: Node) {
        self.view = view
        super.init(parent: parent)
        let (ids, contents) = makeContents()
        warnOfDuplicates(in: ids)
        contents.withUnsafeBufferPointer { contents in
            nodes = (0..<contents.count).map { makeRow(contents[$0], id: ids[$0]) }
        }
        self.ids = ids
        for (index, node) in nodes.enumerated() { node.rowIndex = index }
    }

    override func update(_ view: ForEach<Data, ID, Content>) {
        self.view = view
        evaluate()
    }

    override func evaluate() {
        let (ids, contents) = makeContents()
        guard departures.isEmpty, ids == self.ids else { return rearrange(ids: ids, contents: contents) }
        contents.withUnsafeBufferPointer { contents in
            guard var content = contents.baseAddress else { return }
            for node in nodes {
                unsafeDowncast(node, to: _ViewNode<Content>.self).update(content.pointee)
                content += 1
            }
        }
    }

    private func makeContents() -> (ids: [ID], contents: [Content]) {
        observe { (view.data.quickMap(view.identify), view.data.quickMap(view.content)) }
    }

    private func rearrange(ids: [ID], contents: [Content]) {
        warnOfDuplicates(in: ids)
        let old = rows
        // Rows that share an id are matched in order: `following` links each to the next of its kind.
        var unmatched: [ID: Int] = Dictionary(minimumCapacity: old.count)
        var following = [Int?](repeating: nil, count: old.count)
        for index in old.indices.reversed() { following[index] = unmatched.updateValue(index, forKey: old[index].id) }

        var newIndices = [Int?](repeating: nil, count: old.count)
        var current: [Row] = []
        current.reserveCapacity(ids.count)
        for (id, content) in zip(ids, contents) {
            if let index = unmatched[id] {
                unmatched[id] = following[index]
                newIndices[index] = current.count
                _ = old[index].departure?.revive()
                unsafeDowncast(old[index].node, to: _ViewNode<Content>.self).update(content)
                current.append(Row(id: id, node: old[index].node))
            } else {
                let node = makeRow(content, id: id)
                node.beginInsertion()
                current.append(Row(id: id, node: node))
            }
        }
        setRows(merge(current, withRemovedOf: old, newIndices: newIndices))
        boxesDidChange()
    }

    private func merge(_ current: [Row], withRemovedOf old: [Row], newIndices: [Int?]) -> [Row] {
        var leavingBefore: [Int: [Row]] = [:]
        var position = 0
        for (var row, newIndex) in zip(old, newIndices) {
            if let newIndex {
                position = newIndex + 1
                continue
            }
            row.departure = row.departure ?? Departure.begin(row.node) { [weak self] in self?.forgetDeparted() }
            if row.departure != nil { leavingBefore[position, default: []].append(row) }
        }
        guard !leavingBefore.isEmpty else { return current }
        return (0...current.count).flatMap { (leavingBefore[$0] ?? []) + current[$0...].prefix(1) }
    }

    private var rows: [Row] { nodes.indices.map { Row(id: ids[$0], node: nodes[$0], departure: departures[$0]) } }

    private func setRows(_ rows: [Row]) {
        (ids, nodes, departures) = (rows.map(\.id), rows.map(\.node), [:])
        for (index, row) in rows.enumerated() {
            row.node.rowIndex = index
            if let departure = row.departure { departures[index] = departure }
        }
    }

    private func forgetDeparted() {
        setRows(rows.filter { !$0.node.isDestroyed })
        boxesDidChange()
    }

    private func warnOfDuplicates(in ids: [ID]) {
        guard Data.self != Range<Int>.self else { return }
        var seen: Set<ID> = Set(minimumCapacity: ids.count)
        if let duplicate = ids.first(where: { !seen.insert($0).inserted }) { view.warnOfDuplicate(duplicate) }
    }

    override func forEachChild(_ visit: (Node) -> Void) {
        for node in nodes { visit(node) }
    }

    override func explicitID(of child: Node) -> AnyHashable? {
        ids.indices.contains(child.rowIndex) ? ids[child.rowIndex] : nil
    }

    override func releaseResources() {
        for departure in departures.values { departure.abandon() }
        setRows([])
    }
}
