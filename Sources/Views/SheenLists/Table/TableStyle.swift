/// The look of tables. As on iOS there is one, the inset look.
public protocol TableStyle {}

/// The usual look, which is the inset one.
public struct AutomaticTableStyle: TableStyle {}

/// Rows that are inset from the table's edges.
public struct InsetTableStyle: TableStyle {
    /// The same as `.inset`.
    public init() {}
}

extension TableStyle where Self == AutomaticTableStyle {
    /// The usual look, which is the inset one.
    public static var automatic: Self { Self() }
}

extension TableStyle where Self == InsetTableStyle {
    /// Rows that are inset from the table's edges.
    public static var inset: Self { Self() }
}

extension EnvironmentValues {
    private enum ColumnHeadersKey: EnvironmentKey {
        static var defaultValue: Visibility { .automatic }
    }

    fileprivate var tableColumnHeaders: Visibility {
        get { self[ColumnHeadersKey.self] }
        set { self[ColumnHeadersKey.self] = newValue }
    }
}

/// The titles of a table's columns, unless they are hidden.
struct TableHeading<Content: View>: View {
    @Environment(\.tableColumnHeaders) private var visibility: Visibility
    @ViewBuilder let content: Content

    var body: some View { if visibility != .hidden { content } }
}

extension View {
    /// Asks for a look of tables. Both that iOS has are the one that tables have already.
    public func tableStyle(_ style: some TableStyle) -> some View { self }

    /// Shows or hides the titles of a table's columns.
    public func tableColumnHeaders(_ visibility: Visibility) -> some View {
        environment(\.tableColumnHeaders, visibility)
    }
}
