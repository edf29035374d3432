/// How the lines of a text line up.
public enum TextAlignment: Hashable, CaseIterable, Sendable {
    case leading, center, trailing
}

/// How lines are broken and set. One environment key holds it all, so that a text makes one look-up.
package struct ParagraphAttributes: Sendable {
    package var alignment: TextAlignment = .leading
    package var lineLimit: Int?
    package var lineSpacing: CGFloat = 0
    package var truncation: Text.TruncationMode = .tail
    package var textCase: Text.Case?
    /// Whether a modifier has set the case, even to `nil`, so that a section header keeps it.
    package var hasTextCase: Bool = false
    /// The fewest lines that there is room for.
    package var reservedLines: Int?
    var fitting: TextFitting = TextFitting()
    var redaction: RedactionReasons = []
    var isPrivate: Bool = false
    var isSelectable: Bool = false

    /// Whether text and images give way to placeholders.
    package var isRedacted: Bool { redaction.contains(.placeholder) || (isPrivate && redaction.contains(.privacy)) }

    func cased(_ string: String) -> String {
        textCase.map { $0 == .uppercase ? string.uppercased() : string.lowercased() } ?? string
    }

    package func set(_ runs: [StyledText.Run]) -> StyledText {
        var text = StyledText(runs: runs)
        for index in runs.indices where textCase != nil { text.runs[index].string = cased(runs[index].string) }
        text.alignment = alignment == .leading ? .leading : alignment == .center ? .center : .trailing
        text.truncation = truncation == .tail ? .tail : truncation == .head ? .head : .middle
        text.lineLimit = lineLimit.map { max(1, $0) }
        text.lineSpacing = lineSpacing
        return text
    }
}

extension EnvironmentValues {
    private enum TextKey: EnvironmentKey {
        static var defaultValue: TextAttributes { TextAttributes() }
    }

    private enum ParagraphKey: EnvironmentKey {
        static var defaultValue: ParagraphAttributes { ParagraphAttributes() }
    }

    package var textAttributes: TextAttributes {
        get { self[TextKey.self] }
        set { self[TextKey.self] = newValue }
    }

    package var paragraph: ParagraphAttributes {
        get { self[ParagraphKey.self] }
        set { self[ParagraphKey.self] = newValue }
    }

    /// The font of text that sets none.
    public var font: Font? {
        get { textAttributes.font }
        set { textAttributes.font = newValue }
    }

    /// The most lines that a text takes.
    public var lineLimit: Int? {
        get { paragraph.lineLimit }
        set { paragraph.lineLimit = newValue }
    }

    /// How the lines of a text line up.
    public var multilineTextAlignment: TextAlignment {
        get { paragraph.alignment }
        set { paragraph.alignment = newValue }
    }

    /// The space added between lines.
    public var lineSpacing: CGFloat {
        get { paragraph.lineSpacing }
        set { paragraph.lineSpacing = newValue }
    }

    /// Where text that does not fit is cut.
    public var truncationMode: Text.TruncationMode {
        get { paragraph.truncation }
        set { paragraph.truncation = newValue }
    }

    /// The case that text is shown in.
    public var textCase: Text.Case? {
        get { paragraph.textCase }
        set { paragraph.textCase = newValue }
    }

    /// The fraction of its size that text may shrink to.
    public var minimumScaleFactor: CGFloat {
        get { paragraph.fitting.minimumScale }
        set { paragraph.fitting.minimumScale = newValue }
    }

    /// Whether text that does not fit may move its letters closer together.
    public var allowsTightening: Bool {
        get { paragraph.fitting.allowsTightening }
        set { paragraph.fitting.allowsTightening = newValue }
    }
}
