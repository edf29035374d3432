import SheenViews

/// The look of a window's frame. On Linux the window manager decides that.
public protocol WindowStyle {}

/// The standard frame.
public struct DefaultWindowStyle: WindowStyle { public init() {} }

/// A frame with a title bar.
public struct TitleBarWindowStyle: WindowStyle { public init() {} }

/// A frame whose title bar macOS hides.
public struct HiddenTitleBarWindowStyle: WindowStyle { public init() {} }

extension WindowStyle where Self == DefaultWindowStyle {
    /// The standard frame.
    public static var automatic: Self { Self() }
}

extension WindowStyle where Self == TitleBarWindowStyle {
    /// A frame with a title bar.
    public static var titleBar: Self { Self() }
}

extension WindowStyle where Self == HiddenTitleBarWindowStyle {
    /// A frame whose title bar macOS hides.
    public static var hiddenTitleBar: Self { Self() }
}

/// How macOS joins a toolbar to the title bar.
public struct WindowToolbarStyle: Sendable {
    /// The standard way.
    public static let automatic: WindowToolbarStyle = Self()
    /// Below the title.
    public static let expanded: WindowToolbarStyle = Self()
    /// Beside the title.
    public static let unified: WindowToolbarStyle = Self()
    /// Beside the title, in a lower bar.
    public static let unifiedCompact: WindowToolbarStyle = Self()

    /// Beside the title, if that is shown.
    public static func unified(showsTitle: Bool) -> WindowToolbarStyle { Self() }

    /// In a lower bar, beside the title if that is shown.
    public static func unifiedCompact(showsTitle: Bool) -> WindowToolbarStyle { Self() }
}

extension Scene {
    /// Has no meaning on Linux, where the system adds no commands.
    public func commandsRemoved() -> some Scene { self }

    /// Has no meaning on Linux, where the system hands no links to an app.
    public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene { self }

    /// Has no meaning on Linux, where the window manager draws the frame.
    public func windowStyle(_ style: some WindowStyle) -> some Scene { self }

    /// Has no meaning on Linux, where a toolbar is never in the title bar.
    public func windowToolbarStyle(_ style: WindowToolbarStyle) -> some Scene { self }

    /// Has no meaning on Linux, where the window manager places windows.
    public func defaultPosition(_ position: UnitPoint) -> some Scene { self }
}
