/// A calendar in which any number of days can be picked.
public struct MultiDatePicker<Label: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @Retained({ $0.clock }) private var clock: FrameClock
    @State private var cursor: Date?
    private let selection: Binding<Set<DateComponents>>
    /// The end is the first moment that cannot be picked.
    private let limits: (start: Date?, end: Date?)
    private let label: Label

    public var body: some View {
        let place: Binding<Date> = Binding(get: { cursor ?? clock.date }, set: { cursor = $0 })
        let model = DateModel(place, from: limits.start, to: limits.end?.addingTimeInterval(-1), in: environment)
        MonthView(model: model, days: PickedDays(selection: selection, calendar: model.calendar)).described(by: label)
    }
}

extension MultiDatePicker {
    /// A picker with any label, which only assistive technology is told.
    public init(selection: Binding<Set<DateComponents>>, @ViewBuilder label: () -> Label) {
        self.selection = selection
        self.label = label()
        limits = (nil, nil)
    }

    /// A picker with any label, which only assistive technology is told.
    public init(selection: Binding<Set<DateComponents>>, in bounds: Range<Date>, @ViewBuilder label: () -> Label) {
        self.selection = selection
        self.label = label()
        limits = (bounds.lowerBound, bounds.upperBound)
    }

    /// A picker with any label, which only assistive technology is told.
    public init(
        selection: Binding<Set<DateComponents>>, in bounds: PartialRangeFrom<Date>, @ViewBuilder label: () -> Label
    ) {
        self.selection = selection
        self.label = label()
        limits = (bounds.lowerBound, nil)
    }

    /// A picker with any label, which only assistive technology is told.
    public init(
        selection: Binding<Set<DateComponents>>, in bounds: PartialRangeUpTo<Date>, @ViewBuilder label: () -> Label
    ) {
        self.selection = selection
        self.label = label()
        limits = (nil, bounds.upperBound)
    }
}

extension MultiDatePicker where Label == Text {
    /// A picker with a title.
    public init(_ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>) {
        self.init(selection: selection) { Text(titleKey) }
    }

    /// A picker with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Set<DateComponents>>) {
        self.init(selection: selection) { Text(title) }
    }

    /// A picker with a title.
    public init(_ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: Range<Date>) {
        self.init(selection: selection, in: bounds) { Text(titleKey) }
    }

    /// A picker with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Set<DateComponents>>, in bounds: Range<Date>) {
        self.init(selection: selection, in: bounds) { Text(title) }
    }

    /// A picker with a title.
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeFrom<Date>
    ) {
        self.init(selection: selection, in: bounds) { Text(titleKey) }
    }

    /// A picker with a title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeFrom<Date>
    ) {
        self.init(selection: selection, in: bounds) { Text(title) }
    }

    /// A picker with a title.
    public init(
        _ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeUpTo<Date>
    ) {
        self.init(selection: selection, in: bounds) { Text(titleKey) }
    }

    /// A picker with a title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeUpTo<Date>
    ) {
        self.init(selection: selection, in: bounds) { Text(title) }
    }
}

/// The selection of a ``MultiDatePicker``. Components stand for their day, whichever fields they have besides.
@MainActor
struct PickedDays {
    let selection: Binding<Set<DateComponents>>
    let calendar: Calendar

    func contains(_ day: Date) -> Bool { !components(of: day).isEmpty }

    func toggle(_ day: Date) {
        let picked: Set<DateComponents> = components(of: day)
        let new: DateComponents = calendar.dateComponents([.calendar, .era, .year, .month, .day], from: day)
        selection.wrappedValue.formSymmetricDifference(picked.isEmpty ? [new] : picked)
    }

    private func components(of day: Date) -> Set<DateComponents> {
        selection.wrappedValue.filter { calendar.date(from: $0).map { calendar.isDate($0, inSameDayAs: day) } == true }
    }
}
