/// One column of a ``Table``: a title, and a view for each row.
public struct TableColumn<RowValue: Identifiable> {
    let title: Text
    /// `nil` for a column that cannot be sorted by.
    let comparator: KeyPathComparator<RowValue>?
    let cell: (RowValue) -> AnyView
    private(set) var width: (min: CGFloat?, max: CGFloat) = (nil, .infinity)

    private init(title: Text, comparator: KeyPathComparator<RowValue>?, cell: @escaping (RowValue) -> some View) {
        (self.title, self.comparator, self.cell) = (title, comparator, { AnyView(cell($0)) })
    }

    /// Gives the column a fixed width.
    public func width(_ width: CGFloat? = nil) -> TableColumn { self.width(min: width, max: width) }

    /// Limits the column's width. Columns share the room equally, so one with no `max` is limited by its `ideal`.
    public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> TableColumn {
        var column = self
        column.width = (min, max ?? ideal ?? .infinity)
        return column
    }
}

extension TableColumn {
    /// A column of any views, which a comparator may sort by.
    public init(
        _ title: Text, sortUsing comparator: KeyPathComparator<RowValue>? = nil,
        @ViewBuilder content: @escaping (RowValue) -> some View
    ) {
        self.init(title: title, comparator: comparator, cell: content)
    }

    /// A column of any views, with a translated title.
    public init(
        _ titleKey: LocalizedStringKey, sortUsing comparator: KeyPathComparator<RowValue>? = nil,
        @ViewBuilder content: @escaping (RowValue) -> some View
    ) {
        self.init(title: Text(titleKey), comparator: comparator, cell: content)
    }

    /// A column of any views, with a title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, sortUsing comparator: KeyPathComparator<RowValue>? = nil,
        @ViewBuilder content: @escaping (RowValue) -> some View
    ) {
        self.init(title: Text(title), comparator: comparator, cell: content)
    }

    /// A column that is sorted by a value.
    public init<Value: Comparable>(
        _ titleKey: LocalizedStringKey, value: any KeyPath<RowValue, Value> & Sendable,
        @ViewBuilder content: @escaping (RowValue) -> some View
    ) {
        self.init(title: Text(titleKey), comparator: KeyPathComparator(value), cell: content)
    }

    /// A column that is sorted by a value.
    @_disfavoredOverload
    public init<Value: Comparable>(
        _ title: some StringProtocol, value: any KeyPath<RowValue, Value> & Sendable,
        @ViewBuilder content: @escaping (RowValue) -> some View
    ) {
        self.init(title: Text(title), comparator: KeyPathComparator(value), cell: content)
    }

    /// A column that shows a string, and is sorted by it.
    public init(_ titleKey: LocalizedStringKey, value: any KeyPath<RowValue, String> & Sendable) {
        self.init(titleKey, value: value) { Text($0[keyPath: value]) }
    }

    /// A column that shows a string, and is sorted by it.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: any KeyPath<RowValue, String> & Sendable) {
        self.init(title, value: value) { Text($0[keyPath: value]) }
    }
}

/// Builds a table's columns from the statements of a closure.
@resultBuilder
public struct TableColumnBuilder<RowValue: Identifiable> {
    /// Admits one column.
    public static func buildExpression(_ column: TableColumn<RowValue>) -> [TableColumn<RowValue>] { [column] }
    /// Keeps the columns in their written order.
    public static func buildBlock(_ parts: [TableColumn<RowValue>]...) -> [TableColumn<RowValue>] {
        parts.flatMap(\.self)
    }
    /// An `if` with no `else`.
    public static func buildOptional(_ part: [TableColumn<RowValue>]?) -> [TableColumn<RowValue>] { part ?? [] }
    /// The first branch of an `if` or `switch`.
    public static func buildEither(first: [TableColumn<RowValue>]) -> [TableColumn<RowValue>] { first }
    public static func buildEither(second: [TableColumn<RowValue>]) -> [TableColumn<RowValue>] { second }
}
