/// Whether a tab view has a bar or pages.
public protocol TabViewStyle {}

/// A bar along the bottom.
public struct DefaultTabViewStyle: TabViewStyle {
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

    public init(indexDisplayMode: IndexDisplayMode = .automatic) {
        self.indexDisplayMode = indexDisplayMode
    }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    public static var automatic: Self { Self() }
    public static var tabBarOnly: Self { Self() }
    /// The bar, as on a phone.
    public static var sidebarAdaptable: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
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

    public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
        self.backgroundDisplayMode = backgroundDisplayMode
    }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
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

extension EnvironmentValues {
    private enum TabAccessoryKey: EnvironmentKey {
        static var defaultValue: AnyView? { nil }
    }

    var tabAccessory: AnyView? {
        get { self[TabAccessoryKey.self] }
        set { self[TabAccessoryKey.self] = newValue }
    }
}

extension View {
    /// Shows views just above a tab view's bar.
    public func tabViewBottomAccessory(@ViewBuilder content: () -> some View) -> some View {
        environment(\.tabAccessory, AnyView(HStack(content: content)))
    }
}
