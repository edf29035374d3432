/// A string that is looked up in the app's translations, and may hold inline Markdown.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
    enum Segment: Equatable, Sendable {
        case literal(String)
        /// The commonest arguments have cases of their own, which keep a segment small.
        case string(String)
        case integer(Int)
        indirect case value(FormatArgument, specifier: String)
        indirect case text(Text)

        var argument: (value: FormatArgument, specifier: String)? {
            switch self {
            case .string(let string): (.text(string), "%@")
            case .integer(let number): (.integer(number), "%lld")
            case .value(let value, let specifier): (value, specifier)
            case .literal, .text: nil
            }
        }
    }

    /// The key stays in pieces, because most are never looked up and then need no format to be parsed.
    let segments: [Segment]

    init(segments: [Segment]) {
        self.segments = segments
    }

    /// A key from a string that is known only at run time.
    public init(_ value: String) {
        segments = [.literal(value)]
    }

    /// The key that shows a resource, by which whatever takes a key takes a resource too.
    package init(showing resource: LocalizedStringResource) {
        segments = [.text(Text(resource))]
    }

    public init(stringLiteral value: String) {
        self.init(value)
    }

    public init(stringInterpolation: StringInterpolation) {
        segments = stringInterpolation.segments
    }

    /// Gathers the values that are interpolated into a key.
    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var segments: [Segment] = []

        public init(literalCapacity: Int, interpolationCount: Int) {
            segments.reserveCapacity(interpolationCount * 2 + 1)
        }

        public mutating func appendLiteral(_ literal: String) {
            if !literal.isEmpty { segments.append(.literal(literal)) }
        }

        /// Adds a string, whose Markdown is not read.
        public mutating func appendInterpolation(_ string: String) {
            segments.append(.string(string))
        }

        /// Adds a number, with the locale's grouping.
        public mutating func appendInterpolation(_ value: Int) {
            segments.append(.integer(value))
        }

        /// Adds a number as the locale writes it, or another value's description.
        public mutating func appendInterpolation<Value>(_ value: Value) {
            segments.append(.value(FormatArgument(value), specifier: FormatArgument.specifier(for: value)))
        }

        /// Adds a value under a `printf` specifier, which may have text around it.
        public mutating func appendInterpolation<Value>(_ value: Value, specifier: String) {
            for piece in FormatPattern(specifier).pieces {
                switch piece {
                case .literal(let text): appendLiteral(text)
                case .argument(_, let specifier): segments.append(.value(FormatArgument(value), specifier: specifier))
                }
            }
        }

        /// Adds a text with its attributes.
        public mutating func appendInterpolation(_ text: Text) {
            if text.checkDepth() { segments.append(.text(text)) }
        }

        /// Inserts the translation of a resource.
        public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
            appendInterpolation(Text(resource))
        }

        /// Adds an image as one character.
        public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

        /// Adds a string with its attributes.
        public mutating func appendInterpolation(_ string: AttributedString) { appendInterpolation(Text(string)) }

        /// Adds a value in a format style.
        public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
        where Style.FormatInput: Equatable, Style.FormatOutput == String {
            appendInterpolation(Text(input, format: format))
        }

        /// Adds a value in a format style that gives attributes.
        public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
        where Style.FormatInput: Equatable, Style.FormatOutput == AttributedString {
            appendInterpolation(Text(input, format: format))
        }

        /// Adds a value as a formatter writes it.
        public mutating func appendInterpolation<Subject>(_ subject: Subject, formatter: Formatter?) {
            appendInterpolation(formatter?.string(for: subject) ?? "\(subject)")
        }

        /// Adds a date, which in some styles keeps changing.
        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            appendInterpolation(Text(date, style: style))
        }

        /// Adds a span of time.
        public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { appendInterpolation(Text(dates)) }

        /// Adds a span of time.
        public mutating func appendInterpolation(_ interval: DateInterval) { appendInterpolation(Text(interval)) }

        /// Adds a running timer.
        public mutating func appendInterpolation(
            timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
        ) {
            appendInterpolation(
                Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours)
            )
        }
    }
}
