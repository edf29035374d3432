import SheenControls
import SheenViews

/// The part that text fields, secure fields and editors share.
package struct EditableText: View {
    @Retained(FieldEditor.init) private var editor: FieldEditor
    @Environment(\.self) private var environment: EnvironmentValues
    package let content: FieldContent
    package let kind: FieldKind
    package let title: Text?
    package let prompt: Text?
    /// A label that is not just text, which is shown while the field is empty.
    private let richLabel: AnyView?

    package init(_ content: FieldContent, kind: FieldKind, label: some View, prompt: Text?) {
        self.content = content
        self.kind = kind
        self.prompt = prompt
        title = label as? Text
        richLabel = title == nil && prompt == nil && !(label is EmptyView) ? AnyView(label) : nil
    }

    package var body: some View {
        let appearance = FieldAppearance(kind: kind, prompt: prompt ?? title, in: environment)
        editor.update(content, appearance: appearance, environment: environment)
        let (text, name) = (editor.model.text, title?.string(in: environment) ?? "")
        var semantics = Semantics(
            role: .textField, label: name.isEmpty ? prompt?.string(in: environment) : name,
            value: content.isSecure ? ShownText.masking(text) : text)
        semantics.isEnabled = environment.isEnabled
        if content.isSecure { semantics.states.insert(.secure) }
        if kind != .line { semantics.states.insert(.multiline) }
        let ringInset: CGFloat = kind == .page ? 4 : appearance.hasBorder ? 2 : -1
        return Container(FieldElement(editor, semantics: semantics)) {
            if let richLabel, editor.shown.string.isEmpty {
                richLabel.foregroundStyle(Color.placeholder).lineLimit(1).allowsHitTesting(false)
            }
        }
        .focusRing(editor.showsRing, in: RoundedRectangle(cornerRadius: FieldElement.cornerRadius).inset(by: ringInset))
        .contextMenu(itemsAt: { [editor] _ in AnyView(FieldMenu(editor: editor)) })
    }
}
