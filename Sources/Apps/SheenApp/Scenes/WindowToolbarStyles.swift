/// How macOS joins a toolbar to the title bar.
public protocol WindowToolbarStyle {}

/// Whichever way macOS prefers.
public struct DefaultWindowToolbarStyle: WindowToolbarStyle {
    /// The same as `.automatic`.
    public init() {}
}

extension WindowToolbarStyle where Self == DefaultWindowToolbarStyle {
    /// Whichever way macOS prefers.
    public static var automatic: Self { Self() }
}

/// Below the title.
public struct ExpandedWindowToolbarStyle: WindowToolbarStyle {
    /// The same as `.expanded`.
    public init() {}
}

extension WindowToolbarStyle where Self == ExpandedWindowToolbarStyle {
    /// Below the title.
    public static var expanded: Self { Self() }
}

/// Beside the title.
public struct UnifiedWindowToolbarStyle: WindowToolbarStyle {
    /// The same as `.unified`.
    public init() {}

    /// The same as `.unified(showsTitle:)`.
    public init(showsTitle: Bool) {}
}

extension WindowToolbarStyle where Self == UnifiedWindowToolbarStyle {
    /// Beside the title.
    public static var unified: Self { Self() }

    /// The window manager shows the title whatever `showsTitle` says.
    public static func unified(showsTitle: Bool) -> Self { Self() }
}

/// Beside the title, in a lower bar.
public struct UnifiedCompactWindowToolbarStyle: WindowToolbarStyle {
    /// The same as `.unifiedCompact`.
    public init() {}

    /// The same as `.unifiedCompact(showsTitle:)`.
    public init(showsTitle: Bool) {}
}

extension WindowToolbarStyle where Self == UnifiedCompactWindowToolbarStyle {
    /// Beside the title, in a lower bar.
    public static var unifiedCompact: Self { Self() }

    /// The window manager shows the title whatever `showsTitle` says.
    public static func unifiedCompact(showsTitle: Bool) -> Self { Self() }
}

extension Scene {
    /// Has no meaning on Linux, where a toolbar is never in the title bar.
    public func windowToolbarStyle(_ style: some WindowToolbarStyle) -> some Scene { self }
}
