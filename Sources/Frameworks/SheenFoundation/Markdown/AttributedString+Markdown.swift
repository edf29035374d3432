extension AttributedString {
    /// How Markdown is read.
    public struct MarkdownParsingOptions: Sendable {
        /// Which syntax counts as markup.
        public enum InterpretedSyntax: Hashable, Sendable {
            /// Inline syntax; the markers of headings, quotes, lists and code blocks are removed too.
            case full
            /// Inline syntax, with lines joined by spaces.
            case inlineOnly
            /// Inline syntax, with white space kept.
            case inlineOnlyPreservingWhitespace
        }

        /// What to do about text that does not parse. All text parses here.
        public enum FailurePolicy: Hashable, Sendable {
            /// Throw.
            case throwError
            /// Return what there is.
            case returnPartiallyParsedIfPossible
        }

        /// Has no meaning here: `^[text](attributes)` is always read as its text alone.
        public var allowsExtendedAttributes: Bool
        /// Which syntax counts as markup.
        public var interpretedSyntax: InterpretedSyntax
        /// What to do about text that does not parse.
        public var failurePolicy: FailurePolicy
        /// The text's language, which is set as an attribute.
        public var languageCode: String?

        /// By default all syntax is read.
        public init(
            allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
            failurePolicy: FailurePolicy = .throwError,
            languageCode: String? = nil
        ) {
            (self.allowsExtendedAttributes, self.interpretedSyntax) = (allowsExtendedAttributes, interpretedSyntax)
            (self.failurePolicy, self.languageCode) = (failurePolicy, languageCode)
        }
    }

    /// Reads Markdown into text with inline presentation intents and links.
    public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil)
        throws
    {
        let spans: [InlineMarkdown.Span] =
            switch options.interpretedSyntax {
            case .inlineOnlyPreservingWhitespace: InlineMarkdown.spans(of: markdown)
            case .inlineOnly: Self.paragraph(markdown.split(whereSeparator: \.isNewline))
            case .full: Self.blocks(of: markdown)
            }
        self.init(spans: spans, baseURL: baseURL)
        if let language = options.languageCode { self.languageIdentifier = language }
    }

    /// Reads Markdown from UTF-8 data.
    public init(markdown: Data, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil) throws
    {
        guard let text = String(validating: markdown, as: UTF8.self) else { throw CocoaError(.fileReadCorruptFile) }
        try self.init(markdown: text, options: options, baseURL: baseURL)
    }

    /// Reads Markdown from a file.
    public init(contentsOf url: URL, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil)
        throws
    {
        try self.init(markdown: Data(contentsOf: url), options: options, baseURL: baseURL)
    }

    init(spans: [InlineMarkdown.Span], baseURL: URL? = nil) {
        self.init()
        for span in spans {
            var run = AttributedString(span.text)
            if !span.intent.isEmpty { run.inlinePresentationIntent = span.intent }
            run.link = span.link.flatMap { URL(string: $0, relativeTo: baseURL) }
            append(run)
        }
    }

    /// Joins lines with spaces, except where one ends in two spaces or a backslash.
    private static func paragraph(_ lines: [Substring]) -> [InlineMarkdown.Span] {
        var source: String = ""
        for (index, line) in lines.enumerated() {
            source += line.trimmingCharacters(in: .whitespaces)
            if index + 1 < lines.count { source += line.hasSuffix("  ") || line.hasSuffix("\\") ? "\n" : " " }
        }
        return InlineMarkdown.spans(of: source)
    }

    /// As on Apple's systems, blocks follow one another with nothing between them.
    private static func blocks(of markdown: String) -> [InlineMarkdown.Span] {
        let marker = /\s*(?:>\s*)*(?:(#{1,6})\s+|([-+*]|\d{1,9}[.)])\s+)?/
        var spans: [InlineMarkdown.Span] = []
        var lines: [Substring] = []
        var isInCode: Bool = false
        func endParagraph() { spans += paragraph(exchange(&lines, with: [])) }
        for line in markdown.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
            if line.drop(while: \.isWhitespace).hasPrefix("```") {
                endParagraph()
                isInCode.toggle()
            } else if isInCode {
                spans.append(InlineMarkdown.Span(line + "\n"))
            } else if let match = line.prefixMatch(of: marker) {
                let content: Substring = line[match.range.upperBound...]
                if content.isEmpty || match.1 != nil || match.2 != nil { endParagraph() }
                if !content.isEmpty { lines.append(content) }
                if match.1 != nil { endParagraph() }
            }
        }
        endParagraph()
        return spans
    }
}
