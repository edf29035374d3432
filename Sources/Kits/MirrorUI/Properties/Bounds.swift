import SheenViews

/// What a control knows about a number's limits. The wrapper does the clamping.
package struct Bounds {
    private(set) var lower: Double?
    private(set) var upper: Double?
    /// Whether the limits are only those of the slider.
    private(set) var isSuggestion: Bool = false

    static var none: Bounds { Bounds() }

    private init() {}

    init<Value>(lower: Value?, upper: Value?) {
        self.lower = lower.flatMap { Self.number($0) }
        self.upper = upper.flatMap { Self.number($0) }
    }

    /// A slider's range, beyond which values can still be typed.
    package init(suggesting range: ClosedRange<Double>) {
        (lower, upper, isSuggestion) = (range.lowerBound, range.upperBound, true)
    }

    /// The range of a slider, if there can be one.
    var span: ClosedRange<Double>? {
        guard let lower, let upper, lower < upper, (upper - lower).isFinite else { return nil }
        return lower...upper
    }

    private static func number<Value>(_ value: Value) -> Double? {
        switch PropertyRef(value: value).form {
        case .number(let number), .angle(let number): number.value
        default: nil
        }
    }
}
