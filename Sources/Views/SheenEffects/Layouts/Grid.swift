/// Arranges rows of views so that their columns line up. A view outside any row spans all the columns.
public struct Grid<Content: View>: View {
    private let layout: GridLayout
    private let content: Content

    /// A grid of the rows that `content` builds.
    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        layout = GridLayout(
            alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
        self.content = content()
    }

    public var body: some View { layout { content } }
}

/// One row of a grid, each of whose views is a cell.
public struct GridRow<Content: View>: View {
    @Namespace private var identity: Namespace.ID
    private let alignment: VerticalAlignment?
    private let content: Content

    /// A row whose cells line up at `alignment`, in place of the grid's.
    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    public var body: some View { content.trait(GridRowKey.self, GridRowKey.Row(id: identity, alignment: alignment)) }
}

enum GridRowKey: ViewTraitKey {
    struct Row: Equatable {
        let id: Namespace.ID
        let alignment: VerticalAlignment?
    }

    static var defaultValue: Row? { nil }
}

enum GridSpanKey: ViewTraitKey {
    static var defaultValue: Int { 1 }
}

enum GridAnchorKey: ViewTraitKey {
    static var defaultValue: UnitPoint? { nil }
}

enum GridColumnAlignmentKey: ViewTraitKey {
    static var defaultValue: HorizontalAlignment? { nil }
}

enum GridUnsizedAxesKey: ViewTraitKey {
    static var defaultValue: Axis.Set { [] }
}

extension View {
    /// Makes the cell span several columns.
    public func gridCellColumns(_ count: Int) -> some View { trait(GridSpanKey.self, min(max(count, 1), 10_000)) }

    /// Places the view in its cell by a point of both, in place of the alignment.
    public func gridCellAnchor(_ anchor: UnitPoint) -> some View { trait(GridAnchorKey.self, anchor) }

    /// Sets the alignment of the cell's whole column.
    public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
        trait(GridColumnAlignmentKey.self, guide)
    }

    /// Keeps a flexible view from making its column or row larger.
    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View { trait(GridUnsizedAxesKey.self, axes) }
}
