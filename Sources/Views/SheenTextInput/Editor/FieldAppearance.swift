import SheenViews

/// The three sorts of field.
package enum FieldKind: Sendable {
    case line
    /// As tall as its text, within the line limit.
    case growing
    /// As large as it is offered.
    case page
}

/// How a field looks, apart from what is in it.
struct FieldAppearance: Equatable {
    let kind: FieldKind
    let hasBorder: Bool
    let isMirrored: Bool
    let isRedacted: Bool
    let placeholder: String
    /// The font and the setting of lines, with one empty run.
    private(set) var style: StyledText
    let lines: ClosedRange<Int>
    let foreground: ResolvedStyle
    let placeholderStyle: ResolvedStyle
    let caretColor: RGBA
    let selectionColor: RGBA
    let fillColor: RGBA
    let borderColor: RGBA

    init(kind: FieldKind, prompt: Text?, in environment: EnvironmentValues) {
        let paragraph = environment.paragraph
        self.kind = kind
        hasBorder = environment.fieldHasBorder && kind != .page
        isMirrored = environment.mirrorsLayout
        isRedacted = paragraph.isRedacted
        let spans = prompt?.spans(in: environment) ?? []
        placeholder = spans.map(\.string).joined()
        style = paragraph.set([environment.textAttributes.run("")])
        style.lineLimit = kind == .line ? 1 : nil
        let fewest = max(paragraph.reservedLines ?? 1, 1)
        lines = kind == .growing ? fewest...max(paragraph.lineLimit ?? .max, fewest) : 1...1
        foreground = ForegroundStyle()._resolveStyle(in: environment).opacity(environment.isEnabled ? 1 : 0.4)
        placeholderStyle = (spans.first?.attributes.style ?? AnyShapeStyle(Color.placeholder))._resolveStyle(
            in: environment)
        (caretColor, selectionColor) = (environment.caretColor, environment.selectionColor)
        fillColor = Color.fieldFill.rgba(in: environment)
        borderColor = Color.fieldBorder.rgba(in: environment)
    }

    /// The room on each side of the text, and above and below it.
    var insets: CGSize {
        kind == .page
            ? CGSize(width: 5, height: 8) : hasBorder ? CGSize(width: 7, height: 6.5) : CGSize(width: 0, height: 0.5)
    }
}

extension Color {
    static let placeholder: Color = .system("placeholderText")
    fileprivate static let fieldFill: Color = .system("systemBackground")
    fileprivate static let fieldBorder: Color = Color(light: RGBA.black.opacity(0.2), dark: RGBA.white.opacity(0.22))
}
