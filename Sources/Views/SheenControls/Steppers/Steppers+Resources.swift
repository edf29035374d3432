// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension Stepper where Label == Text {
    /// A stepper that runs actions, with a translated title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            LocalizedStringKey(showing: title), onIncrement: onIncrement, onDecrement: onDecrement,
            onEditingChanged: onEditingChanged)
    }

    /// A stepper that changes a value, with a translated title.
    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: LocalizedStringResource, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil,
        step: Value.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            LocalizedStringKey(showing: title), value: value, in: bounds, step: step, onEditingChanged: onEditingChanged
        )
    }

    /// A stepper that shows its value, with a translated title.
    @_disfavoredOverload
    public init<Format: ParseableFormatStyle>(
        _ title: LocalizedStringResource, value: Binding<Format.FormatInput>,
        in bounds: ClosedRange<Format.FormatInput>? = nil, step: Format.FormatInput.Stride = 1, format: Format,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Format.FormatInput: Strideable, Format.FormatOutput == String {
        self.init(
            LocalizedStringKey(showing: title), value: value, in: bounds, step: step, format: format,
            onEditingChanged: onEditingChanged)
    }
}
