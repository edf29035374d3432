/// A JSON value that keeps the order of keys and the digits of numbers, so that rewriting a file loses nothing.
package enum JSON: Equatable, Sendable {
    package struct Member: Equatable, Sendable {
        package var key: String
        package var value: JSON

        package init(_ key: String, _ value: JSON) {
            self.key = key
            self.value = value
        }
    }

    case null
    case bool(Bool)
    case number(String)
    case string(String)
    case array([JSON])
    case object([Member])

    private static let nonFinite: [String] = ["nan", "inf", "-inf"]

    /// A number from Swift's description of it. JSON has none that is not finite, so those become strings.
    package init(numeral: String) {
        if Self.nonFinite.contains(numeral) {
            self = .string(numeral)
        } else {
            self = .number(numeral.hasSuffix(".0") ? String(numeral.dropLast(2)) : numeral)
        }
    }

    /// The reverse of ``init(numeral:)``.
    package var numeral: String? {
        switch self {
        case .number(let text): Double(text)?.isFinite == true ? text : nil
        case .string(let text): Self.nonFinite.contains(text) ? text : nil
        default: nil
        }
    }

    /// Red, green, blue and alpha, from three or four numbers or from a string such as `#ff8800`.
    package var colorComponents: [Double]? {
        var components: [Double] = []
        if case .array(let elements) = self {
            components = elements.map { $0.numeral.flatMap(Double.init) ?? .nan }
        } else if case .string(let text) = self, text.hasPrefix("#"), text.count % 2 == 1,
            text.dropFirst().allSatisfy(\.isHexDigit), let bits = UInt32(text.dropFirst(), radix: 16)
        {
            components = (0..<text.count / 2).reversed().map { Double(bits >> (8 * $0) & 0xFF) / 255 }
        }
        guard 3...4 ~= components.count, components.allSatisfy(\.isFinite) else { return nil }
        return Array((components + [1]).prefix(4))
    }

    /// An object's members; none for any other value.
    package var members: [Member] {
        if case .object(let members) = self { members } else { [] }
    }

    package subscript(key: String) -> JSON? { members.first { $0.key == key }?.value }

    /// `newer`, with the keys that only this value has, at any depth.
    package func updated(with newer: JSON) -> JSON {
        switch (self, newer) {
        case (.object(let old), .object(let new)):
            let kept = old.map { member in
                Member(member.key, newer[member.key].map(member.value.updated) ?? member.value)
            }
            return .object(kept + new.filter { self[$0.key] == nil })
        case (.array(let old), .array(let new)):
            return .array(zip(old, new).map { $0.updated(with: $1) } + new.dropFirst(old.count))
        default:
            return newer
        }
    }
}
