/// A value whose text depends on the environment or on the time.
protocol TextFormat: Equatable, Sendable {
    func text(in environment: EnvironmentValues) -> Text
}

struct AnyTextFormat: Equatable, Sendable {
    let base: any TextFormat

    static func == (lhs: AnyTextFormat, rhs: AnyTextFormat) -> Bool {
        func compare<Format: TextFormat>(_ format: Format) -> Bool { format == rhs.base as? Format }
        return compare(lhs.base)
    }
}

private struct StyledValue<Style: FormatStyle>: TextFormat where Style.FormatInput: Equatable {
    nonisolated(unsafe) let input: Style.FormatInput
    nonisolated(unsafe) let style: Style

    func text(in environment: EnvironmentValues) -> Text {
        let output = style.localized(for: environment).format(input)
        return (output as? AttributedString).map { Text($0) } ?? Text(verbatim: "\(output)")
    }
}

extension FormatStyle {
    /// The style in the locale, calendar and time zone that a view above has chosen. Where none has, it keeps its own.
    package func localized(for environment: EnvironmentValues) -> Self {
        let style = environment.locale == .current ? self : locale(environment.locale)
        guard var dated = style as? Date.FormatStyle else { return style }
        let standard = EnvironmentValues()
        if environment.calendar != standard.calendar { dated.calendar = environment.calendar }
        if environment.timeZone != standard.timeZone { dated.timeZone = environment.timeZone }
        return dated as? Self ?? style
    }
}

extension Text {
    init(format: some TextFormat) {
        self.init(storage: .formatted(AnyTextFormat(base: format)))
    }

    /// Shows a value in a format style.
    public init<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
    where Style.FormatInput: Equatable, Style.FormatOutput == String {
        self.init(format: StyledValue(input: input, style: format))
    }

    /// Shows a value in a format style that gives attributes.
    public init<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
    where Style.FormatInput: Equatable, Style.FormatOutput == AttributedString {
        self.init(format: StyledValue(input: input, style: format))
    }

    /// Shows a value as a formatter writes it.
    public init<Subject>(_ subject: Subject, formatter: Formatter) {
        self.init(verbatim: formatter.string(for: subject) ?? "")
    }
}
