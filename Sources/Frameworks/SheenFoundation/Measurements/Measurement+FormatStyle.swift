extension Measurement where UnitType: Dimension {
    /// Writes a measurement in a language, and in the unit that its region prefers.
    public struct FormatStyle: Foundation.FormatStyle, Sendable {
        /// How much of a unit's name is written.
        public struct UnitWidth: Codable, Hashable, Sendable {
            fileprivate let skeleton: String

            /// As in "3 feet".
            public static var wide: Self { Self(skeleton: "unit-width-full-name") }
            /// As in "3 ft".
            public static var abbreviated: Self { Self(skeleton: "unit-width-short") }
            /// As in "3′".
            public static var narrow: Self { Self(skeleton: "unit-width-narrow") }
        }

        /// How it writes.
        public var width: UnitWidth
        public var locale: Locale
        public var usage: MeasurementFormatUnitUsage<UnitType>?
        public var numberFormatStyle: FloatingPointFormatStyle<Double>?
        fileprivate var isScaleHidden: Bool = false

        /// With no style for the number, a converted one is rounded as its usage suggests.
        public init(
            width: UnitWidth, locale: Locale = .autoupdatingCurrent,
            usage: MeasurementFormatUnitUsage<UnitType> = .general,
            numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
        ) {
            self.width = width
            self.locale = locale
            self.usage = usage
            self.numberFormatStyle = numberFormatStyle
        }

        public func locale(_ locale: Locale) -> Self {
            var style: Self = self
            style.locale = locale
            return style
        }

        public func format(_ measurement: Measurement<UnitType>) -> String {
            let number: FloatingPointFormatStyle<Double>? = numberFormatStyle
            return text(
                of: measurement,
                number: number.map { (write: $0.locale(locale).format, plain: $0.locale(.english).format) })
        }

        typealias NumberWriter = (write: (Double) -> String, plain: (Double) -> String)

        func text(of measurement: Measurement<UnitType>, number: NumberWriter?) -> String {
            func text(_ value: Double, _ skeleton: [String]) -> String? {
                let formatter = UnitFormatter(skeleton: skeleton + [width.skeleton], locale: locale)
                guard let number else { return formatter.format(value)?.text }
                return formatter.text(of: value, number: number.write, plain: number.plain)
            }
            let value: Double = measurement.value
            let withSymbol: String =
                "\(number?.write(value) ?? value.formatted(.number.locale(locale))) \(measurement.unit.symbol)"
            guard let name = measurement.unit.unicodeName else { return withSymbol }
            let own: [String] = ["unit/" + name]
            let preferred: [String] = own + (usage?.name.map { ["usage/" + $0] } ?? [])
            if isScaleHidden {
                let precision: [String] = number == nil ? [] : ["precision-unlimited"]
                let degrees: Double =
                    UnitFormatter(skeleton: preferred + precision, locale: locale).format(value)?.value ?? value
                return text(degrees, ["measure-unit/temperature-generic"]) ?? withSymbol
            }
            return text(value, preferred) ?? text(value, own) ?? withSymbol
        }
    }

    /// The measurement as a style writes it.
    public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
    where Style.FormatInput == Self {
        style.format(self)
    }

    /// The measurement in the region's usual unit, abbreviated.
    public func formatted() -> String { FormatStyle(width: .abbreviated).format(self) }
}

extension Measurement.FormatStyle where UnitType == UnitTemperature {
    /// Whether it writes "20°" for "20°C".
    public var hidesScaleName: Bool {
        get { isScaleHidden }
        set { isScaleHidden = newValue }
    }

    /// A style for temperatures.
    public init(
        width: UnitWidth = .abbreviated, locale: Locale = .autoupdatingCurrent,
        usage: MeasurementFormatUnitUsage<UnitType> = .general,
        hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
        self.width = width
        self.locale = locale
        self.usage = usage
        self.numberFormatStyle = numberFormatStyle
        isScaleHidden = hidesScaleName
    }
}

extension FormatStyle {
    /// A style for measurements.
    public static func measurement<UnitType: Dimension>(
        width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
        numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) -> Self where Self == Measurement<UnitType>.FormatStyle {
        Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
    }

    /// A style for temperatures.
    public static func measurement(
        width: Measurement<UnitTemperature>.FormatStyle.UnitWidth = .abbreviated,
        usage: MeasurementFormatUnitUsage<UnitTemperature> = .general, hidesScaleName: Bool = false,
        numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) -> Self where Self == Measurement<UnitTemperature>.FormatStyle {
        Self(width: width, usage: usage, hidesScaleName: hidesScaleName, numberFormatStyle: numberFormatStyle)
    }
}

extension Locale {
    static let english: Locale = Locale(identifier: "en_US")
}
