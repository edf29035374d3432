import SheenViews

/// A text field that shows bullets, and whose text cannot be copied.
public struct SecureField<Label: View>: View {
    package let field: EditableText

    private init(_ content: FieldContent, prompt: Text? = nil, label: Label) {
        var secret = content
        secret.isSecure = true
        field = EditableText(secret, kind: .line, label: label, prompt: prompt)
    }

    /// A field for a secret.
    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        self.init(FieldContent(text), prompt: prompt, label: label())
    }

    public var body: some View { field.styled }
}

extension SecureField where Label == Text {
    /// A field for a secret.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
        self.init(FieldContent(text), prompt: prompt, label: Text(titleKey))
    }

    /// A field for a secret.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
        self.init(FieldContent(text), prompt: prompt, label: Text(title))
    }

    /// A field for a secret that reports when Return is pressed.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(FieldContent(text).reporting(onCommit: onCommit), label: Text(titleKey))
    }

    /// A field for a secret that reports when Return is pressed.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(FieldContent(text).reporting(onCommit: onCommit), label: Text(title))
    }
}
