extension EnvironmentValues {
    private enum CalendarKey: EnvironmentKey {
        static var defaultValue: Calendar { .current }
    }

    private enum TimeZoneKey: EnvironmentKey {
        static var defaultValue: TimeZone { .current }
    }

    /// The calendar that dates are shown in.
    public var calendar: Calendar {
        get { self[CalendarKey.self] }
        set { self[CalendarKey.self] = newValue }
    }

    /// The time zone that dates are shown in.
    public var timeZone: TimeZone {
        get { self[TimeZoneKey.self] }
        set { self[TimeZoneKey.self] = newValue }
    }
}
