/// Splits bytes into preprocessing tokens.
struct Lexer {
    private let bytes: UnsafeBufferPointer<UInt8>
    private let start: Location
    private let names: NameTable
    private var offset: Int = 0
    private var startsLine: Bool = true

    static func tokens(of bytes: [UInt8], at start: Location, names: NameTable) throws -> [Token] {
        try bytes.withUnsafeBufferPointer { buffer in
            var lexer = Lexer(bytes: buffer, start: start, names: names)
            var tokens: [Token] = []
            tokens.reserveCapacity(min(buffer.count / 4, Limits.tokens))
            while let token = try lexer.next() {
                guard tokens.count < Limits.tokens else {
                    throw Problem.limit("the number of tokens", Limits.tokens, at: token.location)
                }
                tokens.append(token)
            }
            return tokens
        }
    }

    private func peek(_ ahead: Int = 0) -> UInt8 { offset + ahead < bytes.count ? bytes[offset + ahead] : 0 }

    private mutating func next() throws -> Token? {
        let followsSpace = try skipSpace()
        guard offset < bytes.count else { return nil }
        let (first, begin) = (peek(), offset)
        var kind: TokenKind
        let name: Name
        if Self.isDigit(first) || (first == UInt8(ascii: ".") && Self.isDigit(peek(1))) {
            skipNumber()
            (kind, name) = (.number, spelling(from: begin))
        } else if Self.isWordByte(first) {
            name = word()
            kind = names.kind(of: name) ?? .identifier
        } else if first == UInt8(ascii: "\"") || first == UInt8(ascii: "'") {
            kind = first == UInt8(ascii: "'") ? .character : .string
            if !skipQuoted() { kind = .stray }
            name = spelling(from: begin)
        } else {
            offset += punctuatorLength()
            name = spelling(from: begin)
            kind = names.kind(of: name) ?? .stray
        }
        defer { startsLine = false }
        return Token(
            kind: kind, startsLine: startsLine, followsSpace: followsSpace, name: name,
            location: start.advanced(by: begin))
    }

    private func spelling(from begin: Int) -> Name {
        names.intern(UnsafeBufferPointer(rebasing: bytes[begin..<offset]))
    }

    private mutating func word() -> Name {
        let begin = offset
        var isSpliced = false
        while true {
            while Self.isWordByte(peek()), wideSpaceLength() == 0 { offset += 1 }
            guard spliceLength() == 2, Self.isWordByte(peek(2)) else { break }
            offset += 2
            isSpliced = true
        }
        guard isSpliced else { return spelling(from: begin) }
        return bytes[begin..<offset].filter(Self.isWordByte).withUnsafeBufferPointer { names.intern($0) }
    }

    private mutating func skipNumber() {
        while true {
            let byte = peek()
            let isExponent = byte | 32 == UInt8(ascii: "e") || byte | 32 == UInt8(ascii: "p")
            if isExponent, peek(1) == UInt8(ascii: "+") || peek(1) == UInt8(ascii: "-") {
                offset += 2
            } else if (Self.isWordByte(byte) && byte < 128) || byte == UInt8(ascii: ".") {
                offset += 1
            } else if byte == UInt8(ascii: "'"), Self.isWordByte(peek(1)) {
                offset += 1
            } else {
                return
            }
        }
    }

    /// A quote that its line does not close is one stray character: skipped blocks may hold prose.
    private mutating func skipQuoted() -> Bool {
        let longestLiteral = 4096
        var length = 1
        while offset + length < bytes.count, length < longestLiteral, peek(length) != .newline {
            if peek(length) == peek() {
                offset += length + 1
                return true
            }
            length += peek(length) == UInt8(ascii: "\\") ? 2 : 1
        }
        offset += 1
        return false
    }

    private func punctuatorLength() -> Int {
        let (first, second, equals) = (peek(), peek(1), UInt8(ascii: "="))
        switch Unicode.Scalar(first) {
        case "<", ">": return second == first ? (peek(2) == equals ? 3 : 2) : (second == equals ? 2 : 1)
        case "+", "&", "|": return second == first || second == equals ? 2 : 1
        case "-": return second == first || second == equals || second == UInt8(ascii: ">") ? 2 : 1
        case "*", "/", "%", "^", "!", "=": return second == equals ? 2 : 1
        case ":", "#": return second == first ? 2 : 1
        case ".": return second == first && peek(2) == first ? 3 : 1
        default: return 1
        }
    }

    // MARK: Space and comments

    private mutating func skipSpace() throws -> Bool {
        var sawSpace = false
        while offset < bytes.count {
            let byte = bytes[offset]
            if byte <= 32 {
                if byte == .newline { startsLine = true }
                offset += 1
            } else if byte == UInt8(ascii: "/"), peek(1) == byte {
                while offset < bytes.count, bytes[offset] != .newline { offset += max(1, spliceLength()) }
            } else if byte == UInt8(ascii: "/"), peek(1) == UInt8(ascii: "*") {
                try skipBlockComment()
            } else if spliceLength() > 0 {
                offset += spliceLength()
                continue
            } else if wideSpaceLength() > 0 {
                offset += wideSpaceLength()
            } else {
                break
            }
            sawSpace = true
        }
        return sawSpace
    }

    private mutating func skipBlockComment() throws {
        let location = start.advanced(by: offset)
        offset += 2
        while peek() != UInt8(ascii: "*") || peek(1) != UInt8(ascii: "/") {
            guard offset < bytes.count else { throw Problem("unterminated /* comment", at: location) }
            offset += 1
        }
        offset += 2
    }

    /// The length of a backslash that joins two lines, or 0.
    private func spliceLength() -> Int {
        guard peek() == UInt8(ascii: "\\") else { return 0 }
        var length = 1
        while peek(length) == 32 || peek(length) == 9 { length += 1 }
        return peek(length) == .newline ? length + 1 : 0
    }

    /// The length of a no-break, typographic or ideographic space, as code pasted from web pages has, or 0.
    private func wideSpaceLength() -> Int {
        switch peek() {
        case 0xC2: peek(1) == 0xA0 ? 2 : 0
        case 0xE2: peek(1) == 0x80 && (0x80...0x8B).contains(peek(2)) ? 3 : 0
        case 0xE3: peek(1) == 0x80 && peek(2) == 0x80 ? 3 : 0
        case 0xEF: peek(1) == 0xBB && peek(2) == 0xBF ? 3 : 0
        default: 0
        }
    }

    private static func isDigit(_ byte: UInt8) -> Bool { byte &- 48 < 10 }

    private static func isWordByte(_ byte: UInt8) -> Bool {
        (byte | 32) &- 97 < 26 || isDigit(byte) || byte == UInt8(ascii: "_") || byte == UInt8(ascii: "$") || byte >= 128
    }
}
