/// Why content is hidden.
public struct RedactionReasons: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// Text and images become grey shapes, as while they load.
    public static let placeholder: RedactionReasons = RedactionReasons(rawValue: 1)
    /// Views that are marked `privacySensitive` become grey shapes.
    public static let privacy: RedactionReasons = RedactionReasons(rawValue: 2)
    /// The content is out of date. It is for an app's own views to show that.
    public static let invalidated: RedactionReasons = RedactionReasons(rawValue: 4)
}

extension EnvironmentValues {
    /// Why content is hidden here, if it is.
    public var redactionReasons: RedactionReasons {
        get { paragraph.redaction }
        set { paragraph.redaction = newValue }
    }
}

extension View {
    /// Hides the text and images in this view behind shapes of their size.
    public func redacted(reason: RedactionReasons) -> some View {
        modifyingEnvironment { $0.redactionReasons.formUnion(reason) }
    }

    /// Shows this view inside one that is redacted.
    public func unredacted() -> some View { environment(\.redactionReasons, []) }

    /// Marks this view as one that the reason `privacy` hides.
    public func privacySensitive(_ sensitive: Bool = true) -> some View {
        modifyingEnvironment { $0.paragraph.isPrivate = sensitive }
    }
}

extension String {
    /// As many of `filler` as there are characters, on the same lines: all that a redacted text may give away.
    package func masked(with filler: Character = "█") -> String { String(map { $0.isNewline ? "\n" : filler }) }
}

extension StyledText {
    /// In ems, before tracking.
    private static let redactedAdvance: CGFloat = 0.487

    /// The text with one filler of one width for every character, so that not even its shape is given away.
    var redacted: StyledText {
        var result: StyledText = self
        result.refinesBreaks = false
        for (index, run) in runs.enumerated() where run.attachment == nil {
            let own: CGFloat? = SystemSpacing(size: run.font.size, weight: run.font.weight, isRounded: false).advance(
                of: "x")
            result.runs[index].string = run.string.masked(with: "x")
            result.runs[index].font.family = .system
            result.runs[index].tracking += (Self.redactedAdvance - (own ?? 0)) * run.font.size
        }
        return result
    }
}

extension Text {
    /// This text, or a mask of it if `environment` is redacted, for showing somewhere that is not.
    package func masked(ifRedactedIn environment: EnvironmentValues) -> Text {
        environment.paragraph.isRedacted ? Text(verbatim: string(in: environment).masked()) : self
    }
}

extension Box {
    /// Whether the box's own view is redacted.
    package var isRedacted: Bool { (origin ?? node)?.environment.paragraph.isRedacted == true }

    /// Whether anything in the box is redacted. Words that describe the box might repeat it.
    package var holdsRedaction: Bool { isRedacted || children.contains(where: \.holdsRedaction) }
}

extension DisplayItem {
    /// What stands in for a line of text or an image.
    init(redacting rect: CGRect, style: ResolvedStyle) {
        let shape = ShapeGeometry.roundedRect(rect, CornerRadii(3).fitted(to: rect.size), isContinuous: false)
        self.init(filling: shape, with: style.opacity(0.16).paint(in: rect))
    }
}

extension TextLayout {
    /// What stands in for the text: a bar as high as the capitals for each line.
    @MainActor package func redactionBars(in style: ResolvedStyle) -> [DisplayItem] {
        rects(covering: 0..<Int.max).map { line in
            let em: CGFloat = line.height / (FontDescription.ascent + FontDescription.descent)
            let bar = CGRect(
                x: line.minX, y: line.minY + em * (FontDescription.ascent - FontDescription.capHeight),
                width: line.width, height: em * FontDescription.capHeight)
            return DisplayItem(redacting: bar, style: style)
        }
    }
}
