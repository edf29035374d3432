/// What Markdown says about a run of text.
public struct InlinePresentationIntent: OptionSet, Hashable, Codable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Usually italic.
    public static let emphasized: InlinePresentationIntent = Self(rawValue: 1 << 0)
    /// Usually bold.
    public static let stronglyEmphasized: InlinePresentationIntent = Self(rawValue: 1 << 1)
    /// Usually monospaced.
    public static let code: InlinePresentationIntent = Self(rawValue: 1 << 2)
    /// Struck through.
    public static let strikethrough: InlinePresentationIntent = Self(rawValue: 1 << 5)
    /// The end of a source line inside a paragraph.
    public static let softBreak: InlinePresentationIntent = Self(rawValue: 1 << 6)
    /// A forced new line.
    public static let lineBreak: InlinePresentationIntent = Self(rawValue: 1 << 7)
}

extension AttributeScopes.FoundationAttributes {
    /// The key of `inlinePresentationIntent`.
    public struct InlinePresentationIntentAttribute: CodableAttributedStringKey {
        public typealias Value = InlinePresentationIntent
        public static let name: String = "NSInlinePresentationIntent"
    }

    /// What Markdown says about a run of text.
    public var inlinePresentationIntent: InlinePresentationIntentAttribute { InlinePresentationIntentAttribute() }
}
