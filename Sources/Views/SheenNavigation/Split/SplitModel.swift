/// The columns of a split view. When it is narrow they are the screens of a stage.
@MainActor
final class SplitModel: ReloadedState {
    struct Arrangement: Equatable {
        var isCollapsed: Bool = false
        /// The first column that is not off to the side.
        var firstShown: Int = 0
    }

    let stage: Stage
    let navigators: [Navigator]
    let widths: [Gathered<ColumnWidth>]
    let arrangement: Cell<Arrangement> = Cell(Arrangement())
    var toggleSidebar: () -> Void = {}
    var depthDidChange: (Int) -> Void = { _ in }
    /// By column, the selection of its list.
    var selections: [Int: ListSelection] = [:]

    init(graph: Graph, count: Int) {
        stage = Stage(graph: graph)
        navigators = (0..<count).map { _ in Navigator(graph: graph) }
        widths = navigators.map { _ in Gathered() }
        for (index, navigator) in navigators.enumerated() { navigator.column = SplitColumn(split: self, index: index) }
        stage.goBack = { [weak self] in self.map { $0.navigators[$0.depth].column?.goBack() } }
    }

    /// The last column that has something to show, which is the one on screen when the view is narrow.
    var depth: Int { stage.pile.count - 1 }

    /// Runs `work` in a pass. What the view starts with is shown with no flight.
    func change(isInitial: Bool, _ work: @escaping () -> Void) {
        var transaction = Transaction()
        transaction.disablesAnimations = isInitial
        stage.graph.enqueue(transaction, work)
    }

    /// Within a pass.
    func show(depth: Int) {
        guard depth != self.depth, navigators.indices.contains(depth) else { return }
        stage.show(Array(0...depth), isAnimated: arrangement.untracked.isCollapsed)
        stage.graph.performLater { [weak self] in self.map { $0.depthDidChange($0.depth) } }
    }
}

/// What a navigator knows of the split view that it is a column of.
@MainActor
struct SplitColumn {
    weak var split: SplitModel?
    let index: Int

    var next: Navigator? { split?.navigators.dropFirst(index + 1).first }

    /// The screen that the column goes back to while the split view is narrow.
    var previousScreen: StackScreen? {
        split?.arrangement.value.isCollapsed == true ? split?.navigators.prefix(index).last?.screens.last : nil
    }

    /// The first screen of the next column, while that stands beside this one.
    var screenBeside: StackScreen? { split?.arrangement.value.isCollapsed == false ? next?.firstScreen : nil }

    var isSidebar: Bool { index == 0 && split?.arrangement.value.isCollapsed == false }

    var hasSidebarToggle: Bool {
        split?.arrangement.value == SplitModel.Arrangement(isCollapsed: false, firstShown: index)
    }

    func toggleSidebar() {
        split?.toggleSidebar()
    }

    /// Selects a link's value in the column's list, and returns whether the list has a selection at all.
    func select(_ value: AnyHashable) -> Bool {
        guard let selection = split?.selections[index] else { return false }
        if !selection.isMultiple, selection.accepts(value) { selection.write([value]) }
        return true
    }

    /// A new choice in the column's list starts the next column afresh.
    func selectionDidChange(to selection: ListSelection?) {
        guard let split, let next else { return }
        let (old, isInitial) = (split.selections[index]?.values ?? [], split.selections[index] == nil)
        split.selections[index] = selection
        guard let selection, selection.values != old else { return }
        split.change(isInitial: isInitial) {
            if !old.isEmpty { next.popToRoot() }
            if selection.values.isEmpty {
                next.column?.conceal()
            } else if !selection.isMultiple || selection.values.count == 1 {
                revealNext()
            }
        }
    }

    func revealNext() {
        split?.show(depth: index + 1)
    }

    func conceal() {
        if let split, split.depth >= index { split.show(depth: index - 1) }
    }

    /// The column keeps its content until it has slid away. Then the choice that filled it is undone, so that the
    /// same one can be made again.
    func goBack() {
        guard let split, index > 0, split.arrangement.untracked.isCollapsed else { return }
        let graph = split.stage.graph
        graph.enqueue { conceal() }
        graph.clock.after(FlightLook.slide.duration(over: 1)) { [weak split, index] in
            guard let split, split.depth < index else { return }
            split.selections[index - 1]?.write([])
            let navigator = split.navigators[index]
            if let first = navigator.screens.first { navigator.remove(first) }
        }
    }
}

struct ColumnWidth: Settings {
    var ideal: CGFloat?
    var minimum: CGFloat = 0
}
