import SheenViews

// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension SecureField where Label == Text {
    /// A field for a secret.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, text: Binding<String>, prompt: Text? = nil) {
        self.init(LocalizedStringKey(showing: title), text: text, prompt: prompt)
    }

    /// A field for a secret that reports when Return is pressed.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(LocalizedStringKey(showing: title), text: text, onCommit: onCommit)
    }
}

extension TextField where Label == Text {
    /// A field for a string.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal)
    {
        self.init(LocalizedStringKey(showing: title), text: text, prompt: prompt, axis: axis)
    }

    /// A field for a value in a format.
    @_disfavoredOverload
    public init<Style: ParseableFormatStyle>(
        _ title: LocalizedStringResource, value: Binding<Style.FormatInput>, format: Style, prompt: Text? = nil
    ) where Style.FormatOutput == String {
        self.init(LocalizedStringKey(showing: title), value: value, format: format, prompt: prompt)
    }

    /// A field for a value in a format, which is `nil` while the field is empty.
    @_disfavoredOverload
    public init<Style: ParseableFormatStyle>(
        _ title: LocalizedStringResource, value: Binding<Style.FormatInput?>, format: Style, prompt: Text? = nil
    ) where Style.FormatOutput == String {
        self.init(LocalizedStringKey(showing: title), value: value, format: format, prompt: prompt)
    }

    /// A field for a value that a formatter writes and reads.
    @_disfavoredOverload
    public init<Value>(
        _ title: LocalizedStringResource, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil
    ) {
        self.init(LocalizedStringKey(showing: title), value: value, formatter: formatter, prompt: prompt)
    }

    /// A field that reports when editing starts and ends, and when Return is pressed.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
        onCommit: @escaping () -> Void = {}
    ) {
        self.init(
            LocalizedStringKey(showing: title), text: text, onEditingChanged: onEditingChanged, onCommit: onCommit)
    }

    /// A field that reports when Return is pressed.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(LocalizedStringKey(showing: title), text: text, onCommit: onCommit)
    }

    /// A field that reports when editing starts and ends, and when Return is pressed.
    @_disfavoredOverload
    public init<Value>(
        _ title: LocalizedStringResource, value: Binding<Value>, formatter: Formatter,
        onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
    ) {
        self.init(
            LocalizedStringKey(showing: title), value: value, formatter: formatter, onEditingChanged: onEditingChanged,
            onCommit: onCommit)
    }

    /// A field that reports when Return is pressed.
    @_disfavoredOverload
    public init<Value>(
        _ title: LocalizedStringResource, value: Binding<Value>, formatter: Formatter, onCommit: @escaping () -> Void
    ) {
        self.init(LocalizedStringKey(showing: title), value: value, formatter: formatter, onCommit: onCommit)
    }
}
