import Foundation

/// Passes state from the views that an edit to the app's code has removed to those that it has put in their place.
///
/// A body whose type has changed is built anew, with all that is in it. Each new view takes the state of an old one with
/// the same name and the same explicit identities, looking first among the children of the view that its parent has
/// replaced, and then further out. It prefers one with the same values, and leaves those whose like is still to come.
@MainActor
final class Handover {
    /// Whether views are still being replaced. Afterwards only lazy rows, which are built late, find state waiting.
    private(set) var isOpen: Bool = false
    private unowned let graph: Graph
    private var owned: [ObjectIdentifier: ViewRecord] = [:]
    private var vacant: [String: [ViewRecord]] = [:]
    /// By name, the views that new bodies hold.
    private var expected: [String: [Likeness]] = [:]
    /// By their parents, the identities of the rows that are being made just now.
    private var newRows: [ObjectIdentifier: AnyHashable] = [:]
    private var focusHolder: ViewRecord?
    private var closing: FrameClock.Alarm?

    init(graph: Graph) {
        self.graph = graph
    }

    // MARK: Opening and closing

    /// Notes which views there are, before any of them runs the new code.
    func open() {
        let records: [ViewRecord] = recordViews()
        for (_, state) in records.flatMap({ $0.owner?.reloadedStates ?? [] }) { state.willReload() }
        focusHolder = records.first(where: \.holdsFocus)
        graph.focus.awaitsHeir = focusHolder != nil
        stayOpen(for: 0.25)
    }

    /// Takes the state of an earlier run, before there is any view. Data may take a while to load again.
    func open(restoring views: [SavedView]) {
        var records: [ViewRecord] = []
        for view in views {
            let record = ViewRecord(Likeness(name: view.name, values: view.values), status: .vacant)
            record.ids = view.ids
            record.parent = view.parent.flatMap { records.indices.contains($0) ? records[$0] : nil }
            record.order = records.count
            record.isAppView = view.isAppView
            record.holdsFocus = view.holdsFocus
            record.saved = view.states
            records.append(record)
            vacant[view.name, default: []].append(record)
        }
        focusHolder = records.first(where: \.holdsFocus)
        stayOpen(for: 3)
    }

    func save() -> [SavedView] {
        let shown: [ViewRecord] = recordViews()
        let waiting: [ViewRecord] = vacant.values.joined().filter { !$0.ancestors.contains(where: \.isGone) }
        let records: [ViewRecord] =
            shown + waiting.sorted { ($0.ancestors.count, $0.order) < ($1.ancestors.count, $1.order) }
        let places = Dictionary(uniqueKeysWithValues: records.enumerated().map { (ObjectIdentifier($1), $0) })
        return records.map { record in
            let states = (record.owner?.reloadedStates ?? record.states).compactMap { key, state in
                state.saved.map { (key.name, $0) }
            }
            return SavedView(
                name: record.likeness.name, values: record.likeness.values, ids: record.ids,
                parent: record.ancestors.lazy.compactMap { places[ObjectIdentifier($0)] }.first,
                isAppView: record.isAppView, holdsFocus: record.holdsFocus,
                states: record.saved.merging(states) { first, _ in first })
        }
    }

    private func stayOpen(for seconds: Double) {
        isOpen = true
        closing?.cancel()
        // An idle window's clock is behind until its next update.
        graph.performLater { [self] in
            passFocus()
            closing = graph.clock.after(seconds) { self.close() }
        }
    }

    private func close() {
        isOpen = false
        expected = [:]
        focusHolder = nil
        graph.focus.stopAwaitingHeir()
        let all: [ViewRecord] = vacant.values.flatMap(\.self)
        let rows = all.filter { $0.hasChanged && !$0.ids.isEmpty && !$0.ancestors.contains(where: \.isGone) }
        let kept = Set(rows.flatMap { [$0] + $0.ancestors }.map(ObjectIdentifier.init))
        for record in all where !kept.contains(ObjectIdentifier(record)) { record.release() }
        vacant = vacant.mapValues { $0.filter { kept.contains(ObjectIdentifier($0)) } }
    }

    /// In the order of the views, parents first.
    private func recordViews() -> [ViewRecord] {
        let focused: Node? = graph.focus.current?.node.flatMap { $0.lineage.first { $0 is any StateOwner } }
        var records: [ViewRecord] = []
        func visit(_ node: Node, ids: [AnyHashable], in parent: ViewRecord?) {
            var record: ViewRecord?
            if let owner = node as? any StateOwner, node.holdsReloadedState(orIs: focused) {
                let likeness = Likeness(of: owner.subject)
                let own: ViewRecord = owned[ObjectIdentifier(node)] ?? ViewRecord(likeness, status: .owned(owner))
                own.likeness = likeness
                own.ids = Self.words(for: ids)
                own.parent = parent
                own.order = records.count
                own.isAppView = owner.isAppView
                own.holdsFocus = node === focused
                owned[ObjectIdentifier(node)] = own
                records.append(own)
                record = own
            }
            node.forEachChild {
                visit($0, ids: ids + [node.explicitID(of: $0)].compactMap(\.self), in: record ?? parent)
            }
        }
        for top in graph.tops { visit(top, ids: [], in: nil) }
        return records
    }

