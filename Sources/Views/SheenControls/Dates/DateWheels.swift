/// Wheels for a date in the locale's order, for a time, or for a day and a time.
struct DateWheels: View {
    /// Enough for calendars whose era began thousands of years before the Gregorian one.
    private static let yearCount: Int = 9999

    let model: DateModel
    var showsDay: Bool = true
    @Environment(\.ownAppearance) private var ownLook: ControlAppearance?

    var body: some View {
        HStack(spacing: 0) {
            if model.components.contains(.hourAndMinute) {
                if model.components.contains(.date) { runningDay.frame(width: 140) }
                time
            } else {
                ForEach(dateUnits, id: \.self) { wheel(for: $0) }
            }
        }
        .wheelBand()
    }

    /// The fields with which the locale writes what `template` asks for, without the quoted words between them.
    private func pattern(for template: String) -> String {
        let pattern = DateFormatter.dateFormat(fromTemplate: template, options: 0, locale: model.locale) ?? template
        return pattern.components(separatedBy: "'").enumerated().filter { $0.offset % 2 == 0 }.map(\.element).joined()
    }

    private var dateUnits: [Calendar.Component] {
        let units: [Character: Calendar.Component] = ["y": .year, "M": .month, "d": .day]
        var order: [Calendar.Component] = []
        for unit in pattern(for: "yMd").compactMap({ units[$0] }) where !order.contains(unit) { order.append(unit) }
        return order.filter { showsDay || $0 != .day }
    }

    private func wheel(for unit: Calendar.Component) -> some View {
        let current = model[unit] - 1
        let count =
            unit == .year
            ? Self.yearCount : model.calendar.range(of: unit, in: unit == .day ? .month : .year, for: model.date)?.count
        let names = unit == .month ? model.calendar.standaloneMonthSymbols : []
        return Wheel(count: count ?? 0, selected: current, select: { model.move(by: $0 - current, unit) }) {
            Text(names.indices.contains($0) ? names[$0] : "\($0 + 1)")
        }
        .frame(width: unit == .month ? 130 : nil)
    }

    private var runningDay: some View {
        let current = model.days(from: .distantPast, to: model.date)
        let count = model.days(from: .distantPast, to: .distantFuture) + 1
        return Wheel(count: count, selected: current, select: { model.move(by: $0 - current, .day) }) {
            Text(model.adding($0 - current, .day, to: model.date).formatted(model.format.weekday().month().day()))
        }
    }

    @ViewBuilder private var time: some View {
        let (hour, minute) = (model[.hour], model[.minute])
        let cycle = pattern(for: "j").contains { $0 == "h" || $0 == "K" } ? 12 : 24
        let (shown, base) = (hour % cycle, hour - hour % cycle)
        Wheel(count: cycle, selected: shown, select: { model.setTime(hour: base + $0, minute: minute) }) {
            Text(cycle == 24 ? String(format: "%02d", $0) : String($0 == 0 ? 12 : $0))
        }
        let step: Int = (ownLook ?? ControlAppearance.current.value).minuteInterval
        Wheel(count: 60 / step, selected: minute / step, select: { model.setTime(hour: hour, minute: $0 * step) }) {
            Text(String(format: "%02d", $0 * step))
        }
        if cycle == 12 {
            Wheel(count: 2, selected: hour / 12, select: { model.setTime(hour: 12 * $0 + shown, minute: minute) }) {
                Text($0 == 0 ? model.calendar.amSymbol : model.calendar.pmSymbol)
            }
        }
    }
}
