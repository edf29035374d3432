/// Shows how far a task has come, or that it is under way.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    package enum Source {
        case fraction(Double?)
        case timer(ClosedRange<Date>, countsDown: Bool)
    }

    package let source: Source
    package let label: Label?
    package let currentValueLabel: CurrentValueLabel?
    private var followed: Progress?

    private init(_ source: Source, label: Label?, currentValueLabel: CurrentValueLabel?) {
        self.source = source
        self.label = label
        self.currentValueLabel = currentValueLabel
    }

    /// Progress towards `total`, with a label and a description of the value. A `value` of `nil` is not known.
    public init<Value: BinaryFloatingPoint>(
        value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        let fraction = value.map { (Double($0) / Double(total)).clamped(to: 0...1) }
        self.init(.fraction(fraction), label: label(), currentValueLabel: currentValueLabel())
    }

    /// The passing of a span of time.
    public init(
        timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        self.init(.timer(timerInterval, countsDown: countsDown), label: label(), currentValueLabel: currentValueLabel())
    }

    public var body: some View {
        switch source {
        case .fraction(let fraction):
            if let followed { ProgressFollower(progress: followed) { captioned(followed) } } else { styled(fraction) }
        case .timer(let span, let countsDown):
            TimerProgress(span: span, countsDown: countsDown) { fraction, time in
                styled(fraction).environment(\.timerProgress, time)
            }
        }
    }

    private func captioned(_ progress: Progress) -> some View {
        let (title, detail): (String, String) = progress.captions
        return ProgressView<Text, Text>(
            .fraction(nil), label: title.isEmpty ? nil : Text(title),
            currentValueLabel: detail.isEmpty ? nil : Text(detail)
        ).styled(progress.knownFraction)
    }

    private func styled(_ fraction: Double?) -> some View {
        let configuration = ProgressViewStyleConfiguration(
            fractionCompleted: fraction, label: _StyledPart(unlessEmpty: label),
            currentValueLabel: _StyledPart(unlessEmpty: currentValueLabel))
        return Styled(configuration) { DefaultProgressViewStyle().makeBody(configuration: $0) }
            .control(.progress, value: fraction?.percentage, range: fraction.map { SemanticRange($0) })
            .described(by: label)
    }
}

extension ProgressView where CurrentValueLabel == EmptyView {
    /// A task of unknown length.
    public init() where Label == EmptyView {
        self.init { EmptyView() }
    }

    /// A task that reports to Foundation's `Progress`.
    public init(_ progress: Progress) where Label == EmptyView {
        self.init(value: progress.knownFraction)
        followed = progress
    }

    /// A task of unknown length, with any label.
    public init(@ViewBuilder label: () -> Label) {
        self.init(value: Double?.none, label: label)
    }

    /// A task of unknown length, with a translated title.
    public init(_ titleKey: LocalizedStringKey) where Label == Text {
        self.init { Text(titleKey) }
    }

    /// A task of unknown length, with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol) where Label == Text {
        self.init { Text(title) }
    }

    /// Progress towards `total`.
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0) where Label == EmptyView {
        self.init(value: value, total: total) { EmptyView() }
    }

    /// Progress towards `total`, with any label.
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label) {
        self.init(value: value, total: total, label: label) { EmptyView() }
    }

    /// Progress towards `total`, with a translated title.
    public init<Value: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: Value?, total: Value = 1.0)
    where Label == Text {
        self.init(value: value, total: total) { Text(titleKey) }
    }

    /// Progress towards `total`, with a title.
    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(_ title: some StringProtocol, value: Value?, total: Value = 1.0)
    where Label == Text {
        self.init(value: value, total: total) { Text(title) }
    }
}

extension ProgressView where CurrentValueLabel == DefaultDateProgressLabel {
    /// The passing of a span of time, with any label.
    public init(timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label) {
        self.init(timerInterval: timerInterval, countsDown: countsDown, label: label) { DefaultDateProgressLabel() }
    }

    /// The passing of a span of time.
    public init(timerInterval: ClosedRange<Date>, countsDown: Bool = true) where Label == EmptyView {
        self.init(timerInterval: timerInterval, countsDown: countsDown) { EmptyView() }
    }
}

extension ProgressView
where
    Label == ProgressViewStyleConfiguration.Label, CurrentValueLabel == ProgressViewStyleConfiguration.CurrentValueLabel
{
    /// The view that a style is given, in the next style out.
    public init(_ configuration: ProgressViewStyleConfiguration) {
        self.init(
            .fraction(configuration.fractionCompleted), label: configuration.label,
            currentValueLabel: configuration.currentValueLabel)
    }
}
