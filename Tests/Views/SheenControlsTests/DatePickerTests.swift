import SheenControls
import SheenTesting
import Testing

@MainActor struct DatePickerTests {
    /// Wednesday, 31 January 2024, 09:30 UTC.
    static let start: Date = Date(timeIntervalSince1970: 1_706_693_400)
    static let day: Double = 86_400
    let date: Model<Date> = Model(start)

    private func host(_ picker: some View, locale: String = "en_US") -> TestHost {
        TestHost {
            picker.environment(\.locale, Locale(identifier: locale)).environment(\.timeZone, .gmt)
                .environment(\.calendar, Calendar(identifier: .gregorian))
        }
    }

    @Test func calendarKeepsTheTimeOfDay() throws {
        let host = host(DatePicker("When", selection: date.binding))
        for label in ["Jan 31, 2024", "Next Month", "29"] { try host.choose(label) }
        #expect(date.value == Self.start + 29 * Self.day)
        #expect(host.contains("Feb 29, 2024"))
    }

    @Test func weeksStartOnTheLocalesDay() throws {
        let picker = DatePicker("When", selection: date.binding, displayedComponents: .date).datePickerStyle(.graphical)
        let (american, british) = (host(picker), host(picker, locale: "en_GB"))
        #expect(try abs(american.find("7").center.x - 400 / 14) < 1)
        #expect(try abs(british.find("8").center.x - 400 / 14) < 1)
    }

    @Test func staysInItsRange() throws {
        let range = (Self.start - 2 * Self.day)...Self.start
        let host = host(DatePicker("When", selection: date.binding, in: range).datePickerStyle(.graphical))
        #expect(try !host.find("28").isEnabled)
        #expect(try !host.find("Next Month").isEnabled)
        host.press(keys: .tab, .tab, .upArrow)
        #expect(date.value == range.lowerBound)
    }

    @Test func monthWheelShortensTheDay() throws {
        try host(DatePicker("When", selection: date.binding, displayedComponents: .date).datePickerStyle(.wheel))
            .tap("February")
        #expect(date.value == Self.start + 29 * Self.day)
    }

    @Test func timeWheelsFollowTheLocalesClock() throws {
        let picker = DatePicker("When", selection: date.binding).datePickerStyle(.wheel).labelsHidden()
        #expect(!host(picker, locale: "de_DE").contains("PM"))
        try host(picker).tap("PM")
        #expect(date.value == Self.start + Self.day / 2)
    }

    @Test(arguments: [Double.nan, .infinity, -1e300])
    func survivesImpossibleDates(seconds: Double) {
        date.value = Date(timeIntervalSince1970: seconds)
        let picker = DatePicker("When", selection: date.binding)
        #expect(host(picker.datePickerStyle(.graphical)).contains("15"))
        #expect(host(picker.datePickerStyle(.wheel)).contains("00"))
    }

    /// The Hebrew year 5784 ran from September 2023 to October 2024.
    @Test func theYearWheelReachesTheYearsOfOtherCalendars() {
        let picker = DatePicker("When", selection: date.binding, displayedComponents: .date).datePickerStyle(.wheel)
        #expect(host(picker.environment(\.calendar, Calendar(identifier: .hebrew))).contains("5784"))
    }
}
