import SheenViews

/// The area that the app fills, which here is its window. A body that reads it runs again when the window changes.
@MainActor @preconcurrency
public final class UIScreen {
    public static let main: UIScreen = UIScreen()

    /// The window's size in points.
    public var bounds: CGRect { CGRect(origin: .zero, size: Screen.current.value.size) }
    /// The window's size in pixels.
    public var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }
    /// Pixels per point.
    public var scale: CGFloat { Screen.current.value.scale }
    /// Pixels per point.
    public var nativeScale: CGFloat { scale }
    /// Always 1. Setting it only warns.
    public var brightness: CGFloat {
        get { 1 }
        set { _ = UIApplication.unsupported("Changes of the screen's brightness") }
    }
    /// Always false: a program cannot tell whether its window is recorded.
    public var isCaptured: Bool { false }
    /// The rate that apps should plan for.
    public var maximumFramesPerSecond: Int { 60 }
    /// The window's appearance and scale.
    public var traitCollection: UITraitCollection { .current }
}
