internal import CAccessibleObject
import SheenScrolling
import SheenViews

/// The object of an element, or of a row that is not built. That has no name until a client scrolls to it.
@MainActor
final class AccessibleView: AccessibleObject {
    /// A client that walks a long list leaves no more objects behind than this.
    private static let unbuiltRowLimit: Int = 512

    var element: SemanticElement?
    private weak var container: AccessibleObject?
    private var unbuiltIndex: Int = -1
    private var unbuiltRows: [AccessibleView] = []

    init(showing description: AccessibleDescription, in container: AccessibleObject) {
        self.container = container
        let interfaces: [(Int, Bool)] = [
            (SheenHasValue, description.value != nil), (SheenHasText, description.text != nil),
            (SheenHasEditing, description.states.contains("selectable-text")),
            (SheenHasSelection, description.role == "list" || description.role == "page tab list"),
        ]
        super.init(interfaces: interfaces.filter(\.1).map(\.0).reduce(0, |), parent: container)
    }

    override var window: AccessibleWindow? { container?.window }
    override var childCount: Int { element?.childCount ?? 0 }
    override var indexInParent: Int { element?.index ?? unbuiltIndex }

    override func child(at index: Int) -> AccessibleObject? {
        guard let child = element?.child(covering: index) else { return nil }
        return child.isGap ? unbuiltRow(at: index) : window?.object(for: child)
    }

    override func child(at point: CGPoint) -> AccessibleObject? {
        element?.child(at: point).flatMap { window?.object(for: $0) }
    }

    override func related(by relation: String) -> [AccessibleObject] {
        guard let element, let window else { return [] }
        if relation == "selected" { return element.children.filter(\.semantics.isSelected).map(window.object) }
        let (own, other): (SemanticDetail.Relation, SemanticDetail.Relation) =
            relation == "labelled-by"
            ? (.labelled, .label) : relation == "label-for" ? (.label, .labelled) : (.linked, .linked)
        if own == .linked, element.semantics.form == .radio {
            return (element.parent?.children ?? []).filter { $0.semantics.form == .radio }.map(window.object)
        }
        let keys: Set<AnyHashable> = element.keys(of: own)
        guard !keys.isEmpty else { return [] }
        return (window.tree?.root.flattened ?? []).filter { !$0.keys(of: other).isDisjoint(with: keys) }.map(
            window.object)
    }

    override func bounds(ofCharacterAt offset: Int?) -> CGRect? {
        offset.flatMap { element?.bounds(ofCharacterAt: $0) } ?? element?.frame
    }

    override func offset(at point: CGPoint) -> Int? { element?.offset(at: point) }
    override func unit(_ unit: TextUnit, at offset: Int) -> Range<Int> { element?.unit(unit, at: offset) ?? 0..<0 }

    // MARK: Rows that are not built

    private func unbuiltRow(at index: Int) -> AccessibleView {
        if let known = unbuiltRows.first(where: { $0.unbuiltIndex == index }) { return known }
        let description = AccessibleDescription(
            role: "list item", states: ["visible", "enabled", "sensitive"],
            attributes: ["posinset": "\(index + 1)", "setsize": "\(childCount)"])
        let row = AccessibleView(showing: description, in: self)
        row.unbuiltIndex = index
        row.show(description)
        unbuiltRows.append(row)
        if unbuiltRows.count > Self.unbuiltRowLimit { unbuiltRows.removeFirst() }
        return row
    }

    /// The object that has stood for a row, which goes on doing so now that it is built.
    func takeUnbuiltRow(at index: Int) -> AccessibleView? {
        unbuiltRows.firstIndex { $0.unbuiltIndex == index }.map { unbuiltRows.remove(at: $0) }
    }

    /// Scrolls to a row, which builds it.
    private func builtRow(at index: Int) -> SemanticElement? {
        guard let list = element, let child = list.child(covering: index) else { return nil }
        guard let gap = child.box.gap else { return child }
        let id: AnyHashable = gap.list.anyID(at: gap.offsets.lowerBound + index - child.index)
        guard let node = (gap.list as? Node)?.descendant(identifiedBy: id) else { return nil }
        for scroller in list.box.enclosingScrollers { scroller.scroll(to: .view(node, anchor: nil), animation: nil) }
        catchUp()
        let row: SemanticElement? = list.child(covering: index).flatMap { $0.isGap ? nil : $0 }
        if let row { _ = window?.object(for: row) }
        return row
    }

    // MARK: Requests

    override func perform(_ request: AccessibleRequest) -> Bool {
        window?.host?.scene.host.willRun()
        guard let target = element ?? (container as? AccessibleView)?.builtRow(at: unbuiltIndex),
            target.box.isAttached
        else { return false }
        let window: AccessibleWindow? = window
        // Popups and dialogs are then made ready for the keyboard.
        target.box.graph.focus.isKeyboardInUse = true
        defer { catchUp(window) }
        switch request {
        case .act(let index):
            guard target.semantics.actions.indices.contains(index) else { return false }
            target.semantics.actions[index].perform()
        case .chooseChild(let index):
            guard let action = builtRow(at: index)?.semantics.action(.activate) else { return false }
            action.perform()
        case .focus: window?.tree?.cursor.move(to: target.box)
        case .reveal: target.box.scrollIntoView()
        case .setValue(let value):
            guard target.semantics.isEnabled, value.isFinite, let set = target.semantics.range?.set else {
                return false
            }
            set(value)
        case .select, .replace, .clipboard: return target.edit(as: request)
        }
        return true
    }

    /// A client that reads at once finds what its request has done.
    private func catchUp(_ known: AccessibleWindow? = nil) {
        let window: AccessibleWindow? = known ?? window
        window?.host?.applyChanges()
        window?.refresh()
    }
}
