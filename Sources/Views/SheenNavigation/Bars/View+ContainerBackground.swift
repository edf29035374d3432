import SheenSupport

/// A container that a background can fill. Each stands for the nearest screen, sheet or window.
public struct ContainerBackgroundPlacement: Hashable, Sendable {
    fileprivate let name: String

    /// A screen of a stack.
    public static let navigation: Self = Self(name: "navigation")
    /// A column of a split view.
    public static let navigationSplitView: Self = Self(name: "navigationSplitView")
    /// The window.
    public static let window: Self = Self(name: "window")
}

extension View {
    /// Fills the whole container behind this view with a style.
    public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View
    {
        containerBackground(for: container) { Rectangle().fill(style) }
    }

    /// Puts views behind the whole container that this view is in.
    public func containerBackground(
        for container: ContainerBackgroundPlacement, alignment: Alignment = .center,
        @ViewBuilder content: () -> some View
    ) -> some View {
        if container != .navigation {
            Log.warnOnce("containerBackground(for: .\(container.name)) fills only the navigation screen that it is in")
        }
        let background = AnyView(Color.clear.overlay(alignment: alignment, content: content))
        return setting(Chrome.self) { $0.background = background }
    }
}
