/// A text with its environment applied. Texts of one plain run share a look, and each keeps only its string.
@MainActor
package final class TextLook {
    package struct Values {
        package let text: StyledText
        /// One for each run.
        package var styles: [ResolvedStyle] = []
        package var ornaments: [TextOrnament] = []
        /// Whether the host's text colour takes the place of ``styles``.
        package let hasHostColor: Bool
        /// The colour of selected text, for a text that can be selected.
        var selectionColor: RGBA?
        var openLink: (@MainActor (URL) -> Void)?
        /// What assistive technology is told in place of the characters.
        package var spokenString: String?
        let paragraph: ParagraphAttributes
    }

    package let values: Values
    /// What a shared look was made for.
    private let attributes: TextAttributes
    private var lastSpacing: (pixel: CGFloat, spacing: ViewSpacing)?

    init(_ values: Values, for attributes: TextAttributes = TextAttributes()) {
        self.values = values
        self.attributes = attributes
    }

    /// The look of one run with no characters.
    static func shared(for attributes: TextAttributes, in environment: EnvironmentValues) -> TextLook {
        let look = environment.remembering {
            let span = TextSpan("", attributes.inheriting(environment.textAttributes))
            return TextLook(Values([span], in: environment), for: attributes)
        } where: {
            type(of: $0) == TextLook.self && unsafeDowncast($0, to: TextLook.self).attributes == attributes
        }
        return unsafeDowncast(look, to: TextLook.self)
    }

    var largestFont: FontDescription {
        values.text.runs.dropFirst().reduce(values.text.runs[0].font) { $1.font.size > $0.size ? $1.font : $0 }
    }

    /// Text follows other text at its own line pitch. From anything else it keeps a tenth more, reckoned from its
    /// baseline above and from its capitals' height below.
    func spacing(pixel: CGFloat) -> ViewSpacing {
        if let lastSpacing, lastSpacing.pixel == pixel { return lastSpacing.spacing }
        func roundedUp(_ length: CGFloat) -> CGFloat { (length / pixel).rounded(.up) * pixel }
        let font: FontDescription = largestFont
        let pitch: CGFloat = font.lineHeight + roundedUp(font.lineHeight / 10)
        let spacing = ViewSpacing(
            above: pitch - font.size * FontDescription.ascent, below: pitch - font.size * FontDescription.capHeight,
            leading: roundedUp(font.leading))
        lastSpacing = (pixel, spacing)
        return spacing
    }

    func impact(replacing other: TextLook) -> Impact {
        guard self !== other else { return .none }
        let (new, old) = (values, other.values)
        guard new.text == old.text, new.paragraph.fitting == old.paragraph.fitting,
            new.paragraph.reservedLines == old.paragraph.reservedLines
        else { return .layout }
        let looksSame =
            new.styles == old.styles && new.paragraph.isRedacted == old.paragraph.isRedacted
            && new.selectionColor == old.selectionColor && new.hasHostColor == old.hasHostColor
            && new.spokenString == old.spokenString
        return looksSame && valuesMatch(new.ornaments, old.ornaments) ? .none : .display
    }
}

extension TextLook.Values {
    @MainActor init(_ spans: [TextSpan], in environment: EnvironmentValues) {
        paragraph = environment.paragraph
        hasHostColor =
            environment.hasHostTextColor && environment.foregroundStyles.isEmpty
            && spans.allSatisfy { $0.attributes.style == nil && $0.image == nil }
        let foreground: any ShapeStyle = hasHostColor ? Color.black : ForegroundStyle()
        var runs: [StyledText.Run] = []
        for (index, span) in spans.enumerated() {
            var run = span.attributes.run(span.string)
            let style = (span.attributes.style ?? foreground)._resolveStyle(in: environment)
            if let image = span.image?.element(in: environment, font: run.font, style: style) {
                let size = image.naturalSize
                run.string = "\u{FFFC}"
                run.attachment = CGRect(origin: CGPoint(x: 0, y: -image.baseline(forHeight: size.height)), size: size)
                ornaments.append(TextOrnament(run: index, kind: .image(image)))
            }
            for kind in TextOrnament.kinds(of: span, in: environment) {
                ornaments.append(TextOrnament(run: index, kind: kind))
            }
            runs.append(run)
            styles.append(style)
        }
        var text = paragraph.set(runs)
        // To the shaper, leading is always left.
        if environment.mirrorsLayout, text.alignment != .center {
            text.alignment = text.alignment == .leading ? .trailing : .leading
        }
        text.refinesBreaks = true
        self.text = text
        guard !paragraph.isRedacted else { return }
        if paragraph.isSelectable { selectionColor = environment.selectionColor }
        if ornaments.contains(where: { $0.link != nil }), environment.isEnabled { openLink = environment.linkOpener }
    }
}
