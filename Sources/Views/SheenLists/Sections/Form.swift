import SheenControls

/// Controls for entering data, in grouped sections.
public struct Form<Content: View>: View {
    package let content: Content

    /// Each view of `content` becomes a row.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View {
        Styled(FormStyleConfiguration(content: _StyledPart(content))) { _ in List { content }.listStyle(.insetGrouped) }
    }
}

extension Form where Content == FormStyleConfiguration.Content {
    /// The form that a style was given, to build on.
    public init(_ configuration: FormStyleConfiguration) {
        content = configuration.content
    }
}

/// What a form's style is given.
public struct FormStyleConfiguration {
    public typealias Content = _StyledPart

    public let content: Content
}

/// The look of forms.
@MainActor @preconcurrency
public protocol FormStyle {
    associatedtype Body: View
    typealias Configuration = FormStyleConfiguration

    /// The view of one form. `Form(configuration)` there takes the next style out.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The grouped style.
public struct AutomaticFormStyle: FormStyle {
    /// The same as `.automatic`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        GroupedFormStyle().makeBody(configuration: configuration)
    }
}

extension FormStyle where Self == AutomaticFormStyle {
    /// The grouped style.
    public static var automatic: Self { Self() }
}

/// Rounded groups of rows, which scroll.
public struct GroupedFormStyle: FormStyle {
    /// The same as `.grouped`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        List { configuration.content }.listStyle(.insetGrouped)
    }
}

extension FormStyle where Self == GroupedFormStyle {
    /// Rounded groups of rows, which scroll.
    public static var grouped: Self { Self() }
}

/// Rows in a plain column, which does not scroll.
public struct ColumnsFormStyle: FormStyle {
    /// The same as `.columns`.
    public nonisolated init() {}

    public func makeBody(configuration: Configuration) -> some View {
        VStack(alignment: .leading, spacing: ViewSpacing.standardDistance) { configuration.content }
    }
}

extension FormStyle where Self == ColumnsFormStyle {
    /// Rows in a plain column, which does not scroll.
    public static var columns: ColumnsFormStyle { ColumnsFormStyle() }
}

extension View {
    /// Sets the look of forms.
    public func formStyle(_ style: some FormStyle) -> some View {
        controlStyle(style) { $0.makeBody(configuration: $1) }
    }
}
