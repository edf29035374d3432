// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension DatePicker where Label == Text {
    /// A picker of any date, with a translated title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, selection: Binding<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(LocalizedStringKey(showing: title), selection: selection, displayedComponents: displayedComponents)
    }

    /// A picker of a date in a range, with a translated title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, selection: Binding<Date>, in range: ClosedRange<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(
            LocalizedStringKey(showing: title), selection: selection, in: range,
            displayedComponents: displayedComponents)
    }

    /// A picker of a date from one on, with a translated title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(
            LocalizedStringKey(showing: title), selection: selection, in: range,
            displayedComponents: displayedComponents)
    }

    /// A picker of a date up to one, with a translated title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
        displayedComponents: Components = [.hourAndMinute, .date]
    ) {
        self.init(
            LocalizedStringKey(showing: title), selection: selection, in: range,
            displayedComponents: displayedComponents)
    }
}

extension MultiDatePicker where Label == Text {
    /// A picker with a title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, selection: Binding<Set<DateComponents>>) {
        self.init(LocalizedStringKey(showing: title), selection: selection)
    }

    /// A picker with a title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, selection: Binding<Set<DateComponents>>, in bounds: Range<Date>) {
        self.init(LocalizedStringKey(showing: title), selection: selection, in: bounds)
    }

    /// A picker with a title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeFrom<Date>
    ) {
        self.init(LocalizedStringKey(showing: title), selection: selection, in: bounds)
    }

    /// A picker with a title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeUpTo<Date>
    ) {
        self.init(LocalizedStringKey(showing: title), selection: selection, in: bounds)
    }
}
