/// Swift source cut into tokens. It knows enough to step over comments and literals, and no grammar.
struct SwiftSource {
    struct Token {
        enum Kind {
            /// A name, keyword or number, with its `@` or `#` if it has one.
            case word
            case literal
            case `operator`
            case punctuation
        }

        let kind: Kind
        let text: String
        let bytes: Range<Int>
        /// How many brackets are open around it. A bracket itself counts as outside.
        let depth: Int
        let startsLine: Bool
    }

    private let bytes: [UInt8]
    private(set) var tokens: [Token] = []

    init(_ text: String) {
        bytes = Array(text.utf8)
        var (position, depth) = (0, 0)
        while true {
            let start: Int = endOfTrivia(from: position)
            guard start < bytes.count else { return }
            let (kind, end) = token(at: start)
            if isOne(of: ")]}", at: start) { depth -= 1 }
            let startsLine: Bool = bytes[position..<start].contains {
                $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r")
            }
            tokens.append(
                Token(
                    kind: kind, text: self.text(start..<end), bytes: start..<end, depth: depth, startsLine: startsLine))
            if isOne(of: "([{", at: start) { depth += 1 }
            position = end
        }
    }

    /// The source of some tokens, with what lies between them.
    func text(ofTokens range: Range<Int>) -> String {
        range.isEmpty
            ? "" : text(tokens[range.lowerBound].bytes.lowerBound..<tokens[range.upperBound - 1].bytes.upperBound)
    }

    /// How many lines end before a token.
    func lineCount(before token: Int) -> Int { text(0..<tokens[token].bytes.lowerBound).count(where: \.isNewline) }

    /// The end of the statement that starts at a token, after any semicolon.
    func endOfStatement(from first: Int) -> Int {
        let depth: Int = tokens[first].depth
        var isInAttributes: Bool = true
        for index in first..<tokens.count where tokens[index].depth <= depth {
            let token: Token = tokens[index]
            if token.depth < depth { return index }
            if token.text == ";" { return index + 1 }
            if !isInAttributes, token.startsLine, !continuesLine(at: index) { return index }
            isInAttributes = isInAttributes && (token.text.hasPrefix("@") || isAttributePart(index))
        }
        return tokens.count
    }

    /// Whether a token belongs to the attribute before it, as in `@A.B<C>(d)`, or is a modifier.
    private func isAttributePart(_ index: Int) -> Bool {
        let isJoined: Bool = index > 0 && tokens[index - 1].bytes.upperBound == tokens[index].bytes.lowerBound
        return (isJoined && tokens[index - 1].text != "{")
            || [")", "private", "fileprivate"].contains(tokens[index].text)
    }

    private func continuesLine(at index: Int) -> Bool {
        let (previous, next) = (tokens[index - 1], tokens[index])
        // Space on the far side tells an infix operator from the `?` of a type or the `-` of a number.
        let followsInfix: Bool = previous.kind == .operator && isOne(of: " \t", at: previous.bytes.lowerBound - 1)
        let startsInfix: Bool = next.kind == .operator && isOne(of: " \t", at: next.bytes.upperBound)
        return followsInfix || startsInfix || [",", ":", "="].contains(previous.text)
            || [".", "{", "}", ")", "]", ":", "as", "else"].contains(next.text)
    }

    private func text(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    private func isOne(of characters: String, at position: Int) -> Bool {
        bytes.indices.contains(position) && characters.utf8.contains(bytes[position])
    }

    private func has(_ text: String, at position: Int) -> Bool { bytes.dropFirst(position).starts(with: text.utf8) }

    private func end(from start: Int, while continues: (Int) -> Bool) -> Int {
        var position: Int = start
        while position < bytes.count, continues(position) { position += 1 }
        return min(position, bytes.count)
    }

    private func endOfTrivia(from start: Int) -> Int {
        var (position, commentDepth) = (start, 0)
        while position < bytes.count {
            if has("/*", at: position) || (commentDepth > 0 && has("*/", at: position)) {
                commentDepth += has("/*", at: position) ? 1 : -1
                position += 2
            } else if commentDepth > 0 || isOne(of: " \t\r\n", at: position) {
                position += 1
            } else if has("//", at: position) {
                position = end(from: position) { !isOne(of: "\r\n", at: $0) }
            } else {
                break
            }
        }
        return position
    }

    private func token(at start: Int) -> (kind: Token.Kind, end: Int) {
        let (operators, punctuation) = ("+-*/%=<>!&|^~?", "()[]{},:;.\\")
        let quote: Int = end(from: start) { has("#", at: $0) }
        if has("\"", at: quote) || (quote > start && has("/", at: quote)) {
            return (.literal, endOfLiteral(quote: quote, hashes: text(start..<quote)))
        }
        if has("`", at: start) { return (.word, min(end(from: start + 1) { !has("`", at: $0) } + 1, bytes.count)) }
        if isOne(of: punctuation, at: start) { return (.punctuation, start + 1) }
        if isOne(of: operators, at: start) {
            return (.operator, end(from: start + 1) { isOne(of: operators, at: $0) && endOfTrivia(from: $0) == $0 })
        }
        return (.word, end(from: start + 1) { !isOne(of: operators + punctuation + " \t\r\n\"`@#", at: $0) })
    }

    private func endOfLiteral(quote: Int, hashes: String) -> Int {
        let delimiter: String = has("\"\"\"", at: quote) ? "\"\"\"" : text(quote..<quote + 1)
        var position: Int = quote + delimiter.count
        while position < bytes.count, !has(delimiter + hashes, at: position) {
            if has("\\" + hashes + "(", at: position) {
                position = endOfInterpolation(from: position + hashes.count + 2)
            } else {
                position += has("\\" + hashes, at: position) ? hashes.count + 2 : 1
            }
        }
        return min(position + delimiter.count + hashes.count, bytes.count)
    }

    private func endOfInterpolation(from start: Int) -> Int {
        var (position, depth) = (start, 1)
        while depth > 0 {
            position = endOfTrivia(from: position)
            guard position < bytes.count else { break }
            if has("(", at: position) { depth += 1 } else if has(")", at: position) { depth -= 1 }
            position = token(at: position).end
        }
        return position
    }
}
