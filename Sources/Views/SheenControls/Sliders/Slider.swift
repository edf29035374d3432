/// A control that picks a number from a range.
public struct Slider<Label: View, ValueLabel: View>: View {
    package let value: Binding<Double>
    package let scale: SliderScale
    package let label: Label
    package let valueLabels: (minimum: ValueLabel, maximum: ValueLabel)
    package let onEditingChanged: (Bool) -> Void

    /// A slider with a label, and views at its ends.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        @ViewBuilder label: () -> Label, @ViewBuilder minimumValueLabel: () -> ValueLabel,
        @ViewBuilder maximumValueLabel: () -> ValueLabel, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.value = value[dynamicMember: \.asDouble]
        scale = SliderScale(
            lower: Double(bounds.lowerBound), upper: Double(bounds.upperBound), step: step.map { Double($0) })
        self.label = label()
        valueLabels = (minimumValueLabel(), maximumValueLabel())
        self.onEditingChanged = onEditingChanged
    }

    /// A slider with a label, and views at its ends, in the older order of arguments.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
        maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: { minimumValueLabel },
            maximumValueLabel: { maximumValueLabel }, onEditingChanged: onEditingChanged)
    }

    public var body: some View {
        HStack(spacing: 8) {
            valueLabels.minimum
            StandardSlider(value: value, scale: scale, onEditingChanged: onEditingChanged).described(by: label)
            valueLabels.maximum
        }
    }
}

extension Slider where ValueLabel == EmptyView {
    /// A slider with a label, which names it but is not shown.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: { EmptyView() },
            maximumValueLabel: { EmptyView() }, onEditingChanged: onEditingChanged)
    }

    /// A slider with a label, in the older order of arguments.
    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
    }
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
    /// A slider with no label.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(value: value, in: bounds, step: step, label: { EmptyView() }, onEditingChanged: onEditingChanged)
    }
}

extension BinaryFloatingPoint {
    /// Going through a key path keeps a binding comparable, where closures would not.
    fileprivate var asDouble: Double {
        get { Double(self) }
        set { self = Self(newValue) }
    }
}

private struct StandardSlider: View {
    let value: Binding<Double>
    let scale: SliderScale
    let onEditingChanged: (Bool) -> Void
    @Environment(\.ownAppearance) private var ownLook: ControlAppearance?

    var body: some View {
        let look: ControlAppearance = ownLook ?? ControlAppearance.current.value
        SliderControl(value: value, scale: scale, onEditingChanged: onEditingChanged) { fraction, state in
            Container(SliderLayout(fraction: fraction, thickness: 4)) {
                Capsule().fill(look.sliderTrack ?? Palette.track)
                Knob(color: look.sliderThumb ?? .white).scaleEffect(state.isPressed ? 1.08 : state.isHovered ? 1.04 : 1)
                    .animation(.easeOut(duration: 0.15), value: state)
                    .focusRing(state.showsFocus, in: Circle())
                    .zIndex(1)
                Capsule().fill(.tint)
            }
            .groupOpacity(state.enabledOpacity)
        }
    }
}
