extension Text {
    /// A way to show a date.
    public struct DateStyle: Hashable, Sendable {
        fileprivate enum Kind {
            case time, date, relative, offset, timer
        }

        fileprivate let kind: Kind

        /// `11:23 PM`.
        public static let time: DateStyle = DateStyle(kind: .time)
        /// `June 3, 2019`.
        public static let date: DateStyle = DateStyle(kind: .date)
        /// `2 hr, 23 min`, from now and running.
        public static let relative: DateStyle = DateStyle(kind: .relative)
        /// `+2 hours` for a date in the past, and running.
        public static let offset: DateStyle = DateStyle(kind: .offset)
        /// `2:32`, from now and running.
        public static let timer: DateStyle = DateStyle(kind: .timer)
    }

    /// Shows a date. The styles that count from now keep themselves up to date.
    public init(_ date: Date, style: DateStyle) {
        switch style.kind {
        case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
        case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
        case .relative, .offset, .timer: self.init(format: ElapsedTime(date: date, kind: style.kind))
        }
    }

    /// Shows a span of time: the hours of one that lies within a day, and otherwise its days.
    public init(_ dates: ClosedRange<Date>) {
        let isOneDay = Calendar.current.isDate(dates.lowerBound, inSameDayAs: dates.upperBound)
        let style = isOneDay ? Date.IntervalFormatStyle(time: .shortened) : Date.IntervalFormatStyle().month().day()
        self.init(dates.lowerBound..<dates.upperBound, format: style)
    }

    /// Shows a span of time.
    public init(_ interval: DateInterval) {
        self.init(interval.start...interval.end)
    }

    /// Shows a timer that runs during an interval, and stands still from `pauseTime` on.
    public init(
        timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
        self.init(
            format: IntervalTimer(
                interval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours))
    }
}

private struct ElapsedTime: TextFormat {
    let date: Date
    let kind: Text.DateStyle.Kind

    func text(in environment: EnvironmentValues) -> Text {
        let elapsed = Seconds(FrameClock.date { Seconds($0.timeIntervalSince(date)).untilNext }.timeIntervalSince(date))
        guard kind != .timer else { return Text(verbatim: elapsed.onClock(showsHours: true)) }
        let style = Duration.UnitsFormatStyle(
            allowedUnits: [.days, .hours, .minutes, .seconds], width: kind == .offset ? .wide : .abbreviated,
            maximumUnitCount: kind == .offset ? 1 : 2, fractionalPart: .hide(rounded: .towardZero))
        let sign = kind == .offset ? (elapsed.whole < 0 ? "-" : "+") : ""
        return Text(verbatim: sign + style.localized(for: environment).format(.seconds(abs(elapsed.whole))))
    }
}

private struct IntervalTimer: TextFormat {
    let interval: ClosedRange<Date>
    let pauseTime: Date?
    let countsDown: Bool
    let showsHours: Bool

    func text(in environment: EnvironmentValues) -> Text {
        let end = min(pauseTime ?? interval.upperBound, interval.upperBound)
        let origin = countsDown ? interval.upperBound : interval.lowerBound
        let now = FrameClock.date {
            $0 < end - Seconds.slack ? Seconds($0.timeIntervalSince(origin)).untilNext : .infinity
        }
        let shown = max(min(now, end), interval.lowerBound)
        return Text(verbatim: Seconds(shown.timeIntervalSince(origin)).onClock(showsHours: showsHours))
    }
}

/// Time since a date, in whole seconds. Rounding down makes a countdown reach zero just as it ends.
private struct Seconds {
    /// Keeps an alarm that fires a hair early from showing the old second again.
    static let slack: Double = 1e-4

    let whole: Int
    let untilNext: Double

    init(_ exact: Double) {
        let usable = exact.isNaN ? 0 : min(max(exact, -1e12), 1e12)
        whole = Int((usable + Self.slack).rounded(.down))
        untilNext = Double(whole + 1) - usable
    }

    func onClock(showsHours: Bool) -> String {
        let (minutes, seconds) = abs(whole).quotientAndRemainder(dividingBy: 60)
        guard showsHours, minutes >= 60 else { return String(format: "%ld:%02ld", minutes, seconds) }
        return String(format: "%ld:%02ld:%02ld", minutes / 60, minutes % 60, seconds)
    }
}
