import SheenViews

/// A light or dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable {
    case unspecified, light, dark
}

/// The surroundings that colours and images adapt to.
public final class UITraitCollection: Sendable {
    public let userInterfaceStyle: UIUserInterfaceStyle
    /// Pixels per point.
    public let displayScale: CGFloat

    /// The kind of device that the window is most like.
    public var userInterfaceIdiom: UIUserInterfaceIdiom {
        MainThread.isCurrent ? MainThread.assume { UIDevice.current.userInterfaceIdiom } : .unspecified
    }

    /// Traits that name an appearance or a scale.
    public init(userInterfaceStyle: UIUserInterfaceStyle = .unspecified, displayScale: CGFloat = 1) {
        self.userInterfaceStyle = userInterfaceStyle
        self.displayScale = displayScale
    }

    /// The window's traits. Away from the main thread they are unspecified.
    public static var current: UITraitCollection {
        guard MainThread.isCurrent else { return UITraitCollection() }
        let screen = MainThread.assume { Screen.current.value }
        return UITraitCollection(
            userInterfaceStyle: screen.colorScheme == .dark ? .dark : .light, displayScale: screen.scale)
    }

    var environment: EnvironmentValues {
        var environment = EnvironmentValues()
        environment.colorScheme = userInterfaceStyle == .dark ? .dark : .light
        environment.displayScale = displayScale
        return environment
    }
}

extension ColorScheme {
    /// The same appearance as UIKit's; `nil` for one that is unspecified.
    public init?(_ style: UIUserInterfaceStyle) {
        guard style != .unspecified else { return nil }
        self = style == .dark ? .dark : .light
    }
}
