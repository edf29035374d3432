/// CommonMark's inline syntax, with GitHub's strikethrough and bare links. White space is kept as it is.
///
/// Of Apple's `^[text](attributes)` the text remains.
package enum InlineMarkdown {
    /// A run of text in one style.
    package struct Span: Hashable, Sendable {
        package var text: String
        package var intent: InlinePresentationIntent
        package var link: String?

        package init(_ text: String, _ intent: InlinePresentationIntent = [], link: String? = nil) {
            (self.text, self.intent, self.link) = (text, intent, link)
        }
    }

    /// A quick test, which most labels fail.
    package static func mayHaveMarkup(_ source: String) -> Bool {
        var recent: UInt32 = 0
        for byte in source.utf8 {
            recent = recent << 8 | UInt32(byte)
            switch Unicode.Scalar(byte) {
            case "*", "_", "~", "`", "[", "<", "&", "@", "\\": return true
            case "/" where recent & 0xFFFF == 0x3A2F: return true  // ":/"
            case "." where recent == 0x7777_772E: return true  // "www."
            default: break
            }
        }
        return false
    }

    /// Any text parses: what is not well-formed markup stands for itself.
    package static func spans(of source: String) -> [Span] {
        guard mayHaveMarkup(source) else { return source.isEmpty ? [] : [Span(source)] }
        var parser = InlineParser(source)
        var merged: [Span] = []
        for span in parser.parse() where !span.text.isEmpty {
            if let last = merged.indices.last, merged[last].intent == span.intent, merged[last].link == span.link {
                merged[last].text += span.text
            } else {
                merged.append(span)
            }
        }
        return merged
    }
}

private struct InlineParser {
    private var scanner: MarkdownScanner
    private var spans: [InlineMarkdown.Span] = []
    private var delimiters: [DelimiterRun] = []
    /// `mark` is the `!` of an image, the `^` of text with attributes, or else the bracket of a link.
    private var brackets: [(span: Int, delimiterCount: Int, mark: Unicode.Scalar)] = []

    init(_ source: String) { scanner = MarkdownScanner(characters: Array(source.unicodeScalars)) }

    mutating func parse() -> [InlineMarkdown.Span] {
        while let character = scanner.peek() {
            if "*_~".unicodeScalars.contains(character) {
                readDelimiters(character)
            } else if character == "`" {
                spans.append(scanner.codeSpan())
            } else if character == "[" || ((character == "!" || character == "^") && scanner.peek(1) == "[") {
                brackets.append((spans.count, delimiters.count, character))
                spans.append(InlineMarkdown.Span(scanner.take(character == "[" ? 1 : 2)))
            } else if character == "]", let bracket = brackets.popLast(),
                let destination = bracket.mark == "^" ? scanner.attributeList() : scanner.linkDestination()
            {
                resolveEmphasis(from: bracket.delimiterCount)
                spans[bracket.span].text = ""
                guard bracket.mark == "[" else { continue }
                for index in bracket.span..<spans.count { spans[index].link = destination }
                brackets.removeAll { $0.mark == "[" }
            } else if let link = scanner.angleLink()
                ?? (brackets.isEmpty ? scanner.bareLink() ?? scanner.bareEmail() : nil)
            {
                spans.append(link)
            } else {
                spans.append(InlineMarkdown.Span(scanner.literal()))
            }
        }
        resolveEmphasis(from: 0)
        return spans
    }

    private mutating func readDelimiters(_ mark: Unicode.Scalar) {
        let before: Unicode.Scalar = scanner.peek(-1) ?? " "
        let length: Int = scanner.runLength()
        spans.append(InlineMarkdown.Span(scanner.take(length)))
        guard mark != "~" || length <= 2 else { return }
        let after: Unicode.Scalar = scanner.peek() ?? " "
        let leansRight: Bool = !after.isSpace && (!after.isMark || before.isSpace || before.isMark)
        let leansLeft: Bool = !before.isSpace && (!before.isMark || after.isSpace || after.isMark)
        // Underscores inside a word are not emphasis.
        delimiters.append(
            DelimiterRun(
                span: spans.count - 1, mark: mark, length: length, unused: length,
                opens: leansRight && (mark != "_" || !leansLeft || before.isMark),
                closes: leansLeft && (mark != "_" || !leansRight || after.isMark)))
    }

    /// Pairs each closing run with the nearest opening run that suits it.
    private mutating func resolveEmphasis(from first: Int) {
        var openers: [DelimiterRun] = []
        for var run in delimiters[first...] {
            while run.closes, run.unused > 0, let match = openers.lastIndex(where: run.canClose) {
                openers.removeSubrange((match + 1)...)
                let used: Int = min(2, run.unused, openers[match].unused)
                let intent: InlinePresentationIntent =
                    run.mark == "~" ? .strikethrough : used == 2 ? .stronglyEmphasized : .emphasized
                for index in (openers[match].span + 1)..<run.span { spans[index].intent.insert(intent) }
                for index in [openers[match].span, run.span] { spans[index].text.unicodeScalars.removeLast(used) }
                run.unused -= used
                openers[match].unused -= used
                if openers[match].unused == 0 { openers.removeLast() }
            }
            if run.opens, run.unused > 0, openers.count < MarkdownScanner.nestingLimit { openers.append(run) }
        }
        delimiters.removeSubrange(first...)
    }
}

private struct DelimiterRun {
    let span: Int
    let mark: Unicode.Scalar
    let length: Int
    var unused: Int
    let opens: Bool
    let closes: Bool

    func canClose(_ opener: DelimiterRun) -> Bool {
        guard opener.mark == mark else { return false }
        if mark == "~" { return opener.length == length }
        // The rule of three, which makes `*a**b**c*` nest.
        let isAmbiguous: Bool = opens || opener.closes
        return !isAmbiguous || !(length + opener.length).isMultiple(of: 3) || length.isMultiple(of: 3)
    }
}
