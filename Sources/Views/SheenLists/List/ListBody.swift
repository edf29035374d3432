import SheenControls

struct ListBody<Content: View>: View {
    @Retained({ _ in LazyWindow() }) private var window: LazyWindow
    @Retained(ListModel.init) private var model: ListModel
    @Environment(\.listAppearance) private var style: ListAppearance
    @Environment(\.windowShape) private var shape: WindowShape?
    @Environment(\.controllerBreadth) private var controllerBreadth: Cell<Breadth>?
    @Environment(\.isNarrow) private var isNarrow: Bool
    @Environment(\.editMode) private var editMode: Binding<EditMode>?
    @Environment(\.isEnabled) private var isEnabled: Bool
    @Environment(\.rowAction) private var rowAction: ((Box) -> Void)?
    let selection: ListSelection?
    let content: Content

    var body: some View {
        var appearance: ListAppearance = style.inheriting(ControlAppearance.current.value)
        let breadth: Breadth = shape?.isSlim.value == true ? .smallest : controllerBreadth?.value ?? .standard
        if breadth != .standard { appearance.margin = 16 }
        if breadth == .smallest { appearance.cardMargin = 16 }
        // On a phone a sidebar has cards, and keeps only its headers.
        if style.kind == .sidebar, isNarrow { appearance.kind = .insetGrouped }
        let isEditing = editMode?.wrappedValue.isEditing == true
        model.update(window: window, selection: selection, isEditing: isEditing, isEnabled: isEnabled)
        model.rowAction = isEditing ? nil : rowAction
        let isPlain = appearance.kind == .plain || appearance.kind == .inset
        let layout = LazyElement(
            window: window, axis: .vertical, pinned: isPlain ? .sectionHeaders : [], list: (model, appearance))
        let rows = Container(layout) {
            LazyContent(content.modifier(RowModifier(appearance: appearance)), in: window.scope)
        }
        .modifyingEnvironment { [kind = style.kind] in ($0.controlContext, $0.sectionStyle) = (.listRow, kind) }
        return Scroller(
            axes: .vertical,
            list: (appearance.background, appearance.margins(startingWithHeader: model.startsWithHeader.value)),
            content: rows
        )
        .responding(with: model)
        .preference(key: ListSelectionKey.self, value: selection)
    }
}
