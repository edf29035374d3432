/// Whether a tab view has a bar or pages.
public protocol TabViewStyle {}

/// A bar along the bottom.
public struct DefaultTabViewStyle: TabViewStyle {
    /// The same as `.automatic`.
    public init() {}
}

/// A bar along the bottom, as in the default style.
public struct TabBarOnlyTabViewStyle: TabViewStyle {
    /// The same as `.tabBarOnly`.
    public init() {}
}

/// A bar along the bottom at every width. It never becomes a sidebar.
public struct SidebarAdaptableTabViewStyle: TabViewStyle {
    /// The same as `.sidebarAdaptable`.
    public init() {}
}

/// Pages that are swiped sideways, over a row of dots.
public struct PageTabViewStyle: TabViewStyle {
    /// When the dots are shown.
    public struct IndexDisplayMode: Sendable {
        let fewestPages: Int

        /// When there are several pages.
        public static var automatic: Self { Self(fewestPages: 2) }
        public static var always: Self { Self(fewestPages: 1) }
        public static var never: Self { Self(fewestPages: .max) }
    }

    fileprivate let indexDisplayMode: IndexDisplayMode

    /// By default the dots show when there are two pages or more.
    public init(indexDisplayMode: IndexDisplayMode = .automatic) {
        self.indexDisplayMode = indexDisplayMode
    }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    /// A bar along the bottom.
    public static var automatic: Self { Self() }
}

extension TabViewStyle where Self == TabBarOnlyTabViewStyle {
    /// A bar along the bottom, as in the default style.
    public static var tabBarOnly: Self { Self() }
}

extension TabViewStyle where Self == SidebarAdaptableTabViewStyle {
    /// A bar along the bottom at every width. It never becomes a sidebar.
    public static var sidebarAdaptable: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
    /// Pages that are swiped sideways, over a row of dots.
    public static var page: Self { Self() }

    /// Pages, with or without dots.
    public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
        Self(indexDisplayMode: indexDisplayMode)
    }
}

/// The look of a page index.
public protocol IndexViewStyle {}

/// A row of dots.
public struct PageIndexViewStyle: IndexViewStyle {
    /// When the dots have a capsule behind them.
    public struct BackgroundDisplayMode: Sendable {
        fileprivate let isShown: Bool

        public static var automatic: Self { never }
        public static var interactive: Self { never }
        public static var always: Self { Self(isShown: true) }
        public static var never: Self { Self(isShown: false) }
    }

    fileprivate let backgroundDisplayMode: BackgroundDisplayMode

    /// Only `always` puts a capsule behind the dots.
    public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
        self.backgroundDisplayMode = backgroundDisplayMode
    }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
    /// A row of dots.
    public static var page: Self { Self() }

    /// Dots, with or without a capsule.
    public static func page(backgroundDisplayMode: PageIndexViewStyle.BackgroundDisplayMode) -> Self {
        Self(backgroundDisplayMode: backgroundDisplayMode)
    }
}

extension EnvironmentValues {
    private enum IndexModeKey: EnvironmentKey {
        static var defaultValue: PageTabViewStyle.IndexDisplayMode? { nil }
    }

    private enum IndexBackgroundKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    /// `nil` unless tab views have pages.
    var pageIndexMode: PageTabViewStyle.IndexDisplayMode? {
        get { self[IndexModeKey.self] }
        set { self[IndexModeKey.self] = newValue }
    }

    var pageIndexHasBackground: Bool {
        get { self[IndexBackgroundKey.self] }
        set { self[IndexBackgroundKey.self] = newValue }
    }
}

extension View {
    /// Sets the style of a tab view.
    public func tabViewStyle<Style: TabViewStyle>(_ style: Style) -> some View {
        environment(\.pageIndexMode, (style as? PageTabViewStyle)?.indexDisplayMode)
    }

    /// Sets the look of a paged tab view's dots.
    public func indexViewStyle<Style: IndexViewStyle>(_ style: Style) -> some View {
        environment(\.pageIndexHasBackground, (style as? PageIndexViewStyle)?.backgroundDisplayMode.isShown == true)
    }
}
