import Testing

@testable import SheenFoundation

/// The expected texts are the examples in Apple's documentation and headers, or follow from Unicode's data.
struct MeasurementTests {
    private let us = Locale(identifier: "en_US")
    private let france = Locale(identifier: "fr_FR")

    @Test func aRegionChoosesTheUnit() {
        let fever = Measurement(value: 38, unit: UnitTemperature.celsius)
        #expect(fever.formatted(.measurement(width: .abbreviated).locale(us)) == "100°F")
        #expect(fever.formatted(.measurement(width: .wide).locale(us)) == "100 degrees Fahrenheit")
        #expect(fever.formatted(.measurement(hidesScaleName: true).locale(us)) == "100°")
        let road = Measurement<UnitLength>.FormatStyle(width: .wide, usage: .road)
        #expect(road.locale(us).format(Measurement(value: 36, unit: .miles)) == "36 miles")
        #expect(
            road.locale(france).format(Measurement(value: 36, unit: .miles)).split(whereSeparator: \.isWhitespace) == [
                "58", "kilomètres",
            ])
        let provided = Measurement(value: 36.8, unit: UnitTemperature.celsius)
        #expect(provided.formatted(.measurement(width: .abbreviated, usage: .asProvided).locale(us)) == "36.8°C")
    }

    @Test(arguments: [
        (1000.0, 0, "1,000 kilometers"), (1, 0, "1 kilometer"), (1, 1, "1.0 kilometers"), (-2.26, 1, "-2.3 kilometers"),
    ])
    func aStyleWritesTheNumberAndThePluralFollows(value: Double, digits: Int, expected: String) {
        let style = Measurement<UnitLength>.FormatStyle(
            width: .wide, locale: us, usage: .asProvided, numberFormatStyle: .number.precision(.fractionLength(digits)))
        #expect(style.format(Measurement(value: value, unit: .kilometers)) == expected)
    }

    @Test func aUnitWithNoNameOrNoPreferenceStays() {
        let own = UnitLength(symbol: "cubit", converter: UnitConverterLinear(coefficient: 0.45))
        #expect(Measurement(value: 2, unit: own).formatted(.measurement(width: .wide).locale(us)) == "2 cubit")
        #expect(
            Measurement(value: 5, unit: UnitInformationStorage.megabytes).formatted(
                .measurement(width: .wide).locale(us)) == "5 megabytes")
    }

    @Test func everyNameIsOneThatICUKnows() throws {
        let file = URL(
            filePath: #filePath + "/../../../../Sources/Frameworks/SheenFoundation/Measurements/Unit+UnicodeName.swift")
        let names = try String(contentsOf: file.standardized, encoding: .utf8).matches(of: /: "(.*?)"/).map {
            String($0.1)
        }
        #expect(names.count > 100)
        #expect(names.filter { UnitFormatter(skeleton: ["unit/" + $0], locale: us).format(1) == nil } == [])
    }

    @Test func theFormatterFollowsItsOptions() {
        let formatter = MeasurementFormatter()
        formatter.locale = us
        let distance = Measurement(value: 12_000, unit: UnitLength.meters)
        #expect(formatter.string(from: distance) == "7.456 mi")
        formatter.unitOptions = .providedUnit
        formatter.unitStyle = .long
        #expect(formatter.string(for: distance) == "12,000 meters")
        #expect(formatter.string(from: UnitLength.meters) == "meters")
        formatter.locale = Locale(identifier: "de_DE")
        formatter.unitOptions = .naturalScale
        #expect(formatter.string(from: distance) == "12 Kilometer")
        formatter.unitOptions = .temperatureWithoutUnit
        #expect(formatter.string(from: Measurement(value: 90, unit: UnitTemperature.fahrenheit)) == "90°")
    }
}
