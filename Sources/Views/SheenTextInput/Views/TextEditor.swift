import SheenViews

/// A scrolling area for editing long text.
public struct TextEditor: View {
    @Environment(\.editorIsPlain) private var isPlain: Bool
    package let field: EditableText

    /// An editor for a string.
    public init(text: Binding<String>) {
        field = EditableText(FieldContent(text), kind: .page, label: EmptyView(), prompt: nil)
    }

    public var body: some View { field.background { if !isPlain { ControlAppearance.current.value.editorBackground } } }
}
