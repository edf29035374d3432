/// Two or three columns, in which a choice in one fills the next. In a narrow window they form a stack.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
    package let columns: [AnyView]
    private let visibility: Binding<NavigationSplitViewVisibility>?
    private let compactColumn: Binding<NavigationSplitViewColumn>?

    /// Three columns.
    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
        preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
    ) {
        columns = [AnyView(sidebar()), AnyView(content()), AnyView(detail())]
        (visibility, compactColumn) = (columnVisibility, preferredCompactColumn)
    }

    /// Two columns.
    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
        preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder detail: () -> Detail
    ) where Content == EmptyView {
        columns = [AnyView(sidebar()), AnyView(detail())]
        (visibility, compactColumn) = (columnVisibility, preferredCompactColumn)
    }

    public var body: some View { SplitView(columns: columns, visibility: visibility, compactColumn: compactColumn) }
}

/// Which columns of a split view are shown.
public struct NavigationSplitViewVisibility: Equatable, Codable, Sendable {
    /// Counted from the detail column.
    let columnCount: Int?

    /// Three columns where there is room, and otherwise two.
    public static var automatic: Self { Self(columnCount: nil) }
    public static var all: Self { Self(columnCount: 3) }
    public static var doubleColumn: Self { Self(columnCount: 2) }
    public static var detailOnly: Self { Self(columnCount: 1) }
}

/// One column of a split view.
public struct NavigationSplitViewColumn: Hashable, Sendable {
    let index: Int

    public static var sidebar: Self { Self(index: 0) }
    public static var content: Self { Self(index: 1) }
    public static var detail: Self { Self(index: 2) }
}

/// How a split view makes room for its sidebar. In every style the detail column narrows.
public protocol NavigationSplitViewStyle {}

/// The balanced style.
public struct AutomaticNavigationSplitViewStyle: NavigationSplitViewStyle {
    /// The same as `.automatic`.
    public init() {}
}

/// The detail column narrows.
public struct BalancedNavigationSplitViewStyle: NavigationSplitViewStyle {
    /// The same as `.balanced`.
    public init() {}
}

/// The detail column comes first, so the sidebar is hidden until it is asked for.
public struct ProminentDetailNavigationSplitViewStyle: NavigationSplitViewStyle {
    /// The same as `.prominentDetail`.
    public init() {}
}

extension NavigationSplitViewStyle where Self == AutomaticNavigationSplitViewStyle {
    /// The balanced style.
    public static var automatic: Self { Self() }
}

extension NavigationSplitViewStyle where Self == BalancedNavigationSplitViewStyle {
    /// The detail column narrows.
    public static var balanced: Self { Self() }
}

extension NavigationSplitViewStyle where Self == ProminentDetailNavigationSplitViewStyle {
    /// The detail column comes first, so the sidebar is hidden until it is asked for.
    public static var prominentDetail: Self { Self() }
}

extension EnvironmentValues {
    private enum FavorsDetailKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    var favorsDetail: Bool {
        get { self[FavorsDetailKey.self] }
        set { self[FavorsDetailKey.self] = newValue }
    }
}

extension View {
    /// Sets the style of split views.
    public func navigationSplitViewStyle<Style: NavigationSplitViewStyle>(_ style: Style) -> some View {
        environment(\.favorsDetail, style is ProminentDetailNavigationSplitViewStyle)
    }

    /// Sets the width of the column.
    public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
        navigationSplitViewColumnWidth(min: width, ideal: width)
    }

    /// Sets the width of the column, which gives way down to `min` in a small window.
    public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
        func usable(_ length: CGFloat?) -> CGFloat? { length.flatMap { $0 >= 0 && $0.isFinite ? $0 : nil } }
        let width = ColumnWidth(ideal: [usable(ideal), usable(max)].compactMap { $0 }.min(), minimum: usable(min) ?? 0)
        return setting(ColumnWidth.self) { $0 = width }
    }
}
