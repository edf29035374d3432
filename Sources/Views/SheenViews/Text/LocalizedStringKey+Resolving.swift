extension LocalizedStringKey {
    private static let mainTable: StringTable = .named(nil, in: nil)
    /// While Markdown is read, argument `n` is this private-use character plus `n`, so that its own text stays text.
    private static let firstMarker: UInt32 = 0x10_0000

    /// The key with the words and the order of its translation, if it has one.
    func translated(in environment: EnvironmentValues) -> LocalizedStringKey {
        Self.mainTable.isEmpty ? self : translated(by: Self.mainTable, in: environment)
    }

    func translated(table name: String?, bundle: Bundle?, in environment: EnvironmentValues) -> LocalizedStringKey {
        let table: StringTable = .named(name, in: bundle)
        return table.isEmpty ? self : translated(by: table, in: environment)
    }

    private func translated(by table: StringTable, in environment: EnvironmentValues) -> LocalizedStringKey {
        let (arguments, locale) = (arguments, environment.locale)
        let languages = locale == .current ? StringTable.userLanguages : [locale.identifier]
        let values: [FormatArgument] = arguments.map { $0.argument?.value ?? .text("") }
        guard let format = table.format(for: key, arguments: values, languages: languages) else { return self }
        return Self.filling(format, with: arguments)
    }

    /// A resource's translation, in the environment's locale unless it has one of its own.
    static func spans(
        of resource: LocalizedStringResource, _ attributes: TextAttributes, in environment: EnvironmentValues
    ) -> [TextSpan] {
        var environment: EnvironmentValues = environment
        if resource.locale != .current { environment.locale = resource.locale }
        let arguments: [Segment] = resource.defaultValue.arguments.map { .value($0, specifier: "%@") }
        return filling(resource.format(in: environment.locale), with: arguments).spans(attributes, in: environment)
    }

    private static func filling(_ format: String, with arguments: [Segment]) -> LocalizedStringKey {
        guard !arguments.isEmpty else { return LocalizedStringKey(format) }
        return LocalizedStringKey(
            segments: FormatPattern(format).pieces.map { piece in
                switch piece {
                case .literal(let text):
                    return .literal(text)
                case .argument(let index, let specifier):
                    guard arguments.indices.contains(index) else { return .literal(specifier) }
                    guard let value = arguments[index].argument?.value else { return arguments[index] }
                    return .value(value, specifier: specifier)
                }
            })
    }

    func spans(_ attributes: TextAttributes, in environment: EnvironmentValues) -> [TextSpan] {
        plainString(in: environment).map { [TextSpan($0, attributes)] } ?? richSpans(attributes, in: environment)
    }

    /// `nil` for a key with Markdown or texts in it.
    func plainString(in environment: EnvironmentValues) -> String? {
        var plain = ""
        for segment in segments {
            switch segment {
            case .literal(let text) where !InlineMarkdown.mayHaveMarkup(text): plain += text
            case .string(let string): plain += string
            case .integer(let number): plain += number.grouped(in: environment)
            case .value(let value, let specifier): plain += value.formatted(specifier, in: environment)
            case .literal, .text: return nil
            }
        }
        return plain
    }

    private var arguments: [Segment] { segments.filter { if case .literal = $0 { false } else { true } } }

    /// As Xcode writes it in a table.
    private var key: String {
        let escapesPercent = !arguments.isEmpty
        return segments.map { segment in
            switch segment {
            case .literal(let text): escapesPercent ? text.replacing("%", with: "%%") : text
            default: segment.argument?.specifier ?? "%@"
            }
        }.joined()
    }

    private func richSpans(_ attributes: TextAttributes, in environment: EnvironmentValues) -> [TextSpan] {
        var source = ""
        var marked: [Unicode.Scalar: Text] = [:]
        for segment in segments {
            let marker = Unicode.Scalar(Self.firstMarker + UInt32(marked.count)) ?? "\u{FFFD}"
            switch segment {
            case .literal(let text):
                source += text
                continue
            case .string, .integer, .value:
                marked[marker] = segment.argument.map {
                    Text(verbatim: $0.value.formatted($0.specifier, in: environment))
                }
            case .text(let text): marked[marker] = text
            }
            source.unicodeScalars.append(marker)
        }
        func pieces(of string: String) -> [Text] {
            var (pieces, literal) = ([Text](), "")
            for scalar in string.unicodeScalars {
                guard let argument = marked[scalar] else {
                    literal.unicodeScalars.append(scalar)
                    continue
                }
                pieces += [Text(verbatim: exchange(&literal, with: "")), argument]
            }
            return (pieces + [Text(verbatim: literal)]).filter { $0.storage != .verbatim("") }
        }
        return InlineMarkdown.spans(of: source).flatMap { markup in
            let address = markup.link.map { pieces(of: $0).map { $0.string(in: environment) }.joined() }
            var model = TextSpan("", attributes)
            model.apply(markup.intent, link: address.flatMap { URL(string: $0) })
            var spans = pieces(of: markup.text).flatMap { $0.spans(inheriting: model.attributes, in: environment) }
            for index in spans.indices { spans[index].link = spans[index].link ?? model.link }
            return spans
        }
    }
}

extension FormatArgument {
    fileprivate func formatted(_ specifier: String, in environment: EnvironmentValues) -> String {
        switch self {
        case .text(let text):
            text
        case .integer(let value) where specifier == "%lld":
            value.grouped(in: environment)
        default:
            formatted(specifier, locale: environment.locale)
        }
    }
}

extension Int {
    /// Whole numbers are so common in labels that they do not go through the number formatter each time.
    fileprivate func grouped(in environment: EnvironmentValues) -> String {
        (0..<1000).contains(self) ? String(self) : DigitGrouping.string(for: self, locale: environment.locale)
    }
}
