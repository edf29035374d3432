/// The older container for navigation: a split view for two or three views. One is a stack, or an iPad's sidebar.
public struct NavigationView<Content: View>: View {
    @Environment(\.stacksNavigationViews) private var isStacked: Bool
    @Environment(\.self) private var environment: EnvironmentValues
    package let content: Content

    /// A column for each view.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View {
        let columns = (content as? any ViewTuple)?.members ?? []
        if (2...3).contains(columns.count), !isStacked {
            SplitView(columns: columns)
        } else if columns.isEmpty, !isStacked, environment.stackScreen == nil, environment.isWideDevice {
            SplitView(columns: [AnyView(content), AnyView(EmptyView())])
        } else if let first = columns.first {
            NavigationStack { first }
        } else {
            NavigationStack { content }
        }
    }
}

/// Each column needs an environment of its own, so the views are taken apart before they are built.
@MainActor
private protocol ViewTuple {
    var members: [AnyView] { get }
}

extension TupleView: ViewTuple {
    fileprivate var members: [AnyView] {
        Mirror(reflecting: value).children.compactMap { child in (child.value as? any View).map { AnyView($0) } }
    }
}

/// Whether a navigation view is a stack or has columns.
public protocol NavigationViewStyle {}

/// Columns, if the view has several children.
public struct DefaultNavigationViewStyle: NavigationViewStyle {
    /// The same as `.automatic`.
    public init() {}
}

/// A stack whose root is the first child.
public struct StackNavigationViewStyle: NavigationViewStyle {
    /// The same as `.stack`.
    public init() {}
}

/// Columns, if the view has several children.
public struct ColumnNavigationViewStyle: NavigationViewStyle {}

/// Columns, if the view has several children.
public struct DoubleColumnNavigationViewStyle: NavigationViewStyle {
    /// The same as `.columns`.
    public init() {}
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
    /// Columns, if the view has several children.
    public static var automatic: Self { Self() }
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    /// A stack whose root is the first child.
    public static var stack: Self { Self() }
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle {
    /// Columns, if the view has several children.
    public static var columns: Self { Self() }
}

extension EnvironmentValues {
    private enum StacksKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    fileprivate var stacksNavigationViews: Bool {
        get { self[StacksKey.self] }
        set { self[StacksKey.self] = newValue }
    }
}

extension View {
    /// Sets the style of navigation views.
    public func navigationViewStyle<Style: NavigationViewStyle>(_ style: Style) -> some View {
        environment(\.stacksNavigationViews, style is StackNavigationViewStyle)
    }
}
