import SheenViews

/// A control for editing a string, or a value as a string.
public struct TextField<Label: View>: View {
    package let field: EditableText

    init(field: EditableText) {
        self.field = field
    }

    init(_ content: FieldContent, prompt: Text? = nil, axis: Axis = .horizontal, label: Label) {
        field = EditableText(content, kind: axis == .vertical ? .growing : .line, label: label, prompt: prompt)
    }

    /// A field for a string.
    public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
        self.init(FieldContent(text), prompt: prompt, axis: axis, label: label())
    }

    /// A field for a value in a format.
    public init<Style: ParseableFormatStyle>(
        value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil, @ViewBuilder label: () -> Label
    )
    where Style.FormatOutput == String {
        self.init(FieldContent(value, format: format), prompt: prompt, label: label())
    }

    /// A field for a value in a format, which is `nil` while the field is empty.
    public init<Style: ParseableFormatStyle>(
        value: Binding<Style.FormatInput?>, format: Style, prompt: Text? = nil, @ViewBuilder label: () -> Label
    )
    where Style.FormatOutput == String {
        self.init(FieldContent(optional: value, format: format), prompt: prompt, label: label())
    }

    /// A field for a value that a formatter writes and reads.
    public init<Value>(
        value: Binding<Value>, formatter: Formatter, prompt: Text? = nil, @ViewBuilder label: () -> Label
    ) {
        self.init(FieldContent(value, formatter: formatter), prompt: prompt, label: label())
    }

    public var body: some View { field.styled }
}
