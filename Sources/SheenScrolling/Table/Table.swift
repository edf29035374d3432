import SheenControls

/// Rows under a line of column titles, which sort them. In a narrow window only the first column shows.
public struct Table<Value: Identifiable>: View {
    private let rows: [Value]
    private let columns: [TableColumn<Value>]
    private let sortOrder: Binding<[KeyPathComparator<Value>]>?
    private var selection: ListSelection.Source<Value.ID>?

    /// A table with no selection.
    public init(
        _ data: some RandomAccessCollection<Value>, sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        (rows, self.sortOrder, self.columns) = (Array(data), sortOrder, columns())
    }

    /// A table of which one row can be selected.
    public init(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Value.ID?>,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        self.init(data, sortOrder: sortOrder, columns: columns)
        self.selection = .single(selection)
    }

    /// A table of which several rows can be selected.
    public init(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Set<Value.ID>>,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        self.init(data, sortOrder: sortOrder, columns: columns)
        self.selection = .multiple(selection)
    }

    public var body: some View {
        let isNarrow: Bool = Screen.current.value.size.width < 600
        let shown = Array(columns.prefix(isNarrow ? 1 : .max).enumerated())
        let content = ForEach(rows) { row in
            line(of: shown) { $0.cell(row) }.alignmentGuide(.listRowSeparatorLeading) { _ in 0 }
        }
        VStack(spacing: 0) {
            if !isNarrow {
                line(of: shown, cell: heading).font(.subheadline.weight(.semibold))
                    .padding(.horizontal, 16).frame(height: 36)
                Divider()
            }
            ListBody(selection: selection?.current, content: content).listStyle(.plain)
        }
    }

    private func line(
        of shown: [(offset: Int, element: TableColumn<Value>)], cell: @escaping (TableColumn<Value>) -> some View
    ) -> some View {
        HStack(spacing: 12) {
            ForEach(shown, id: \.offset) { _, column in
                HStack { cell(column) }
                    .frame(minWidth: column.width.min ?? 0, maxWidth: column.width.max, alignment: .leading)
            }
        }
        .lineLimit(1)
        .frame(maxWidth: .infinity, alignment: .leading)
    }

    @ViewBuilder private func heading(of column: TableColumn<Value>) -> some View {
        if let sortOrder, let comparator = column.comparator {
            let order = sortOrder.wrappedValue.first.flatMap { $0.keyPath == comparator.keyPath ? $0.order : nil }
            Button {
                var leading: KeyPathComparator<Value> = comparator
                if let order { leading.order = order == .forward ? .reverse : .forward }
                sortOrder.wrappedValue = [leading] + sortOrder.wrappedValue.filter { $0.keyPath != comparator.keyPath }
            } label: {
                column.title
                if let order {
                    Glyph(.chevronRight, size: 11, lineWidth: 1.8)
                        .rotationEffect(.degrees(order == .forward ? -90 : 90))
                }
            }
            .buttonStyle(.plain)
        } else {
            column.title
        }
    }
}
