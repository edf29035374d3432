import Foundation

/// Numbers as people type and read them.
package enum NumberText {
    /// The numeral in Swift's syntax for typed text, which may have spaces around it and a decimal comma.
    static func numeral(typed text: String, isWhole: Bool) -> String? {
        let numeral = text.trimmingCharacters(in: .whitespacesAndNewlines)
            .replacingOccurrences(of: ",", with: ".").replacingOccurrences(of: "\u{2212}", with: "-")
        guard numeral.allSatisfy("0123456789+-.eE".contains), Double(numeral)?.isFinite == true else { return nil }
        // Whoever types 1,000 into a whole number does not mean 1.
        return isWhole && numeral.drop { $0 != "." }.count == 4 ? nil : numeral
    }

    /// At most six significant digits, but all of a whole part that is not huge.
    package static func brief(_ value: Double) -> String {
        if value.magnitude >= 1e5, value.magnitude < 1e15 { return String(format: "%.0f", value) }
        return value == 0 ? "0" : String(format: "%.6g", value)
    }

    /// `value` with no more digits than a hand can choose on a control that covers `span`. The ends stay exact.
    package static func tidy(_ value: Double, in span: ClosedRange<Double>) -> Double {
        guard value > span.lowerBound else { return span.lowerBound }
        guard value < span.upperBound else { return span.upperBound }
        let scale = pow(10, 2 - log10(span.upperBound - span.lowerBound).rounded(.down))
        let rounded = (value * scale).rounded() / scale
        return span.contains(rounded) ? rounded : value
    }
}
