import Synchronization

/// Writes whole numbers quickly for the many locales that only put a separator between threes of digits.
enum DigitGrouping {
    /// The separator is `nil` for a locale that does anything else.
    private static let lastLocale: Mutex<(identifier: String, separator: String?)?> = Mutex(nil)

    static func string(for value: Int, locale: Locale) -> String {
        guard value >= 0, let separator = separator(of: locale) else { return value.formatted(.number.locale(locale)) }
        return grouped(value, separator: separator)
    }

    private static func separator(of locale: Locale) -> String? {
        let identifier = locale.identifier
        return lastLocale.withLock { last in
            if let last, last.identifier == identifier { return last.separator }
            let candidate = locale.groupingSeparator ?? ""
            let agrees = [1234, 1_234_567_890].allSatisfy { (sample: Int) in
                grouped(sample, separator: candidate) == sample.formatted(.number.locale(locale))
            }
            last = (identifier, agrees ? candidate : nil)
            return last?.separator
        }
    }

    private static func grouped(_ value: Int, separator: String) -> String {
        var (digitCount, higher) = (1, value / 10)
        while higher > 0 { (digitCount, higher) = (digitCount + 1, higher / 10) }
        let length = digitCount + (digitCount - 1) / 3 * separator.utf8.count
        return String(unsafeUninitializedCapacity: length) { bytes in
            var (start, rest) = (length, value)
            for place in 0..<digitCount {
                if place > 0, place.isMultiple(of: 3) {
                    start -= separator.utf8.count
                    for (offset, byte) in separator.utf8.enumerated() { bytes[start + offset] = byte }
                }
                start -= 1
                bytes[start] = UInt8(ascii: "0") + UInt8(rest % 10)
                rest /= 10
            }
            return length
        }
    }
}
