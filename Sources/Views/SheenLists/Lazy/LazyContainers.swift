import SheenViews

/// A column that builds its views as they scroll into sight.
public struct LazyVStack<Content: View>: View {
    package let container: LazyContainer<Content>

    /// Only in a scroll view is it lazy. A `spacing` of `nil` suits each pair of views.
    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        container = LazyContainer(
            axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .center), spacing: spacing,
            grid: nil, pinned: pinnedViews, content: content())
    }

    public var body: some View { container }
}

/// A row that builds its views as they scroll into sight.
public struct LazyHStack<Content: View>: View {
    package let container: LazyContainer<Content>

    /// Only in a scroll view is it lazy. A `spacing` of `nil` suits each pair of views.
    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        container = LazyContainer(
            axis: .horizontal, alignment: Alignment(horizontal: .center, vertical: alignment), spacing: spacing,
            grid: nil, pinned: pinnedViews, content: content())
    }

    public var body: some View { container }
}

/// A grid that grows downward, and builds its views as they scroll into sight.
public struct LazyVGrid<Content: View>: View {
    package let container: LazyContainer<Content>

    /// Only in a scroll view is it lazy. A `spacing` of `nil` puts 8 points between rows.
    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        container = LazyContainer(
            axis: .vertical, alignment: Alignment(horizontal: alignment, vertical: .center), spacing: spacing,
            grid: columns, pinned: pinnedViews, content: content())
    }

    public var body: some View { container }
}

/// A grid that grows sideways, and builds its views as they scroll into sight.
public struct LazyHGrid<Content: View>: View {
    package let container: LazyContainer<Content>

    /// Only in a scroll view is it lazy. A `spacing` of `nil` puts 8 points between columns.
    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        container = LazyContainer(
            axis: .horizontal, alignment: Alignment(horizontal: .center, vertical: alignment), spacing: spacing,
            grid: rows, pinned: pinnedViews, content: content())
    }

    public var body: some View { container }
}

/// What lazy stacks and grids have in common.
package struct LazyContainer<Content: View>: View {
    @Retained({ _ in LazyWindow() }) private var window: LazyWindow
    package let axis: Axis
    package let alignment: Alignment
    package let spacing: CGFloat?
    package let grid: [GridItem]?
    let pinned: PinnedScrollableViews
    package let content: Content

    package var body: some View {
        Container(
            LazyElement(window: window, axis: axis, alignment: alignment, spacing: spacing, grid: grid, pinned: pinned)
        ) {
            LazyContent(content, in: window.scope)
        }
        .environment(\.sectionStyle, nil)
    }
}
