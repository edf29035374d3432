/// Writes a length of time, as in "1:05" or "1 hour, 5 minutes". It hides Foundation's class, which Linux lacks.
open class DateComponentsFormatter: Formatter {
    /// How the units are written.
    public enum UnitsStyle: Int, Sendable {
        /// "1:05", or "2d 1:05:00".
        case positional
        /// "1h 5m".
        case abbreviated
        /// "1 hr, 5 min".
        case short
        /// "1 hour, 5 minutes".
        case full
        /// "one hour, five minutes".
        case spellOut
        /// "1hr 5min".
        case brief
    }

    /// What becomes of units whose count is zero.
    public struct ZeroFormattingBehavior: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Leading ones are dropped in the positional style, and all in the others.
        public static let `default`: ZeroFormattingBehavior = Self(rawValue: 1)
        /// Leading ones are dropped.
        public static let dropLeading: ZeroFormattingBehavior = Self(rawValue: 2)
        /// Those between others are dropped.
        public static let dropMiddle: ZeroFormattingBehavior = Self(rawValue: 4)
        /// Trailing ones are dropped.
        public static let dropTrailing: ZeroFormattingBehavior = Self(rawValue: 8)
        /// All are dropped.
        public static let dropAll: ZeroFormattingBehavior = Self(rawValue: 14)
        /// The first number has two digits too.
        public static let pad: ZeroFormattingBehavior = Self(rawValue: 1 << 16)
    }

    private typealias Field = (count: Int, unit: Duration.UnitsFormatStyle.Unit, seconds: Int)

    /// How the units are written.
    open var unitsStyle: UnitsStyle = .positional
    /// The units to use, from weeks to seconds; from days when none is given.
    open var allowedUnits: NSCalendar.Unit = []
    /// What becomes of units whose count is zero.
    open var zeroFormattingBehavior: ZeroFormattingBehavior = .default
    /// How many units are written; all when zero.
    open var maximumUnitCount: Int = 0
    /// The calendar whose locale is used.
    open var calendar: Calendar?

    /// Writes a number of seconds; `nil` when it is not finite.
    open func string(from interval: TimeInterval) -> String? {
        guard let seconds = Int(exactly: abs(interval).rounded(.down)) else { return nil }
        return (interval <= -1 ? "-" : "") + text(of: shownFields(of: seconds))
    }

    /// Writes the time between two dates.
    open func string(from startDate: Date, to endDate: Date) -> String? {
        string(from: endDate.timeIntervalSince(startDate))
    }

    /// Writes the time that some components add up to.
    open func string(from components: DateComponents) -> String? {
        let start = Date(timeIntervalSinceReferenceDate: 0)
        return (calendar ?? .current).date(byAdding: components, to: start).flatMap { string(from: start, to: $0) }
    }

    /// Writes date components or a number of seconds.
    open override func string(for obj: Any?) -> String? {
        (obj as? DateComponents).flatMap(string(from:)) ?? (obj as? TimeInterval).flatMap(string(from:))
    }

    private var locale: Locale { calendar?.locale ?? .current }

    private func text(of fields: [Field]) -> String {
        switch unitsStyle {
        case .positional: return positionalText(of: fields)
        case .abbreviated: return words(for: fields, width: .narrow)
        case .short: return words(for: fields, width: .abbreviated)
        case .full: return words(for: fields, width: .wide)
        case .brief:
            return fields.map { words(for: [$0], width: .abbreviated).filter { !$0.isWhitespace } }.joined(
                separator: " ")
        case .spellOut:
            let speller = NumberFormatter()
            (speller.locale, speller.numberStyle) = (locale, .spellOut)
            return words(for: fields, width: .wide).replacing(/\d+(?:\D\d{3})*/) { match in
                Int(match.0.filter(\.isNumber)).flatMap { speller.string(from: NSNumber(value: $0)) } ?? String(match.0)
            }
        }
    }

    /// Days and weeks have no place on a clock, so they come before it with their units.
    private func positionalText(of fields: [Field]) -> String {
        let long: [Field] = fields.filter { $0.seconds > 3600 }
        let clock: [String] = fields.dropFirst(long.count).enumerated().map {
            String(format: $0 > 0 || zeroFormattingBehavior.contains(.pad) ? "%02lld" : "%lld", $1.count)
        }
        let parts: [String] = long.map { words(for: [$0], width: .narrow) } + [clock.joined(separator: ":")]
        return parts.filter { !$0.isEmpty }.joined(separator: " ")
    }

    private func words(for fields: [Field], width: Duration.UnitsFormatStyle.UnitWidth) -> String {
        let style = Duration.UnitsFormatStyle(
            allowedUnits: Set(fields.map(\.unit)), width: width, zeroValueUnits: .show(length: 1))
        return style.locale(locale).format(.seconds(fields.reduce(0) { $0 + $1.count * $1.seconds }))
    }

    private func shownFields(of seconds: Int) -> [Field] {
        let units: [(flag: NSCalendar.Unit, unit: Duration.UnitsFormatStyle.Unit, seconds: Int)] = [
            (.weekOfMonth, .weeks, 604_800), (.day, .days, 86_400), (.hour, .hours, 3600), (.minute, .minutes, 60),
            (.second, .seconds, 1),
        ]
        let allowed = units.filter { allowedUnits.contains($0.flag) }
        var rest: Int = seconds
        let fields: [Field] = (allowed.isEmpty ? Array(units.dropFirst()) : allowed).map { unit in
            defer { rest %= unit.seconds }
            return (rest / unit.seconds, unit.unit, unit.seconds)
        }
        var dropped: ZeroFormattingBehavior = zeroFormattingBehavior
        if dropped.contains(.default) { dropped.insert(unitsStyle == .positional ? .dropLeading : .dropAll) }
        let first: Int = fields.firstIndex { $0.count > 0 } ?? fields.count - 1
        let last: Int = fields.lastIndex { $0.count > 0 } ?? first
        let shown: [Field] = fields.enumerated().filter { index, field in
            let place: ZeroFormattingBehavior =
                index < first ? .dropLeading : index > last ? .dropTrailing : .dropMiddle
            return field.count > 0 || index == first || !dropped.contains(place)
        }.map(\.element)
        return maximumUnitCount > 0 ? Array(shown.prefix(maximumUnitCount)) : shown
    }
}
