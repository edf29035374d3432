import Foundation

/// The range and the default that a comment states, as `range: 0...10, default: 2` or in prose such as
/// "from 0 to 10; try starting with 2".
struct CommentHints {
    private(set) var range: ClosedRange<Double>?
    private(set) var defaultValue: [Double]?
    private let text: String

    private static let number: String = #"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?"#
    private static let namedValues: [String: [Double]] = [
        "true": [1], "on": [1], "false": [0], "off": [0], "black": [0, 0, 0], "white": [1, 1, 1],
        "red": [1, 0, 0], "green": [0, 1, 0], "blue": [0, 0, 1],
    ]

    init(_ comment: String?) {
        text = String(comment?.prefix(2000) ?? "").lowercased()
        guard !text.isEmpty else { return }
        let number = Self.number
        let spans = [
            #"(?<![\w.])(\#(number))[fh]?\s*(?:\([^)]*\)\s*)?(?:\.\.[.<]?|…|~|(?:up )?to )\s*(\#(number))"#,
            #"(?:range|between)\W*?(\#(number))\s*(?:,|-|and)\s*(\#(number))"#,
            #"\[\s*(\#(number))\s*,\s*(\#(number))\s*\]"#,
        ]
        let bounds = spans.lazy.compactMap(captures).first?.compactMap(Double.init).filter(\.isFinite)
        if let bounds, bounds.count == 2, bounds[0] < bounds[1] { range = bounds[0]...bounds[1] }

        let lead = #"(?:defaults?(?: value)?(?: is| to)?|start(?:ing)? with(?: a value of)?)\s*[:=]?\s*"#
        let list = #"(?:(?:float|half|u?int)\d\s*)?[(\[]?\s*(\#(number)(?:[fh]?\s*,\s*\#(number))*)"#
        if let digits = captures(lead + "#([0-9a-f]{6}(?:[0-9a-f]{2})?)")?.first, let bits = UInt32(digits, radix: 16) {
            defaultValue = (0..<digits.count / 2).reversed().map { Double(bits >> (8 * $0) & 0xFF) / 255 }
        } else if let numbers = captures(lead + list)?.first {
            let values = numbers.split { ", \tfh".contains($0) }.compactMap { Double($0) }
            defaultValue = values.allSatisfy(\.isFinite) ? values : nil
        } else if let word = captures(lead + "([a-z]+)")?.first {
            defaultValue = Self.namedValues[word]
        }
    }

    func mentions(_ phrases: String...) -> Bool { phrases.contains { text.contains($0) } }

    private func captures(_ pattern: String) -> [String]? {
        let whole = NSRange(text.startIndex..., in: text)
        guard let match = (try? NSRegularExpression(pattern: pattern))?.firstMatch(in: text, range: whole) else {
            return nil
        }
        return (1..<match.numberOfRanges).compactMap { Range(match.range(at: $0), in: text).map { String(text[$0]) } }
    }
}
