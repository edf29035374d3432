// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

@MainActor
extension Section {
    /// A section of a table, with a title.
    @_disfavoredOverload @preconcurrency
    public init<Value>(_ title: LocalizedStringResource, @TableRowBuilder<Value> content: () -> Content)
    where
        Content == _TableRows<Value>, Parent == TableHeaderRowContent<Value, Text>,
        Footer == EmptyTableRowContent<Value>
    {
        self.init(LocalizedStringKey(showing: title), content: content)
    }
}

extension TableColumn where Sort == Never, Label == Text {
    /// The same, with the title in a resource.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: @escaping (RowValue) -> Content) {
        self.init(LocalizedStringKey(showing: title), content: content)
    }
}

extension TableColumn where RowValue == Sort.Compared, Label == Text {
    /// The same, with the title in a resource.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, sortUsing comparator: Sort,
        @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(LocalizedStringKey(showing: title), sortUsing: comparator, content: content)
    }
}

extension TableColumn where Sort == KeyPathComparator<RowValue>, Label == Text {
    /// A column that is sorted by a value.
    @_disfavoredOverload
    public init<Value: Comparable>(
        _ title: LocalizedStringResource, value: any KeyPath<RowValue, Value> & Sendable,
        @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(LocalizedStringKey(showing: title), value: value, content: content)
    }

    /// A column that is sorted by a value, which a comparator orders.
    @_disfavoredOverload
    public init<Value>(
        _ title: LocalizedStringResource, value: any KeyPath<RowValue, Value> & Sendable,
        comparator: some SortComparator<Value>, @ViewBuilder content: @escaping (RowValue) -> Content
    ) {
        self.init(LocalizedStringKey(showing: title), value: value, comparator: comparator, content: content)
    }

    /// A column that shows a string, and is sorted by it.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, value: any KeyPath<RowValue, String> & Sendable)
    where Content == Text {
        self.init(LocalizedStringKey(showing: title), value: value)
    }
}
