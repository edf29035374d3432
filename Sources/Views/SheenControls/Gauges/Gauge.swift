/// Shows where a value lies in a range.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View {
    package let configuration: GaugeStyleConfiguration

    public var body: some View {
        Styled(configuration) { DefaultGaugeStyle().makeBody(configuration: $0) }
            .control(.progress, value: configuration.value.percentage, range: SemanticRange(configuration.value))
            .described(by: configuration.label)
    }
}

extension Gauge where MarkedValueLabels == EmptyView {
    /// A gauge with a label.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label
    ) where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView {
        self.init(value: value, in: bounds, label: label) { EmptyView() }
    }

    /// A gauge that also describes its value.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) where BoundsLabel == EmptyView {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            markedValueLabels: { EmptyView() })
    }

    /// A gauge that describes its value and its bounds.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
        @ViewBuilder maximumValueLabel: () -> BoundsLabel
    ) {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: minimumValueLabel, maximumValueLabel: maximumValueLabel,
            markedValueLabels: { EmptyView() })
    }
}

extension Gauge {
    /// A gauge with labels for some values. As on iOS, no style is given them.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder markedValueLabels: () -> MarkedValueLabels
    ) where BoundsLabel == EmptyView {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: { EmptyView() }, maximumValueLabel: { EmptyView() }, markedValueLabels: markedValueLabels
        )
    }

    /// A gauge with labels for its bounds and for some values. As on iOS, no style is given the last.
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
        @ViewBuilder maximumValueLabel: () -> BoundsLabel, @ViewBuilder markedValueLabels: () -> MarkedValueLabels
    ) {
        let scale = SliderScale(lower: Double(bounds.lowerBound), upper: Double(bounds.upperBound))
        configuration = GaugeStyleConfiguration(
            value: scale.fraction(of: Double(value)), label: _StyledPart(label()),
            currentValueLabel: _StyledPart(unlessEmpty: currentValueLabel()),
            minimumValueLabel: _StyledPart(unlessEmpty: minimumValueLabel()),
            maximumValueLabel: _StyledPart(unlessEmpty: maximumValueLabel()))
    }
}
