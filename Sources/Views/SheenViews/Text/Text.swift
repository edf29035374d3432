/// Lines of read-only text.
public struct Text: Equatable, Sendable {
    /// Where text that does not fit is cut.
    public enum TruncationMode: Hashable, Sendable {
        case head, tail, middle
    }

    /// A case that text can be shown in.
    public enum Case: Hashable, Sendable {
        case uppercase, lowercase
    }

    /// A size relative to the font's.
    public struct Scale: Hashable, Sendable {
        let factor: CGFloat

        public static let `default`: Scale = Scale(factor: 1)
        public static let secondary: Scale = Scale(factor: 0.8)
    }

    /// The look of an underline or a strike.
    public struct LineStyle: Hashable, Sendable {
        /// The dashes of a line.
        public struct Pattern: Hashable, Sendable {
            /// Lengths that are drawn and skipped in turn, in line widths.
            let dashes: [CGFloat]

            public static let solid: Pattern = Pattern(dashes: [])
            public static let dot: Pattern = Pattern(dashes: [2, 2])
            public static let dash: Pattern = Pattern(dashes: [8, 4])
            public static let dashDot: Pattern = Pattern(dashes: [8, 3, 2, 3])
            public static let dashDotDot: Pattern = Pattern(dashes: [8, 3, 2, 3, 2, 3])
        }

        /// `nil` turns off a line that is set further out.
        package private(set) var pattern: Pattern?
        let color: Color?

        /// A line in a colour, or else in that of its text.
        public init(pattern: Pattern = .solid, color: Color? = nil) {
            self.pattern = pattern
            self.color = color
        }

        /// A solid line in the colour of its text.
        public static let single: LineStyle = LineStyle()

        static var absent: LineStyle {
            var style = LineStyle()
            style.pattern = nil
            return style
        }

        /// Whether the shaper can draw it, as a part of the text.
        var isPlain: Bool { self == .single }
    }

    enum Storage: Equatable, Sendable {
        case verbatim(String)
        case localized(LocalizedStringKey)
        /// Boxed, because texts are copied often, and few name their table.
        indirect case localizedElsewhere(LocalizedStringKey, table: String?, bundle: Bundle?)
        indirect case joined(Text, Text, depth: Int)
        indirect case attributed(AttributedString)
        indirect case resource(LocalizedStringResource)
        indirect case image(Image)
        indirect case formatted(AnyTextFormat)
        /// A text that assistive technology calls by another.
        indirect case labelled(Text, label: Text, style: SpeechStyle = [])
    }

    let storage: Storage
    var attributes: TextAttributes = TextAttributes()

    init(storage: Storage) {
        self.storage = storage
    }

    /// Shows a string as it is.
    public init(verbatim content: String) {
        storage = .verbatim(content)
    }

    /// Shows a string as it is.
    @_disfavoredOverload
    public init<Content: StringProtocol>(_ content: Content) {
        storage = .verbatim(String(content))
    }

    /// Shows the translation of a key, with its inline Markdown.
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        storage =
            tableName == nil && bundle == nil
            ? .localized(key) : .localizedElsewhere(key, table: tableName, bundle: bundle)
    }

    /// Shows the translation of a resource, with its inline Markdown.
    @_disfavoredOverload
    public init(_ resource: LocalizedStringResource) {
        storage = .resource(resource)
    }

    /// Shows a string with its fonts, colours and links.
    @_disfavoredOverload
    public init(_ attributedContent: AttributedString) {
        storage = .attributed(attributedContent)
    }

    /// Shows an image as one character.
    public init(_ image: Image) {
        storage = .image(image)
    }
}

extension Text: View, ElementView {
    package func element(in environment: EnvironmentValues) -> TextElement {
        TextElement(self, in: environment)
    }
}
