import Foundation

extension JSON {
    /// The value as a file holds it: a member on each line, and a list of plain values on one.
    package var text: String { text(indent: "") }

    /// A short form for a message.
    package var summary: String {
        switch self {
        case .object: "an object"
        case .array(let elements) where isNested || elements.count > 6: "a list of \(elements.count)"
        default: text.count > 60 ? text.prefix(60) + "…" : text
        }
    }

    private var isNested: Bool {
        guard case .array(let elements) = self else { return !members.isEmpty }
        return elements.contains { if case .array = $0 { true } else { $0.isNested } }
    }

    private func text(indent: String) -> String {
        let inner = indent + "  "
        func block(_ lines: [String]) -> String { "\n\(inner)\(lines.joined(separator: ",\n" + inner))\n\(indent)" }
        switch self {
        case .null: return "null"
        case .bool(let value): return String(value)
        case .number(let numeral): return numeral
        case .string(let string): return Self.quoted(string)
        case .array(let elements):
            let texts = elements.map { $0.text(indent: inner) }
            return "[\(isNested ? block(texts) : texts.joined(separator: ", "))]"
        case .object(let members):
            let texts = members.map { "\(Self.quoted($0.key)): \($0.value.text(indent: inner))" }
            return texts.isEmpty ? "{}" : "{\(block(texts))}"
        }
    }

    private static func quoted(_ string: String) -> String {
        let parts = string.unicodeScalars.map { scalar -> String in
            switch scalar {
            case "\"", "\\": "\\\(scalar)"
            case "\n": "\\n"
            case "\t": "\\t"
            case ..<" ": String(format: "\\u%04x", scalar.value)
            default: String(scalar)
            }
        }
        return "\"\(parts.joined())\""
    }
}
