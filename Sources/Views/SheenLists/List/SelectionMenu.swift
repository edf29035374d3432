import SheenControls

private struct SelectionMenu<Item: Hashable, Items: View>: ViewModifier {
    @Retained(BoxReference.init) private var area: BoxReference
    let menu: (Set<Item>) -> Items
    let primaryAction: ((Set<Item>) -> Void)?

    func body(content: Content) -> some View {
        content
            .environment(\.rowAction, primaryAction.map(rowAction))
            .referenced(by: area)
            .contextMenu(itemsAt: { AnyView(menu(row(at: $0).map(Self.items) ?? [])) })
    }

    private func rowAction(_ action: @escaping (Set<Item>) -> Void) -> (Box) -> Void {
        { row in
            let items: Set<Item> = Self.items(of: row)
            if !items.isEmpty { action(items) }
        }
    }

    /// With no point, the row that the keyboard is at.
    private func row(at point: CGPoint?) -> Box? {
        guard let point else { return (area.graph.focus.focused?.responder as? ListModel)?.cursorRow }
        let root: Box? = area.box?.lineage.first { $0.parent == nil }
        return root?.hitTest(point)?.lineage.first { $0.rowModel?.role == .row }
    }

    /// A row that is selected stands for the whole selection.
    private static func items(of row: Box) -> Set<Item> {
        let selection: ListSelection? = row.rowModel?.list?.selection
        guard let item = selection?.tag(of: row)?.base as? Item ?? row.tag(as: Item.self) else { return [] }
        guard let selection, selection.values.contains(item) else { return [item] }
        return Set(selection.values.compactMap { $0.base as? Item })
    }
}

extension EnvironmentValues {
    private enum RowActionKey: EnvironmentKey {
        static var defaultValue: ((Box) -> Void)? { nil }
    }

    /// What a tap on a row, or Return, does besides selecting it.
    var rowAction: ((Box) -> Void)? {
        get { self[RowActionKey.self] }
        set { self[RowActionKey.self] = newValue }
    }
}

extension View {
    /// Gives a list or table a context menu for a row, or for the selection that the row is in. Beside the rows, the
    /// set is empty. `primaryAction` runs when a row is tapped outside edit mode.
    public func contextMenu<Item: Hashable, Items: View>(
        forSelectionType itemType: Item.Type = Item.self, @ViewBuilder menu: @escaping (Set<Item>) -> Items,
        primaryAction: ((Set<Item>) -> Void)? = nil
    ) -> some View {
        modifier(SelectionMenu(menu: menu, primaryAction: primaryAction))
    }
}
