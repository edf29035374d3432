extension Unit {
    /// Its name in Unicode's data; `nil` for one that has none, such as an app's own.
    var unicodeName: String? {
        switch self {
        case let unit as UnitAcceleration:
            name(of: unit, among: [.metersPerSecondSquared: "meter-per-square-second", .gravity: "g-force"])
        case let unit as UnitAngle:
            name(
                of: unit,
                among: [
                    .degrees: "degree", .arcMinutes: "arc-minute", .arcSeconds: "arc-second", .radians: "radian",
                    .revolutions: "revolution",
                ])
        case let unit as UnitArea:
            name(
                of: unit,
                among: [
                    .squareMegameters: "square-megameter", .squareKilometers: "square-kilometer",
                    .squareMeters: "square-meter", .squareCentimeters: "square-centimeter",
                    .squareMillimeters: "square-millimeter", .squareInches: "square-inch", .squareFeet: "square-foot",
                    .squareYards: "square-yard", .squareMiles: "square-mile", .acres: "acre", .hectares: "hectare",
                ])
        case let unit as UnitConcentrationMass:
            name(
                of: unit,
                among: [.gramsPerLiter: "gram-per-liter", .milligramsPerDeciliter: "milligram-ofglucose-per-deciliter"])
        case let unit as UnitDispersion:
            name(of: unit, among: [.partsPerMillion: "permillion"])
        case let unit as UnitDuration:
            name(
                of: unit,
                among: [
                    .hours: "hour", .minutes: "minute", .seconds: "second", .milliseconds: "millisecond",
                    .microseconds: "microsecond", .nanoseconds: "nanosecond",
                ])
        case let unit as UnitElectricCurrent:
            name(
                of: unit,
                among: [
                    .kiloamperes: "kiloampere", .amperes: "ampere", .milliamperes: "milliampere",
                    .microamperes: "microampere",
                ])
        case let unit as UnitElectricPotentialDifference:
            name(
                of: unit,
                among: [.kilovolts: "kilovolt", .volts: "volt", .millivolts: "millivolt", .microvolts: "microvolt"])
        case let unit as UnitElectricResistance:
            name(of: unit, among: [.kiloohms: "kiloohm", .ohms: "ohm", .milliohms: "milliohm"])
        case let unit as UnitEnergy:
            name(
                of: unit,
                among: [
                    .kilojoules: "kilojoule", .joules: "joule", .kilocalories: "kilocalorie", .calories: "calorie",
                    .kilowattHours: "kilowatt-hour",
                ])
        case let unit as UnitFrequency:
            name(
                of: unit,
                among: [
                    .terahertz: "terahertz", .gigahertz: "gigahertz", .megahertz: "megahertz", .kilohertz: "kilohertz",
                    .hertz: "hertz", .millihertz: "millihertz",
                ])
        case let unit as UnitFuelEfficiency:
            name(
                of: unit,
                among: [
                    .litersPer100Kilometers: "liter-per-100-kilometer", .milesPerGallon: "mile-per-gallon",
                    .milesPerImperialGallon: "mile-per-gallon-imperial",
                ])
        case let unit as UnitIlluminance:
            name(of: unit, among: [.lux: "lux"])
        case let unit as UnitInformationStorage:
            name(
                of: unit,
                among: [
                    .bits: "bit", .bytes: "byte", .kilobits: "kilobit", .megabits: "megabit", .gigabits: "gigabit",
                    .terabits: "terabit", .kilobytes: "kilobyte", .megabytes: "megabyte", .gigabytes: "gigabyte",
                    .terabytes: "terabyte", .petabytes: "petabyte",
                ])
        case let unit as UnitLength:
            name(
                of: unit,
                among: [
                    .megameters: "megameter", .kilometers: "kilometer", .hectometers: "hectometer",
                    .decameters: "dekameter", .meters: "meter", .decimeters: "decimeter", .centimeters: "centimeter",
                    .millimeters: "millimeter", .micrometers: "micrometer", .nanometers: "nanometer",
                    .picometers: "picometer", .inches: "inch", .feet: "foot", .yards: "yard", .miles: "mile",
                    .scandinavianMiles: "mile-scandinavian", .lightyears: "light-year", .nauticalMiles: "nautical-mile",
                    .fathoms: "fathom", .furlongs: "furlong", .astronomicalUnits: "astronomical-unit",
                    .parsecs: "parsec",
                ])
        case let unit as UnitMass:
            name(
                of: unit,
                among: [
                    .kilograms: "kilogram", .grams: "gram", .decigrams: "decigram", .centigrams: "centigram",
                    .milligrams: "milligram", .micrograms: "microgram", .nanograms: "nanogram", .ounces: "ounce",
                    .pounds: "pound", .stones: "stone", .metricTons: "tonne", .shortTons: "ton", .carats: "carat",
                    .ouncesTroy: "ounce-troy",
                ])
        case let unit as UnitPower:
            name(
                of: unit,
                among: [
                    .gigawatts: "gigawatt", .megawatts: "megawatt", .kilowatts: "kilowatt", .watts: "watt",
                    .milliwatts: "milliwatt", .horsepower: "horsepower",
                ])
        case let unit as UnitPressure:
            name(
                of: unit,
                among: [
                    .newtonsPerMetersSquared: "pascal", .megapascals: "megapascal", .kilopascals: "kilopascal",
                    .hectopascals: "hectopascal", .inchesOfMercury: "inch-ofhg", .bars: "bar", .millibars: "millibar",
                    .millimetersOfMercury: "millimeter-ofhg", .poundsForcePerSquareInch: "pound-force-per-square-inch",
                ])
        case let unit as UnitSpeed:
            name(
                of: unit,
                among: [
                    .metersPerSecond: "meter-per-second", .kilometersPerHour: "kilometer-per-hour",
                    .milesPerHour: "mile-per-hour", .knots: "knot",
                ])
        case let unit as UnitTemperature:
            name(of: unit, among: [.kelvin: "kelvin", .celsius: "celsius", .fahrenheit: "fahrenheit"])
        case let unit as UnitVolume:
            name(
                of: unit,
                among: [
                    .megaliters: "megaliter", .kiloliters: "kiloliter", .liters: "liter", .deciliters: "deciliter",
                    .centiliters: "centiliter", .milliliters: "milliliter", .cubicKilometers: "cubic-kilometer",
                    .cubicMeters: "cubic-meter", .cubicCentimeters: "cubic-centimeter", .cubicInches: "cubic-inch",
                    .cubicFeet: "cubic-foot", .cubicYards: "cubic-yard", .cubicMiles: "cubic-mile",
                    .acreFeet: "acre-foot", .bushels: "bushel", .teaspoons: "teaspoon", .tablespoons: "tablespoon",
                    .fluidOunces: "fluid-ounce", .cups: "cup", .pints: "pint", .quarts: "quart", .gallons: "gallon",
                    .imperialFluidOunces: "fluid-ounce-imperial", .imperialQuarts: "quart-imperial",
                    .imperialGallons: "gallon-imperial", .metricCups: "cup-metric",
                ])
        default:
            nil
        }
    }

    private func name<Kind: Dimension>(of unit: Kind, among names: KeyValuePairs<Kind, String>) -> String? {
        names.first { $0.key == unit }?.value
    }
}
