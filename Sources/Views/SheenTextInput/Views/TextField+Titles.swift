import SheenViews

extension TextField where Label == Text {
    /// A field for a string.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(FieldContent(text), prompt: prompt, axis: axis, label: Text(titleKey))
    }

    /// A field for a string.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
        self.init(FieldContent(text), prompt: prompt, axis: axis, label: Text(title))
    }

    /// A field for a value in a format.
    public init<Style: ParseableFormatStyle>(
        _ titleKey: LocalizedStringKey, value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil
    )
    where Style.FormatOutput == String {
        self.init(FieldContent(value, format: format), prompt: prompt, label: Text(titleKey))
    }

    /// A field for a value in a format.
    @_disfavoredOverload
    public init<Style: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil
    )
    where Style.FormatOutput == String {
        self.init(FieldContent(value, format: format), prompt: prompt, label: Text(title))
    }

    /// A field for a value in a format, which is `nil` while the field is empty.
    public init<Style: ParseableFormatStyle>(
        _ titleKey: LocalizedStringKey, value: Binding<Style.FormatInput?>, format: Style, prompt: Text? = nil
    )
    where Style.FormatOutput == String {
        self.init(FieldContent(optional: value, format: format), prompt: prompt, label: Text(titleKey))
    }

    /// A field for a value in a format, which is `nil` while the field is empty.
    @_disfavoredOverload
    public init<Style: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Style.FormatInput?>, format: Style, prompt: Text? = nil
    )
    where Style.FormatOutput == String {
        self.init(FieldContent(optional: value, format: format), prompt: prompt, label: Text(title))
    }

    /// A field for a value that a formatter writes and reads.
    public init<Value>(_ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil)
    {
        self.init(FieldContent(value, formatter: formatter), prompt: prompt, label: Text(titleKey))
    }

    /// A field for a value that a formatter writes and reads.
    @_disfavoredOverload
    public init<Value>(_ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil) {
        self.init(FieldContent(value, formatter: formatter), prompt: prompt, label: Text(title))
    }

    /// A field that reports when editing starts and ends, and when Return is pressed.
    public init(
        _ titleKey: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
        onCommit: @escaping () -> Void = {}
    ) {
        self.init(
            FieldContent(text).reporting(onEditingChanged: onEditingChanged, onCommit: onCommit), label: Text(titleKey))
    }

    /// A field that reports when editing starts and ends, and when Return is pressed.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
        onCommit: @escaping () -> Void = {}
    ) {
        self.init(
            FieldContent(text).reporting(onEditingChanged: onEditingChanged, onCommit: onCommit), label: Text(title))
    }

    /// A field that reports when Return is pressed.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(FieldContent(text).reporting(onCommit: onCommit), label: Text(titleKey))
    }

    /// A field that reports when Return is pressed.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(FieldContent(text).reporting(onCommit: onCommit), label: Text(title))
    }

    /// A field that reports when editing starts and ends, and when Return is pressed.
    public init<Value>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter,
        onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
    ) {
        self.init(
            FieldContent(value, formatter: formatter).reporting(onEditingChanged: onEditingChanged, onCommit: onCommit),
            label: Text(titleKey))
    }

    /// A field that reports when editing starts and ends, and when Return is pressed.
    @_disfavoredOverload
    public init<Value>(
        _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter,
        onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
    ) {
        self.init(
            FieldContent(value, formatter: formatter).reporting(onEditingChanged: onEditingChanged, onCommit: onCommit),
            label: Text(title))
    }

    /// A field that reports when Return is pressed.
    public init<Value>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, onCommit: @escaping () -> Void
    ) {
        self.init(FieldContent(value, formatter: formatter).reporting(onCommit: onCommit), label: Text(titleKey))
    }

    /// A field that reports when Return is pressed.
    @_disfavoredOverload
    public init<Value>(
        _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, onCommit: @escaping () -> Void
    ) {
        self.init(FieldContent(value, formatter: formatter).reporting(onCommit: onCommit), label: Text(title))
    }
}
