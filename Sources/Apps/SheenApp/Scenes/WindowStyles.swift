import SheenViews

/// The look of a window's frame. On Linux the window manager decides that.
public protocol WindowStyle {}

/// The standard frame.
public struct DefaultWindowStyle: WindowStyle {
    /// The same as `.automatic`.
    public init() {}
}

extension WindowStyle where Self == DefaultWindowStyle {
    /// The standard frame.
    public static var automatic: Self { Self() }
}

/// A frame with a title bar.
public struct TitleBarWindowStyle: WindowStyle {
    /// The same as `.titleBar`.
    public init() {}
}

extension WindowStyle where Self == TitleBarWindowStyle {
    /// A frame with a title bar.
    public static var titleBar: Self { Self() }
}

/// A frame whose title bar macOS hides.
public struct HiddenTitleBarWindowStyle: WindowStyle {
    /// The same as `.hiddenTitleBar`.
    public init() {}
}

extension WindowStyle where Self == HiddenTitleBarWindowStyle {
    /// A frame whose title bar macOS hides.
    public static var hiddenTitleBar: Self { Self() }
}

extension Scene {
    /// Has no meaning on Linux, where every window hears of every link.
    public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene { self }

    /// Has no meaning on Linux, where the window manager draws the frame.
    public func windowStyle(_ style: some WindowStyle) -> some Scene { self }

    /// Has no meaning on Linux, where the window manager places windows.
    public func defaultPosition(_ position: UnitPoint) -> some Scene { self }
}