    private static func words(for ids: [AnyHashable]) -> [String] {
        ids.filter { !($0.base is SerialID || $0.base is Subview.ID) }.map { "\($0.base)" }
    }

    // MARK: What nodes tell

    /// Takes the state out of a node that is being destroyed.
    func nodeWillGo(_ node: any StateOwner) {
        guard let record = owned.removeValue(forKey: ObjectIdentifier(node)) else { return }
        guard isOpen else {
            record.status = .gone
            return
        }
        record.status = .vacant
        record.states = node.reloadedStates
        node.slots = node.slots.map { $0 is any ReloadedState ? nil : $0 }
        vacant[record.likeness.name, default: []].append(record)
    }

    /// Notes views that are about to get nodes.
    func expect(_ views: Any) {
        guard isOpen else { return }
        for likeness in Likeness.all(in: views) { expected[likeness.name, default: []].append(likeness) }
    }

    func making<Row>(rowWith id: AnyHashable, in parent: Node, _ make: () -> Row) -> Row {
        newRows[ObjectIdentifier(parent)] = id
        defer { newRows[ObjectIdentifier(parent)] = nil }
        return make()
    }

    /// Gives a node whose body has not yet run the state of the view that it replaces, if there is one.
    func nodeDidCome(_ node: any StateOwner) {
        let likeness = Likeness(of: node.subject)
        guard let namesakes = vacant[likeness.name], !namesakes.isEmpty else { return }
        let lineage: [Node] = Array(node.lineage)
        let ids: [String] = Self.words(
            for: zip(lineage, lineage.dropFirst()).reversed().compactMap { child, parent in
                newRows[ObjectIdentifier(parent)] ?? parent.explicitID(of: child)
            })
        let around: [ViewRecord] = lineage.compactMap { owned[ObjectIdentifier($0)] }
        let candidates: [ViewRecord] = namesakes.filter { $0.ids == ids }.sorted { $0.order < $1.order }
        guard let record = choose(among: candidates, for: likeness, within: around) else { return }
        vacant[likeness.name]?.removeAll { $0 === record }
        record.parent = around.first
        owned[ObjectIdentifier(node)] = record
        record.pass(to: node)
        if record === focusHolder { graph.performLater { self.passFocus() } }
    }

    // MARK: Choosing

    /// `around` are the records of the new view's ancestors, from its parent outwards.
    private func choose(among candidates: [ViewRecord], for new: Likeness, within around: [ViewRecord]) -> ViewRecord? {
        let places = Dictionary(around.enumerated().map { (ObjectIdentifier($1), $0) }) { first, _ in first }
        let reachable: [(record: ViewRecord, distance: Int)] = candidates.compactMap { candidate in
            for ancestor in candidate.ancestors {
                if let distance = places[ObjectIdentifier(ancestor)] { return (candidate, distance) }
                let keepsItsOwn: Bool = ancestor.isVacant ? isExpected(ancestor) : ancestor.isGone || ancestor.isAppView
                if keepsItsOwn { return nil }
            }
            return (candidate, around.count)
        }
        for distance in Set(reachable.map(\.distance)).sorted() {
            let near: [ViewRecord] = reachable.filter { $0.distance == distance }.map(\.record)
            let chosen = near.first { $0.likeness.values == new.values } ?? near.first { !isExpected($0) }
            if let chosen { return chosen }
        }
        return nil
    }

    private func isExpected(_ record: ViewRecord) -> Bool {
        expected[record.likeness.name]?.contains { $0.values == record.likeness.values } == true
    }

    private func passFocus() {
        guard graph.focus.current == nil, let boxes = focusHolder?.owner?.boxes,
            let heir = boxes.flatMap(\.descendants).first(where: \.isFocusable)
        else { return }
        graph.focus.focus(heir)
    }
}

extension Node {
    /// The node itself and then its ancestors.
    fileprivate var lineage: UnfoldFirstSequence<Node> { sequence(first: self) { $0.parent } }

    fileprivate func holdsReloadedState(orIs other: Node?) -> Bool {
        var result: Bool = self === other || (self as? any StateOwner)?.reloadedStates.isEmpty == false
        forEachChild { result = result || $0.holdsReloadedState(orIs: other) }
        return result
    }

    /// Makes the node of a row, whose parent does not yet know it.
    @inline(__always)
    func makeRow<Content: View>(_ view: Content, id: @autoclosure () -> AnyHashable) -> _ViewNode<Content> {
        guard let handover = graph.handover else { return makeChild(view) }
        return handover.making(rowWith: id(), in: self) { makeChild(view) }
    }
}
