/// Reads Markdown's self-contained constructs. Those that return an optional move on only when they match.
struct MarkdownScanner {
    /// Deeper nesting is read as plain text, which keeps the work near linear.
    static let nestingLimit: Int = 64

    private static let entities: [String: Unicode.Scalar] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "copy": "©", "reg": "®",
        "trade": "™", "mdash": "—", "ndash": "–", "hellip": "…", "deg": "°", "times": "×", "middot": "·", "bull": "•",
        "euro": "€", "pound": "£", "larr": "←", "rarr": "→",
    ]

    let characters: [Unicode.Scalar]
    var position: Int = 0

    func peek(_ offset: Int = 0) -> Unicode.Scalar? {
        characters.indices.contains(position + offset) ? characters[position + offset] : nil
    }

    func runLength() -> Int { count { $0 == characters[position] } }

    mutating func take(_ count: Int) -> String {
        defer { position += count }
        return text(from: 0, count: count)
    }

    /// One character, an escape or an entity.
    mutating func literal() -> String {
        if peek() == "\\", let next = peek(1), (next.isASCII && next.isMark) || next == "\n" {
            position += 1
        } else if peek() == "&" {
            let length: Int = count(from: 1) { $0 == "#" || $0.isASCIIAlphanumeric }
            if peek(length + 1) == ";", let scalar = Self.entity(text(from: 1, count: length)) {
                position += length + 2
                return String(scalar)
            }
        }
        return take(1)
    }

    /// The code between two equal runs of backticks, or else the opening run as text.
    mutating func codeSpan() -> InlineMarkdown.Span {
        let fence: Int = runLength()
        let opening: String = take(fence)
        var length: Int = count { $0 != "`" }
        while peek(length) != nil {
            let run: Int = count(from: length) { $0 == "`" }
            if run == fence {
                var code: String = take(length).replacing("\n", with: " ")
                position += fence
                if code.hasPrefix(" "), code.hasSuffix(" "), code.contains(where: { $0 != " " }) {
                    code = String(code.dropFirst().dropLast())
                }
                return InlineMarkdown.Span(code, .code)
            }
            length += run + count(from: length + run) { $0 != "`" }
        }
        return InlineMarkdown.Span(opening)
    }

    /// Reads `](destination "title")`.
    mutating func linkDestination() -> String? {
        guard peek(1) == "(" else { return nil }
        var rest: MarkdownScanner = self
        rest.position += 2 + count(from: 2) { $0.isSpace }
        var destination: String = ""
        if rest.peek() == "<" {
            rest.position += 1
            while let next = rest.peek(), !"<>\n".unicodeScalars.contains(next) { destination += rest.literal() }
            guard rest.peek() == ">" else { return nil }
            rest.position += 1
        } else {
            var depth: Int = 0
            while let next = rest.peek(), !next.isSpace, next != ")" || depth > 0, depth < Self.nestingLimit {
                if next == "(" { depth += 1 } else if next == ")" { depth -= 1 }
                destination += rest.literal()
            }
        }
        rest.position += rest.count { $0.isSpace }
        if let quote = rest.peek(), quote == "\"" || quote == "'" {
            rest.position += 2 + rest.count(from: 1) { $0 != quote }
            rest.position += rest.count { $0.isSpace }
        }
        guard rest.peek() == ")" else { return nil }
        position = rest.position + 1
        return destination
    }

    /// Reads `](name: value)`.
    mutating func attributeList() -> String? {
        guard peek(1) == "(" else { return nil }
        let length: Int = count(from: 2) { $0 != "(" && $0 != ")" }
        return peek(length + 2) == ")" ? take(length + 3) : nil
    }

    /// Reads `<scheme:address>` or `<name@host>`.
    mutating func angleLink() -> InlineMarkdown.Span? {
        guard peek() == "<" else { return nil }
        let length: Int = count(from: 1) { !$0.isSpace && $0 != "<" && $0 != ">" }
        let address: String = text(from: 1, count: length)
        let scheme: Int = count(from: 1) { $0.isASCIIAlphanumeric || "+.-".unicodeScalars.contains($0) }
        let isURL: Bool = scheme >= 2 && peek(scheme + 1) == ":"
        guard peek(length + 1) == ">", isURL || address.dropFirst().dropLast().contains("@") else { return nil }
        position += length + 2
        return InlineMarkdown.Span(address, link: isURL ? address : "mailto:" + address)
    }

    /// Reads a web address that starts a word, without the punctuation that follows it.
    mutating func bareLink() -> InlineMarkdown.Span? {
        guard peek() == "h" || peek() == "w", peek(-1)?.isASCIIAlphanumeric != true else { return nil }
        guard
            let prefix = ["https://", "http://", "www."].first(where: {
                characters[position...].starts(with: $0.unicodeScalars)
            })
        else { return nil }
        var address = characters[position...].prefix { !$0.isSpace && $0 != "<" }
        var unopened: Int = address.count { $0 == ")" } - address.count { $0 == "(" }
        while let last = address.last, "?!.,:;*_~'\"".unicodeScalars.contains(last) || (last == ")" && unopened > 0) {
            if address.removeLast() == ")" { unopened -= 1 }
        }
        guard address.count > prefix.count else { return nil }
        let link: String = take(address.count)
        return InlineMarkdown.Span(link, link: prefix == "www." ? "http://" + link : link)
    }

    /// Reads `name@host.domain` at the start of a word, without the full stops that follow it.
    mutating func bareEmail() -> InlineMarkdown.Span? {
        func isInHost(_ scalar: Unicode.Scalar) -> Bool {
            scalar.isASCIIAlphanumeric || ".-_".unicodeScalars.contains(scalar)
        }
        func isInName(_ scalar: Unicode.Scalar) -> Bool { isInHost(scalar) || scalar == "+" }
        guard peek(-1).map(isInName) != true else { return nil }
        let name: Int = count(while: isInName)
        guard name > 0, peek(name) == "@" else { return nil }
        var host = characters.dropFirst(position + name + 1).prefix(while: isInHost)
        while host.last == "." { host.removeLast() }
        guard host.dropFirst().contains("."), host.last?.isASCIIAlphanumeric == true else { return nil }
        let address: String = take(name + 1 + host.count)
        return InlineMarkdown.Span(address, link: "mailto:" + address)
    }

    private func count(from offset: Int = 0, while matches: (Unicode.Scalar) -> Bool) -> Int {
        characters.dropFirst(position + offset).prefix(while: matches).count
    }

    private func text(from offset: Int, count: Int) -> String {
        String(String.UnicodeScalarView(characters.dropFirst(position + offset).prefix(count)))
    }

    private static func entity(_ name: String) -> Unicode.Scalar? {
        guard name.hasPrefix("#") else { return entities[name] }
        let isHexadecimal: Bool = name.lowercased().hasPrefix("#x")
        guard let code = UInt32(name.dropFirst(isHexadecimal ? 2 : 1), radix: isHexadecimal ? 16 : 10) else {
            return nil
        }
        return code == 0 ? "\u{FFFD}" : Unicode.Scalar(code) ?? "\u{FFFD}"
    }
}

extension Unicode.Scalar {
    var isSpace: Bool { properties.isWhitespace }

    /// Punctuation, which in ASCII takes in the symbols too.
    var isMark: Bool { Character(self).isPunctuation || (isASCII && Character(self).isSymbol) }

    fileprivate var isASCIIAlphanumeric: Bool { isASCII && (properties.isAlphabetic || properties.numericType != nil) }
}
