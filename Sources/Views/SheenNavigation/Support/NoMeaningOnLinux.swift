// These tune behaviour of Apple's bars and sheets that Sheen's do not have. They are accepted and change nothing.

/// When a tab bar shrinks. It never does.
public struct TabBarMinimizeBehavior: Hashable, Sendable {
    private let name: String

    public static let automatic: Self = Self(name: "automatic")
    public static let never: Self = Self(name: "never")
    public static let onScrollDown: Self = Self(name: "onScrollDown")
    public static let onScrollUp: Self = Self(name: "onScrollUp")
}

/// Whether a search field shrinks to a button. It never does.
public struct SearchToolbarBehavior: Hashable, Sendable {
    private let name: String

    public static let automatic: Self = Self(name: "automatic")
    public static let minimize: Self = Self(name: "minimize")
}

/// Whether a search hides the bar. It never does.
public struct SearchPresentationToolbarBehavior: Sendable {
    public static let automatic: Self = Self()
    public static let avoidHidingContent: Self = Self()
}

/// How content fades under a bar. A bar has its own background instead.
public struct ScrollEdgeEffectStyle: Hashable, Sendable {
    private let name: String

    public static let automatic: Self = Self(name: "automatic")
    public static let hard: Self = Self(name: "hard")
    public static let soft: Self = Self(name: "soft")
}

/// Whether a swipe in a sheet resizes it before it scrolls. It always scrolls.
public struct PresentationContentInteraction: Hashable, Sendable {
    private let name: String

    public static let automatic: Self = Self(name: "automatic")
    public static let resizes: Self = Self(name: "resizes")
    public static let scrolls: Self = Self(name: "scrolls")
}

extension View {
    /// Has no meaning on Linux.
    public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View { self }
    /// Has no meaning on Linux.
    public func searchToolbarBehavior(_ behavior: SearchToolbarBehavior) -> some View { self }
    /// Has no meaning on Linux.
    public func searchPresentationToolbarBehavior(_ behavior: SearchPresentationToolbarBehavior) -> some View { self }
    /// Has no meaning on Linux.
    public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View { self }
    /// Has no meaning on Linux.
    public func scrollEdgeEffectHidden(_ hidden: Bool = true, for edges: Edge.Set = .all) -> some View { self }
    /// Has no meaning on Linux, where no sidebar floats over content.
    public func backgroundExtensionEffect() -> some View { self }
    /// Has no meaning on Linux.
    public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View { self }
}

extension ToolbarContent {
    /// Has no meaning on Linux, where items have no background.
    public func sharedBackgroundVisibility(_ visibility: Visibility) -> some ToolbarContent { self }
}

extension TabContent {
    /// Has no meaning on Linux, where users cannot rearrange tabs.
    public func customizationID(_ id: String) -> some TabContent<TabValue> { self }
}
