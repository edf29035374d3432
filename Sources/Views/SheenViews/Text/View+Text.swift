extension View {
    /// Sets the font.
    public func font(_ font: Font?) -> some View { environment(\.font, font) }

    /// Sets the font's weight.
    public func fontWeight(_ weight: Font.Weight?) -> some View { stylingText { $0.weight = weight } }

    /// Sets the family of the system font.
    public func fontDesign(_ design: Font.Design?) -> some View { stylingText { $0.design = design } }

    /// Sets the font's width, if its family has several.
    public func fontWidth(_ width: Font.Width?) -> some View { stylingText { $0.width = width } }

    /// Sets the text's size relative to its font.
    public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> some View {
        stylingText { if isEnabled { $0.scale = scale } }
    }

    /// Makes the text bold, or with `false` undoes that from further out.
    public func bold(_ isActive: Bool = true) -> some View { stylingText { $0.isBold = isActive } }

    /// Makes the text italic.
    public func italic(_ isActive: Bool = true) -> some View { stylingText { $0.isItalic = isActive } }

    /// Gives all characters one width.
    public func monospaced(_ isActive: Bool = true) -> some View {
        stylingText { $0.setMonospaced(isActive) }
    }

    /// Gives all digits one width.
    public func monospacedDigit() -> some View { stylingText { $0.hasMonospacedDigits = true } }

    /// Underlines the text.
    public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> some View
    {
        stylingText { $0.underline = isActive ? Text.LineStyle(pattern: pattern, color: color) : .absent }
    }

    /// Strikes the text through.
    public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> some View
    {
        stylingText { $0.strikethrough = isActive ? Text.LineStyle(pattern: pattern, color: color) : .absent }
    }

    /// Adds space after each character.
    public func tracking(_ tracking: CGFloat) -> some View { stylingText { $0.tracking = tracking } }

    /// Adds space between characters.
    public func kerning(_ kerning: CGFloat) -> some View { stylingText { $0.tracking = kerning } }

    /// Raises the text above its baseline.
    public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
        stylingText { $0.baselineOffset = baselineOffset }
    }

    /// Sets how the lines of a text line up.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        modifyingEnvironment { $0.paragraph.alignment = alignment }
    }

    /// Sets the most lines that a text takes.
    public func lineLimit(_ number: Int?) -> some View { limitingLines(from: nil, to: number) }

    /// Sets the most lines that a text takes, and whether it always has room for them.
    public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
        limitingLines(from: reservesSpace ? limit : nil, to: limit)
    }

    /// Sets the fewest lines that a text has room for, and the most that it takes.
    public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
        limitingLines(from: limit.lowerBound, to: limit.upperBound)
    }

    /// Sets the fewest lines that a text has room for.
    public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View {
        limitingLines(from: limit.lowerBound, to: nil)
    }

    /// Sets the most lines that a text takes.
    public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View {
        limitingLines(from: nil, to: limit.upperBound)
    }

    /// Lets text that does not fit shrink, down to this fraction of its size.
    public func minimumScaleFactor(_ factor: CGFloat) -> some View {
        modifyingEnvironment { $0.minimumScaleFactor = factor }
    }

    /// Lets text that does not fit move its letters closer together.
    public func allowsTightening(_ flag: Bool) -> some View { modifyingEnvironment { $0.allowsTightening = flag } }

    /// Adds space between lines.
    public func lineSpacing(_ lineSpacing: CGFloat) -> some View {
        modifyingEnvironment { $0.paragraph.lineSpacing = lineSpacing }
    }

    /// Sets where text that does not fit is cut.
    public func truncationMode(_ mode: Text.TruncationMode) -> some View {
        modifyingEnvironment { $0.paragraph.truncation = mode }
    }

    /// Shows text in upper or lower case.
    public func textCase(_ textCase: Text.Case?) -> some View {
        modifyingEnvironment { ($0.paragraph.textCase, $0.paragraph.hasTextCase) = (textCase, true) }
    }

    private func limitingLines(from least: Int?, to most: Int?) -> some View {
        modifyingEnvironment { environment in
            var paragraph = environment.paragraph
            (paragraph.reservedLines, paragraph.lineLimit) = (least, most)
            environment.paragraph = paragraph
        }
    }

    func stylingText(_ change: @escaping (inout TextAttributes) -> Void) -> some View {
        modifyingEnvironment { change(&$0.textAttributes) }
    }
}
