import SheenSupport

/// Reads the lines of `"key" = "value";` in a `.strings` file.
///
/// Foundation's reader of old property lists stops without a word at a stray character, such as a second semicolon.
struct StringsFile {
    private static let escapes: [Unicode.Scalar: UInt16] = [
        "a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13,
    ]

    private let path: String
    private let scalars: [Unicode.Scalar]
    private var index: Int = 0

    init(text: String, path: String) {
        scalars = Array(text.unicodeScalars)
        self.path = path
    }

    /// The next pair; `nil` at the end of the file. A key that stands alone is its own value.
    mutating func next() throws -> (key: String, value: String)? {
        // The pairs may stand in braces, as in any old property list.
        while try take(";") || take("{") || take("}") {}
        guard index < scalars.count else { return nil }
        let key: String = try string("a key")
        let value: String = try take("=") ? string("a value") : key
        let end: Int = index
        guard try take(";") else { throw error("expected ';'", at: end) }
        return (key, value)
    }

    private var upcoming: ArraySlice<Unicode.Scalar> { scalars[index...] }

    private mutating func take(_ wanted: Unicode.Scalar) throws -> Bool {
        try skipSpaceAndComments()
        guard upcoming.first == wanted else { return false }
        index += 1
        return true
    }

    private mutating func skipSpaceAndComments() throws {
        while let scalar = upcoming.first {
            if scalar.properties.isWhitespace {
                index += 1
            } else if upcoming.starts(with: ["/", "/"]) {
                index = upcoming.firstIndex { $0 == "\n" || $0 == "\r" } ?? scalars.count
            } else if upcoming.starts(with: ["/", "*"]) {
                guard let end = upcoming.indices.dropFirst(2).first(where: { scalars[$0...].starts(with: ["*", "/"]) })
                else { throw error("this comment is never closed", at: index) }
                index = end + 2
            } else {
                return
            }
        }
    }

    private mutating func string(_ role: String) throws -> String {
        try skipSpaceAndComments()
        let start: Int = index
        guard let quote = upcoming.first, quote == "\"" || quote == "'" else {
            let word: String = takeText(limit: .max) {
                $0.isASCII && ($0.isLetter || $0.isNumber || "_$/:.-".contains($0))
            }
            guard !word.isEmpty else { throw error("expected \(role) in straight quotes", at: start) }
            return word
        }
        index += 1
        // An escape gives one unit of UTF-16, which may be half of a character.
        var units: [UInt16] = []
        while let scalar = upcoming.first {
            index += 1
            if scalar == quote { return String(decoding: units, as: UTF16.self) }
            units += scalar == "\\" ? escape() : Array(scalar.utf16)
        }
        throw error("this string is never closed", at: start)
    }

    private mutating func escape() -> [UInt16] {
        if let octal = UInt16(takeText(limit: 3) { ("0"..."7").contains($0) }, radix: 8) { return [octal] }
        guard let scalar = upcoming.first else { return [] }
        index += 1
        if scalar == "U" || scalar == "u", let unit = UInt16(takeText(limit: 4, while: \.isHexDigit), radix: 16) {
            return [unit]
        }
        return Self.escapes[scalar].map { [$0] } ?? Array(scalar.utf16)
    }

    private mutating func takeText(limit: Int, while belongs: (Character) -> Bool) -> String {
        let taken: ArraySlice<Unicode.Scalar> = upcoming.prefix(limit).prefix { belongs(Character($0)) }
        index += taken.count
        return String(String.UnicodeScalarView(taken))
    }

    private func error(_ message: String, at position: Int) -> SheenError {
        let before = String(String.UnicodeScalarView(scalars[..<position]))
        let lines: [Substring] = before.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        return SheenError("\(path):\(lines.count):\((lines.last?.count ?? 0) + 1): \(message)")
    }
}
