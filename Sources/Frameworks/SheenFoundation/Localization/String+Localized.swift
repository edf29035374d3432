extension String {
    /// A key to look up, with the values that were interpolated into it.
    public struct LocalizationValue: Equatable, Sendable, ExpressibleByStringInterpolation {
        /// Turns each interpolation into a placeholder and an argument.
        public struct StringInterpolation: StringInterpolationProtocol {
            fileprivate var literal: String = ""
            fileprivate var format: String = ""
            fileprivate var arguments: [FormatArgument] = []

            public init(literalCapacity: Int, interpolationCount: Int) {}

            public mutating func appendLiteral(_ text: String) {
                literal += text
                format += text.replacing("%", with: "%%")
            }

            /// Adds a value, under the placeholder that Xcode would give it.
            public mutating func appendInterpolation<T>(_ value: T) {
                appendInterpolation(value, specifier: FormatArgument.specifier(for: value))
            }

            /// Adds a value under a `printf` specifier.
            public mutating func appendInterpolation<T>(_ value: T, specifier: String) {
                format += specifier
                arguments.append(FormatArgument(value))
            }

            /// Adds a value in a format style.
            public mutating func appendInterpolation<F: FormatStyle>(_ value: F.FormatInput, format style: F)
            where F.FormatOutput: StringProtocol {
                appendInterpolation(String(style.format(value)))
            }
        }

        package let key: String
        package let arguments: [FormatArgument]

        /// Creates a key with no arguments.
        public init(_ value: String) { (key, arguments) = (value, []) }

        public init(stringLiteral value: String) { self.init(value) }

        public init(stringInterpolation parts: StringInterpolation) {
            (key, arguments) = (parts.arguments.isEmpty ? parts.literal : parts.format, parts.arguments)
        }
    }

    /// Looks up a translation, and fills in its arguments.
    public init(
        localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale = .current,
        comment: StaticString? = nil
    ) {
        self = value.resolved(key: value.key, in: .named(table, in: bundle), locale: locale)
    }

    /// Looks up a translation under a key that is not the text itself.
    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        self = defaultValue.resolved(key: key.description, in: .named(table, in: bundle), locale: locale)
    }

    /// Looks up a resource's translation.
    @_disfavoredOverload public init(localized resource: LocalizedStringResource) { self = resource.description }
}

extension String.LocalizationValue {
    fileprivate func resolved(key: String, in table: StringTable, locale: Locale) -> String {
        filling(format(for: key, in: table, languages: StringTable.userLanguages), locale: locale)
    }

    func format(for key: String, in table: StringTable, languages: [String]) -> String {
        table.format(for: key, arguments: arguments, languages: languages) ?? self.key
    }

    func filling(_ format: String, locale: Locale) -> String {
        arguments.isEmpty ? format : FormatPattern(format).filled(with: arguments, locale: locale)
    }
}

extension AttributedString {
    /// Looks up a translation, and reads it as inline Markdown.
    public init(
        localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current,
        comment: StaticString? = nil
    ) {
        self.init(
            spans: InlineMarkdown.spans(of: String(localized: value, table: table, bundle: bundle, locale: locale)))
    }

    /// Looks up a resource's translation, and reads it as inline Markdown.
    @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
        self.init(spans: InlineMarkdown.spans(of: resource.description))
    }
}
