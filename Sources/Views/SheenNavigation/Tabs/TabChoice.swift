/// The tab that a tab view has chosen by itself, where no binding can hold it.
@MainActor
final class TabChoice: LastingState, ReloadedState {
    let id: Cell<Subview.ID?> = Cell(nil)
    /// Where that tab was when it was last seen.
    private var position: Int?
    /// Tabs that have been made anew have other identities, and the position then stands in.
    private var goesByPosition: Bool = false

    var hasChanged: Bool { id.untracked != nil }
    var saved: Data? { position.flatMap(SavedValue.data(of:)) }

    func index(among tabs: [Subview]) -> Int? {
        if goesByPosition, let position, tabs.indices.contains(position) {
            goesByPosition = false
            id.set(tabs[position].id, in: tabs[position].box.graph)
        }
        let chosen: Subview.ID? = id.value
        if !goesByPosition { position = tabs.firstIndex { $0.id == chosen } }
        return goesByPosition ? nil : position
    }

    func passToNewView() {
        goesByPosition = position != nil
    }

    func restore(_ saved: Data) {
        position = SavedValue.value(Int.self, from: saved)
        passToNewView()
    }
}
