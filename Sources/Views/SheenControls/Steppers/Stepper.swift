/// A pair of buttons that raise and lower a value.
public struct Stepper<Label: View>: View {
    /// What the buttons do now. One with no action is disabled.
    package struct Steps {
        package var increment: (() -> Void)?
        package var decrement: (() -> Void)?
        package var value: String?
        var range: SemanticRange?
    }

    package let label: Label
    package let steps: () -> Steps
    package let onEditingChanged: (Bool) -> Void
    /// The value as it is shown next to the buttons.
    private var readout: (() -> Text)?

    /// A stepper that runs actions.
    public init(
        @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        steps = { Steps(increment: onIncrement, decrement: onDecrement) }
        self.onEditingChanged = onEditingChanged
    }

    /// A stepper that changes a value, within `bounds` if there are any.
    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        func next(upward: Bool) -> Value {
            let moved = value.wrappedValue.stepped(by: step, upward: upward)
            return bounds.map { moved.clamped(to: $0) } ?? moved
        }
        func action(upward: Bool) -> (() -> Void)? {
            next(upward: upward) == value.wrappedValue ? nil : { value.wrappedValue = next(upward: upward) }
        }
        self.label = label()
        steps = {
            Steps(
                increment: action(upward: true), decrement: action(upward: false), value: "\(value.wrappedValue)",
                range: SemanticRange(stepping: value, in: bounds, by: step))
        }
        self.onEditingChanged = onEditingChanged
    }

    /// A stepper that shows the value that it changes.
    public init<Format: ParseableFormatStyle>(
        value: Binding<Format.FormatInput>, in bounds: ClosedRange<Format.FormatInput>? = nil,
        step: Format.FormatInput.Stride = 1, format: Format, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Format.FormatInput: Strideable, Format.FormatOutput == String {
        self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
        readout = { Text(value.wrappedValue, format: format) }
    }

    /// A stepper that runs actions, in the older order of arguments.
    @_disfavoredOverload
    public init(
        onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, onEditingChanged: @escaping (Bool) -> Void = { _ in },
        @ViewBuilder label: () -> Label
    ) {
        self.init(label: label, onIncrement: onIncrement, onDecrement: onDecrement, onEditingChanged: onEditingChanged)
    }

    /// A stepper that changes a value, in the older order of arguments.
    @_disfavoredOverload
    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) {
        self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
    }

    public var body: some View {
        let steps = steps()
        LabeledRow(label: label, isTall: true) {
            HStack {
                if let readout { readout().monospacedDigit().foregroundStyle(.secondary) }
                StepperButtons(increment: editing(steps.increment), decrement: editing(steps.decrement))
            }
        }
        .control(
            .stepper, value: steps.value, range: steps.range,
            actions: [(SemanticAction.Kind.increment, steps.increment), (.decrement, steps.decrement)].compactMap {
                kind, step in
                editing(step).map { step in SemanticAction(kind) { step() } }
            }
        )
        .described(by: label)
    }

    private func editing(_ action: (() -> Void)?) -> (() -> Void)? {
        guard let action else { return nil }
        return {
            onEditingChanged(true)
            action()
            onEditingChanged(false)
        }
    }
}

extension SemanticRange {
    /// `nil` for a value that is no number, such as a date.
    fileprivate init?<Value: Strideable>(
        stepping binding: Binding<Value>, in bounds: ClosedRange<Value>?, by step: Value.Stride
    ) {
        func number(_ value: Any?) -> Double? {
            (value as? any BinaryInteger).map { Double($0) } ?? (value as? any BinaryFloatingPoint).map { Double($0) }
        }
        guard let current = number(binding.wrappedValue) else { return nil }
        let lower: Double = number(bounds?.lowerBound) ?? -.greatestFiniteMagnitude
        let limits: ClosedRange<Double> = lower...(number(bounds?.upperBound) ?? .greatestFiniteMagnitude)
        let store = HandedOver<(Double) -> Void> { wanted in
            let converted: Any? =
                (Value.self as? any BinaryInteger.Type)?.init(exactly: wanted.rounded())
                ?? (Value.self as? any BinaryFloatingPoint.Type)?.init(wanted)
            if let value = converted as? Value { binding.wrappedValue = value }
        }
        self.init(current, in: limits, step: number(step) ?? 0) { store.value($0.clamped(to: limits)) }
    }
}

extension Strideable {
    /// Integers stop at the ends of their type.
    fileprivate func stepped(by step: Stride, upward: Bool) -> Self {
        guard let integer = self as? any FixedWidthInteger, let distance = step as? Int else {
            return advanced(by: upward ? step : -step)
        }
        return integer.saturating(adding: upward ? Int128(distance) : -Int128(distance)) as? Self ?? self
    }
}

extension FixedWidthInteger {
    fileprivate func saturating(adding distance: Int128) -> Self {
        let (sum, overflows) = Int128(clamping: self).addingReportingOverflow(distance)
        return overflows ? self : Self(clamping: sum)
    }
}

private struct StepperButtons: View {
    let increment: (() -> Void)?
    let decrement: (() -> Void)?

    var body: some View {
        let outline = RoundedRectangle(cornerRadius: 8)
        Interactive(behavior: InteractionBehavior(onKey: step)) { state in
            HStack(spacing: 0) {
                half(.minus, "Decrement", action: decrement)
                half(.plus, "Increment", action: increment)
            }
            .background { Palette.separator.frame(width: 1, height: 18) }
            .background(Palette.well, in: outline)
            .focusRing(state.showsFocus, in: outline)
        }
        .buttonRepeatBehavior(.enabled)
    }

    private func step(for key: KeyEvent) -> Bool {
        guard let direction = key.adjustment else { return false }
        (direction > 0 ? increment : decrement)?()
        return true
    }

    private func half(_ form: Glyph.Form, _ name: String, action: (() -> Void)?) -> some View {
        Pressable(behavior: .pointerOnly, action: { action?() }) { state in
            Glyph(form, size: 14, lineWidth: 1.8)
                .foregroundStyle(state.isEnabled ? Color.primary : Palette.faint)
                .frame(width: 47, height: 32)
                .background(state.highlight, in: RoundedRectangle(cornerRadius: 8))
                .animatingFeedback(state)
        }
        .control(.button)
        .semantics(Semantics(label: name))
        .disabled(action == nil)
    }
}
