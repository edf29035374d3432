// These tune behaviour of Apple's bars and sheets that Sheen's do not have. They are accepted and change nothing.

/// When a tab bar shrinks. It never does.
public enum TabBarMinimizeBehavior: Sendable {
    case automatic, never, onScrollDown, onScrollUp
}

/// Whether a search field shrinks to a button. It never does.
public enum SearchToolbarBehavior: Sendable {
    case automatic, minimize
}

/// Whether a search hides the bar. It never does.
public enum SearchPresentationToolbarBehavior: Sendable {
    case automatic, avoidHidingContent
}

/// How content fades under a bar. A bar has its own background instead.
public enum ScrollEdgeEffectStyle: Sendable {
    case automatic, hard, soft
}

/// Whether a swipe in a sheet resizes it before it scrolls. It always scrolls.
public enum PresentationContentInteraction: Sendable {
    case automatic, resizes, scrolls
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
