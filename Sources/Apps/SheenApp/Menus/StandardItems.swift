import SheenControls
import SheenEffects
import SheenTextInput

/// What a group of the standard menus holds until an app replaces it.
struct StandardItems: View {
    @Retained(BoxReference.init) private var place: BoxReference
    @FocusedValue(\.documentSession) private var documents: DocumentSession?
    @Environment(\.undoManager) private var sharedUndoManager: UndoManager?
    let group: StandardGroup

    /// No key quits an app that shows no bar.
    static func exist(in group: StandardGroup, hasBar: Bool) -> Bool {
        [.newItem, .saveItem, .undoRedo, .pasteboard].contains(group) || (group == .appTermination && hasBar)
    }

    var body: some View {
        switch group {
        case .newItem:
            if let documents {
                if documents.makeBlank != nil { Button("New", action: documents.create).keyboardShortcut("n") }
                Button("Open…") { documents.isBrowsing.value = true }.keyboardShortcut("o")
            }
        case .saveItem:
            if let documents {
                let document: (any EditedDocument)? = documents.current.value
                Button("Save") { document?.save() }.keyboardShortcut("s").disabled(document?.isEditable != true)
                Button("Save a Copy…", action: documents.saveCopy).keyboardShortcut("S").disabled(document == nil)
                Button("Close") { documents.opened.value = nil }.keyboardShortcut("w").disabled(document == nil)
            }
        case .appTermination:
            Button("Quit") { AppWindows.close { $0 == .first } }.keyboardShortcut("q")
        case .undoRedo where field == nil:
            let manager: UndoManager? = documents?.current.value?.undoManager ?? sharedUndoManager
            Button(manager?.undoMenuItemTitle ?? "Undo") { manager?.undo() }.keyboardShortcut("z").disabled(
                manager?.canUndo != true)
            Button(manager?.redoMenuItemTitle ?? "Redo") { manager?.redo() }.keyboardShortcut("Z").disabled(
                manager?.canRedo != true)
        default:
            let items: [EditingItem] = group == .undoRedo ? [.undo, .redo] : [.cut, .copy, .paste, .selectAll]
            ForEach(items, id: \.self) { $0.button(for: field) }
        }
    }

    private var field: (any TextAccess)? { place.graph.focus.commandTarget?.responder as? any TextAccess }
}
