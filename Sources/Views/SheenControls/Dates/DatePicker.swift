/// The parts of a date that a picker shows.
public struct DatePickerComponents: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    public static let hourAndMinute: DatePickerComponents = DatePickerComponents(rawValue: 1)
    public static let date: DatePickerComponents = DatePickerComponents(rawValue: 2)
}

/// A control that picks a date, a time or both.
public struct DatePicker<Label: View>: View {
    public typealias Components = DatePickerComponents

    package let configuration: DatePickerStyleConfiguration

    private init(_ selection: Binding<Date>, _ limits: (Date?, Date?), _ components: Components, _ label: Label) {
        configuration = DatePickerStyleConfiguration(
            label: _StyledPart(label), selection: selection, minimumDate: limits.0, maximumDate: limits.1,
            displayedComponents: components)
    }

    /// A picker of any date, with any label.
    public init(
        selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date],
        @ViewBuilder label: () -> Label
    ) {
        self.init(selection, (nil, nil), displayedComponents, label())
    }

    /// A picker of a date in a range, with any label.
    public init(
        selection: Binding<Date>, in range: ClosedRange<Date>,
        displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
    ) {
        self.init(selection, (range.lowerBound, range.upperBound), displayedComponents, label())
    }

    /// A picker of a date from one on, with any label.
    public init(
        selection: Binding<Date>, in range: PartialRangeFrom<Date>,
        displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
    ) {
        self.init(selection, (range.lowerBound, nil), displayedComponents, label())
    }

    /// A picker of a date up to one, with any label.
    public init(
        selection: Binding<Date>, in range: PartialRangeThrough<Date>,
        displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
    ) {
        self.init(selection, (nil, range.upperBound), displayedComponents, label())
    }

    public var body: some View {
        Styled(configuration) { DefaultDatePickerStyle().makeBody(configuration: $0) }
            .control(.picker)
            .described(by: configuration.label)
    }
}

extension DatePicker where Label == Text {
    /// A picker of any date, with a translated title.
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection, (nil, nil), displayedComponents, Text(titleKey))
    }

    /// A picker of any date, with a title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection, (nil, nil), displayedComponents, Text(title))
    }

    /// A picker of a date in a range, with a translated title.
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: ClosedRange<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection, (range.lowerBound, range.upperBound), displayedComponents, Text(titleKey))
    }

    /// A picker of a date in a range, with a title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>, in range: ClosedRange<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection, (range.lowerBound, range.upperBound), displayedComponents, Text(title))
    }

    /// A picker of a date from one on, with a translated title.
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection, (range.lowerBound, nil), displayedComponents, Text(titleKey))
    }

    /// A picker of a date from one on, with a title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection, (range.lowerBound, nil), displayedComponents, Text(title))
    }

    /// A picker of a date up to one, with a translated title.
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection, (nil, range.upperBound), displayedComponents, Text(titleKey))
    }

    /// A picker of a date up to one, with a title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(selection, (nil, range.upperBound), displayedComponents, Text(title))
    }
}
