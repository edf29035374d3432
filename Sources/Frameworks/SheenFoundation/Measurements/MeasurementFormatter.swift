/// Writes measurements and the names of units in a language.
open class MeasurementFormatter: Formatter {
    /// Which unit is shown.
    public struct UnitOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The measurement's own, and not the region's.
        public static let providedUnit: Self = Self(rawValue: 1 << 0)
        /// One that suits the amount, as in "12 km" for 12,000 metres.
        public static let naturalScale: Self = Self(rawValue: 1 << 1)
        /// "90°" for "90°F".
        public static let temperatureWithoutUnit: Self = Self(rawValue: 1 << 2)
    }

    /// How it writes.
    open var unitOptions: UnitOptions = []
    open var unitStyle: Formatter.UnitStyle = .medium
    open var locale: Locale! = .current { didSet { numberFormatter?.locale = locale } }
    open var numberFormatter: NumberFormatter! = MeasurementFormatter.decimalFormatter()

    /// A measurement, in the region's unit unless the options say otherwise.
    open func string<UnitType: Unit>(from measurement: Measurement<UnitType>) -> String {
        guard let unit = measurement.unit as? Dimension else {
            return "\(number(measurement.value)) \(measurement.unit.symbol)"
        }
        var shown = Measurement<Dimension>(value: measurement.value, unit: unit)
        if unit is UnitTemperature, unitOptions.contains(.temperatureWithoutUnit) {
            let formatter = UnitFormatter(skeleton: ["measure-unit/temperature-generic"], locale: locale ?? .current)
            return formatter.format(shown.value)?.text(withNumber: number(shown.value)) ?? number(shown.value)
        }
        if unitOptions.isEmpty, let usual = usualUnit(for: unit) {
            shown = Measurement(
                value: usual.converter.value(fromBaseUnitValue: unit.converter.baseUnitValue(fromValue: shown.value)),
                unit: usual)
        }
        var style: Measurement<Dimension>.FormatStyle = self.style
        if unitOptions.contains(.naturalScale) { style.usage = .general }
        return style.text(of: shown, number: (write: number, plain: plainNumber))
    }

    /// The name of a unit.
    open func string(from unit: Unit) -> String {
        guard let dimension = unit as? Dimension, unit.unicodeName != nil else { return unit.symbol }
        // A plural is what stands alone.
        let text: String = style.text(
            of: Measurement(value: 2, unit: dimension), number: (write: { _ in "" }, plain: { _ in "2" }))
        return text.trimmingCharacters(in: .whitespaces)
    }

    /// A measurement or a unit; `nil` for anything else.
    open override func string(for obj: Any?) -> String? {
        if let unit = obj as? Unit { return string(from: unit) }
        return (obj as? any AnyMeasurement).map { string(from: $0.erased) }
    }

    private var style: Measurement<Dimension>.FormatStyle {
        Measurement<Dimension>.FormatStyle(
            width: unitStyle == .long ? .wide : unitStyle == .short ? .narrow : .abbreviated,
            locale: locale ?? .current, usage: .asProvided)
    }

    private static func decimalFormatter() -> NumberFormatter {
        let formatter = NumberFormatter()
        formatter.numberStyle = .decimal
        formatter.locale = .current
        return formatter
    }

    private func number(_ value: Double) -> String {
        (numberFormatter ?? Self.decimalFormatter()).string(from: NSNumber(value: value)) ?? "\(value)"
    }

    /// Only the fraction's digits matter.
    private func plainNumber(_ value: Double) -> String {
        "0." + number(value).components(separatedBy: numberFormatter?.decimalSeparator ?? ".").dropFirst().joined()
    }

    /// The one unit of its kind that a region has for any amount.
    private func usualUnit(for unit: Dimension) -> Dimension? {
        let system: Locale.MeasurementSystem = (locale ?? .current).measurementSystem
        switch unit {
        case is UnitLength: return system == .metric ? UnitLength.kilometers : UnitLength.miles
        case is UnitSpeed: return system == .metric ? UnitSpeed.kilometersPerHour : UnitSpeed.milesPerHour
        case is UnitMass: return system == .us ? UnitMass.pounds : UnitMass.kilograms
        case is UnitTemperature: return system == .us ? UnitTemperature.fahrenheit : UnitTemperature.celsius
        default: return nil
        }
    }
}

private protocol AnyMeasurement {
    var erased: Measurement<Unit> { get }
}

extension Measurement: AnyMeasurement {
    fileprivate var erased: Measurement<Unit> { Measurement<Unit>(value: value, unit: unit) }
}
