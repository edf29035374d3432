import SheenControls
import SheenViews

/// The context menu of a field.
struct FieldMenu: View {
    let editor: FieldEditor

    var body: some View {
        ForEach(EditingItem.allCases, id: \.self) { item in
            if item == .cut || item == .selectAll { Divider() }
            item.button(for: editor)
        }
    }
}

/// An item of the Edit menu.
package enum EditingItem: CaseIterable {
    case undo, redo, cut, copy, paste, selectAll

    private var appearance: (title: LocalizedStringKey, key: KeyEquivalent, command: EditingCommand) {
        switch self {
        case .undo: ("Undo", "z", .undo)
        case .redo: ("Redo", "Z", .redo)
        case .cut: ("Cut", "x", .cut)
        case .copy: ("Copy", "c", .copy)
        case .paste: ("Paste", "v", .paste)
        case .selectAll: ("Select All", "a", .selectAll)
        }
    }

    /// A button that acts on a field, and is disabled if `responder` is none.
    @MainActor package func button(for responder: (any Responder)?) -> some View {
        let editor = responder as? FieldEditor
        return Button(appearance.title) { _ = editor?.perform(appearance.command) }
            .keyboardShortcut(appearance.key)
            .disabled(editor.map(applies) != true)
    }

    @MainActor private func applies(to editor: FieldEditor) -> Bool {
        switch self {
        case .undo: editor.model.canUndo
        case .redo: editor.model.canRedo
        case .cut, .copy: !editor.model.selection.isEmpty && !editor.content.isSecure
        case .paste: true
        case .selectAll: editor.model.length > 0
        }
    }
}
