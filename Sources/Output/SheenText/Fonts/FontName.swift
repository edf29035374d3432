import Foundation
import SheenDisplay

/// What a name such as `AvenirNext-DemiBoldItalic` or `Helvetica Neue Light` says about a font.
struct FontName {
    struct Style: Equatable {
        var weight: Int = 400
        var stretch: Double = 1
        var isItalic: Bool = false
    }

    /// What takes the place of a family that is not installed.
    struct StandIn {
        var families: [String] = []
        var design: FontDescription.Family = .system
        /// Whether the family ships with Apple's systems, so that its absence is no mistake of the app's.
        var isKnown: Bool = true
    }

    /// As `key(_:)` spells it.
    private(set) var family: String
    private(set) var style: Style = Style()

    /// Longer words come before those that they end with.
    private static let weights: KeyValuePairs<String, Int> = [
        "ultralight": 200, "extralight": 200, "semibold": 600, "demibold": 600, "extrabold": 800, "ultrabold": 800,
        "thin": 100, "light": 300, "regular": 400, "book": 400, "medium": 500, "demi": 600, "bold": 700, "heavy": 800,
        "black": 900,
    ]

    init(_ name: String) {
        family = Self.key(name)
        _ = strip("mt")
        style.isItalic = strip("italic") || strip("oblique")
        style.weight = Self.weights.first { strip($0.key) }?.value ?? 400
        style.stretch = strip("condensed") || strip("narrow") ? 0.75 : strip("expanded") ? 1.25 : 1
        _ = strip("ps")
    }

    /// A name without its case, spaces and punctuation, in which family and PostScript spellings agree.
    static func key(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

    var standIn: StandIn {
        func begins(_ prefixes: String...) -> Bool { prefixes.contains(where: family.hasPrefix) }
        if begins("helvetica", "arial") { return StandIn(families: ["Liberation Sans", "Nimbus Sans"]) }
        if begins("times") { return StandIn(families: ["Liberation Serif", "Nimbus Roman"], design: .serif) }
        if begins("courier") { return StandIn(families: ["Liberation Mono", "Nimbus Mono PS"], design: .monospaced) }
        if begins("futura") { return StandIn(families: ["URW Gothic"]) }
        if begins("verdana") { return StandIn(families: ["DejaVu Sans"]) }
        if begins("zapfino", "snell", "savoye") { return StandIn(families: ["Z003"], design: .serif) }
        if begins("menlo", "monaco", "sfmono", "andalemono") { return StandIn(design: .monospaced) }
        if begins("georgia", "palatino", "baskerville", "didot", "bodoni", "charter", "newyork", "hoefler", "cochin") {
            return StandIn(design: .serif)
        }
        return StandIn(isKnown: begins("sf", "sanfrancisco", "system", "applesystem", "avenir", "gillsans", "optima"))
    }

    private mutating func strip(_ suffix: String) -> Bool {
        guard family.hasSuffix(suffix), family != suffix else { return false }
        family.removeLast(suffix.count)
        return true
    }
}
