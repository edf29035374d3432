/// Finds the identifiers, attributes and directives of Swift source, outside comments and the text of strings.
struct WordScanner {
    typealias Word = (text: String, range: Range<Int>)

    private let text: [UInt8]
    private var position: Int = 0
    private var words: [Word] = []

    private init(text: [UInt8]) {
        self.text = text
        // A byte order mark would otherwise be part of the first word.
        if text.starts(with: [0xEF, 0xBB, 0xBF]) { position = 3 }
    }

    static func words(in text: [UInt8]) -> [Word] {
        var scanner = WordScanner(text: text)
        scanner.scanCode(isInterpolated: false)
        return scanner.words
    }

    private func isAt(_ marker: StaticString) -> Bool {
        position + marker.utf8CodeUnitCount <= text.count
            && (0..<marker.utf8CodeUnitCount).allSatisfy { text[position + $0] == marker.utf8Start[$0] }
    }

    private static func isWordByte(_ byte: UInt8) -> Bool {
        (byte | 32 >= 97 && byte | 32 <= 122) || (byte >= 48 && byte <= 57) || byte == 95 || byte >= 128
    }

    private mutating func scanCode(isInterpolated: Bool) {
        var depth: Int = 0
        while position < text.count {
            let byte: UInt8 = text[position]
            if Self.isWordByte(byte) || byte == UInt8(ascii: "@") || byte == UInt8(ascii: "#") {
                let start: Int = position
                repeat { position += 1 } while position < text.count && Self.isWordByte(text[position])
                words.append((String(decoding: text[start..<position], as: UTF8.self), start..<position))
            } else if byte == UInt8(ascii: "/"), isAt("//") {
                while position < text.count, text[position] != UInt8(ascii: "\n") { position += 1 }
            } else if byte == UInt8(ascii: "/"), isAt("/*") {
                skipBlockComment()
            } else if byte == UInt8(ascii: "\"") {
                scanString()
            } else {
                position += 1
                if byte == UInt8(ascii: "(") { depth += 1 }
                if byte == UInt8(ascii: ")") { depth -= 1 }
                if isInterpolated, depth < 0 { return }
            }
        }
    }

    private mutating func skipBlockComment() {
        var depth: Int = 0
        repeat {
            let change: Int = isAt("/*") ? 1 : isAt("*/") ? -1 : 0
            depth += change
            position += change == 0 ? 1 : 2
        } while depth > 0 && position < text.count
    }

    /// A string of one line ends with its line at the latest, so a raw string or a regex misleads no further.
    private mutating func scanString() {
        let isMultiline: Bool = isAt("\"\"\"")
        let delimiter: StaticString = isMultiline ? "\"\"\"" : "\""
        position += delimiter.utf8CodeUnitCount
        while position < text.count, !isAt(delimiter), isMultiline || !isAt("\n") {
            let isInterpolation: Bool = isAt("\\(")
            position += isAt("\\") ? 2 : 1
            if isInterpolation { scanCode(isInterpolated: true) }
        }
        position += delimiter.utf8CodeUnitCount
    }
}
