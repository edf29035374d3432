import Foundation
import SheenSupport

/// Parses RFC 8259 JSON. Errors start with `line:column:`.
struct JSONReader {
    private static let depthLimit: Int = 128
    private static let escapes: [Unicode.Scalar: UInt16] = [
        "\"": 0x22, "\\": 0x5C, "/": 0x2F, "b": 8, "f": 12, "n": 10, "r": 13, "t": 9,
    ]

    private let scalars: [Unicode.Scalar]
    private var index: Int = 0

    static func read(_ text: String) throws(SheenError) -> JSON {
        var reader = JSONReader(scalars: Array(text.unicodeScalars))
        let value = try reader.value(depth: 0)
        reader.skipSpace()
        guard reader.next == nil else { throw reader.expected("the end of the file") }
        return value
    }

    private var next: Unicode.Scalar? { index < scalars.count ? scalars[index] : nil }

    private mutating func value(depth: Int) throws(SheenError) -> JSON {
        guard depth < Self.depthLimit else { throw error("values are nested too deeply", at: index) }
        if take("{") { return try object(depth: depth) }
        if take("[") { return try array(depth: depth) }
        if take("\"") { return .string(try string()) }
        let start = index
        while let next, next.isASCII, next.properties.isAlphabetic || "0123456789+-.".unicodeScalars.contains(next) {
            index += 1
        }
        let word = String(String.UnicodeScalarView(scalars[start..<index]))
        switch word {
        case "": throw expected("a value")
        case "null": return .null
        case "true", "false": return .bool(word == "true")
        case _ where Self.isNumber(word): return .number(word)
        default: throw error("'\(word.prefix(40))' is not a JSON value", at: start)
        }
    }

    private static func isNumber(_ word: String) -> Bool {
        var rest = word.dropFirst(word.hasPrefix("-") ? 1 : 0)
        func takeDigits() -> Substring {
            let digits = rest.prefix(while: \.isNumber)
            rest = rest.dropFirst(digits.count)
            return digits
        }
        let whole = takeDigits()
        guard whole == "0" || !whole.isEmpty && whole.first != "0" else { return false }
        if rest.first == "." {
            rest.removeFirst()
            if takeDigits().isEmpty { return false }
        }
        if rest.first == "e" || rest.first == "E" {
            rest.removeFirst()
            if rest.first == "+" || rest.first == "-" { rest.removeFirst() }
            if takeDigits().isEmpty { return false }
        }
        return rest.isEmpty
    }

    private mutating func object(depth: Int) throws(SheenError) -> JSON {
        if take("}") { return .object([]) }
        var members: [JSON.Member] = []
        var keys: Set<String> = []
        repeat {
            guard take("\"") else { throw expected("a key in double quotes") }
            let start = index - 1
            let key = try string()
            guard keys.insert(key).inserted else { throw error("the key '\(key)' is there twice", at: start) }
            guard take(":") else { throw expected("':'") }
            members.append(JSON.Member(key, try value(depth: depth + 1)))
        } while take(",")
        guard take("}") else { throw expected("',' or '}'") }
        return .object(members)
    }

    private mutating func array(depth: Int) throws(SheenError) -> JSON {
        if take("]") { return .array([]) }
        var elements: [JSON] = []
        repeat { elements.append(try value(depth: depth + 1)) } while take(",")
        guard take("]") else { throw expected("',' or ']'") }
        return .array(elements)
    }

    /// Gathers UTF-16, since an escape may be half of a pair.
    private mutating func string() throws(SheenError) -> String {
        var units: [UInt16] = []
        while let scalar = next, scalar >= " " {
            index += 1
            if scalar == "\"" { return String(decoding: units, as: UTF16.self) }
            if scalar == "\\" { units.append(try escape()) } else { units += scalar.utf16 }
        }
        throw expected("the closing '\"'")
    }

    private mutating func escape() throws(SheenError) -> UInt16 {
        if let unit = next.flatMap({ Self.escapes[$0] }) {
            index += 1
            return unit
        }
        let digits = String(String.UnicodeScalarView(scalars.dropFirst(index + 1).prefix(4)))
        guard next == "u", digits.count(where: \.isHexDigit) == 4, let unit = UInt16(digits, radix: 16) else {
            throw error("this is not an escape; write a backslash as '\\\\'", at: index - 1)
        }
        index += 5
        return unit
    }

    private mutating func skipSpace() {
        while next == " " || next == "\t" || next == "\n" || next == "\r" { index += 1 }
    }

    private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        skipSpace()
        guard next == scalar else { return false }
        index += 1
        return true
    }

    private func expected(_ wanted: String) -> SheenError {
        let found = next.map { "!"..."~" ~= $0 ? "'\($0)'" : String(format: "U+%04X", $0.value) }
        return error("expected \(wanted), but found \(found ?? "the end of the file")", at: index)
    }

    private func error(_ message: String, at position: Int) -> SheenError {
        let before = String(String.UnicodeScalarView(scalars[..<position]))
        let lines = before.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return SheenError("\(lines.count):\((lines.last?.count ?? 0) + 1): \(message)")
    }
}
