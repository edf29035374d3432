/// A date picker's selection, kept within its limits, and the calendar that it is read in.
struct DateModel {
    private let selection: Binding<Date>
    private let range: ClosedRange<Date>
    let calendar: Calendar
    let locale: Locale
    var components: DatePickerComponents

    init(_ configuration: DatePickerStyleConfiguration, in environment: EnvironmentValues) {
        self.init(
            configuration.$selection, from: configuration.minimumDate, to: configuration.maximumDate, in: environment)
        components = configuration.displayedComponents
    }

    init(_ selection: Binding<Date>, from minimum: Date?, to maximum: Date?, in environment: EnvironmentValues) {
        let earliest = (minimum ?? .distantPast).clamped(to: .distantPast ... .distantFuture)
        range = earliest...(maximum ?? .distantFuture).clamped(to: earliest ... .distantFuture)
        self.selection = selection
        components = .date
        locale = environment.locale
        var calendar = environment.calendar
        (calendar.locale, calendar.timeZone) = (locale, environment.timeZone)
        self.calendar = calendar
    }

    var date: Date {
        get { selection.wrappedValue.clamped(to: range) }
        nonmutating set {
            let allowed = newValue.clamped(to: range)
            if allowed != selection.wrappedValue { selection.wrappedValue = allowed }
        }
    }

    /// A format with no fields yet.
    var format: Date.FormatStyle { Date.FormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone) }

    func showing(_ components: DatePickerComponents) -> DateModel {
        var model = self
        model.components = components
        return model
    }

    subscript(unit: Calendar.Component) -> Int { calendar.component(unit, from: date) }

    /// Adding, unlike setting, takes the 31st to the last day of a shorter month.
    func adding(_ count: Int, _ unit: Calendar.Component, to start: Date) -> Date {
        calendar.date(byAdding: unit, value: count, to: start) ?? start
    }

    func move(by count: Int, _ unit: Calendar.Component) {
        date = adding(count, unit, to: date)
    }

    /// Sets the clock time, which on the day of a change to summer time is not the same as adding hours.
    func setTime(hour: Int, minute: Int) {
        date = calendar.date(bySettingHour: hour, minute: minute, second: 0, of: date) ?? date
    }

    func days(from start: Date, to end: Date) -> Int {
        let seconds = calendar.startOfDay(for: end).timeIntervalSince(calendar.startOfDay(for: start))
        return Int((seconds / 86_400).rounded())
    }

    /// Whether any of the day or month around `moment` may be picked.
    func allows(_ unit: Calendar.Component, of moment: Date) -> Bool {
        guard let interval = calendar.dateInterval(of: unit, for: moment) else { return false }
        return interval.start <= range.upperBound && interval.end > range.lowerBound
    }
}

/// Gives a style its model.
struct DateEditor<Content: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let configuration: DatePickerStyleConfiguration
    @ViewBuilder let content: (DateModel) -> Content

    var body: some View { content(DateModel(configuration, in: environment)) }
}
