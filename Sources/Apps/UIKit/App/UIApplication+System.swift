import SheenSupport
import SheenViews

/// Whether the system wakes an app to fetch news.
public enum UIBackgroundRefreshStatus: Int, Sendable {
    case restricted, denied, available
}

extension UIApplication {
    /// The address of the app's notifications in Settings. There is none, so opening it gives a warning.
    public nonisolated static let openNotificationSettingsURLString: String = "app-settings:notifications"

    // Never posted.
    public nonisolated static let significantTimeChangeNotification: Notification.Name = name("SignificantTimeChange")
    public nonisolated static let userDidTakeScreenshotNotification: Notification.Name = name("UserDidTakeScreenshot")

    /// The user's size of text.
    public var preferredContentSizeCategory: UIContentSizeCategory {
        UITraitCollection.current.preferredContentSizeCategory
    }
    /// The direction of the app's language.
    public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        Locale.current.language.characterDirection == .rightToLeft ? .rightToLeft : .leftToRight
    }
    /// Landscape while the window is wider than it is tall.
    public var statusBarOrientation: UIInterfaceOrientation { UIWindowScene.only.interfaceOrientation }
    /// Always restricted.
    public var backgroundRefreshStatus: UIBackgroundRefreshStatus { .restricted }
    /// Always true: locking the screen does not lock the app's files.
    public var isProtectedDataAvailable: Bool { true }

    // MARK: Icons

    /// Always false: the desktop shows the icon that the app was installed with.
    public var supportsAlternateIcons: Bool { false }
    /// Always `nil`.
    public var alternateIconName: String? { nil }

    /// Fails, and says so later.
    public func setAlternateIconName(_ alternateIconName: String?, completionHandler: (((any Error)?) -> Void)? = nil) {
        let failure: any Error = Self.unsupported("Alternate icons")
        Task { completionHandler?(failure) }
    }

    /// Fails.
    public func setAlternateIconName(_ alternateIconName: String?) async throws {
        throw Self.unsupported("Alternate icons")
    }

    // MARK: Scenes

    /// Always false, as on a phone.
    public var supportsMultipleScenes: Bool { false }
    /// That of the only scene.
    public var openSessions: Set<UISceneSession> { [UIWindowScene.only.session] }

    /// Fails, as on a phone.
    public func requestSceneSessionActivation(
        _ sceneSession: UISceneSession?, userActivity: NSUserActivity?, options: UIScene.ActivationRequestOptions?,
        errorHandler: ((any Error) -> Void)? = nil
    ) { errorHandler?(Self.unsupported("Further scenes of UIKit")) }

    /// Fails, as on a phone.
    public func requestSceneSessionDestruction(
        _ sceneSession: UISceneSession, options: NSObject?, errorHandler: ((any Error) -> Void)? = nil
    ) { errorHandler?(Self.unsupported("Further scenes of UIKit")) }

    /// Warns that none will come.
    public func beginReceivingRemoteControlEvents() { _ = Self.unsupported("Remote controls") }

    /// None have come.
    public func endReceivingRemoteControlEvents() {}

    /// Warns, and makes the error for what a device lacks.
    static func unsupported(_ features: String) -> any Error {
        Log.warnOnce("\(features) are unavailable on Linux")
        return CocoaError(.featureUnsupported)
    }
}

extension UIScene {
    /// How a scene is asked for.
    public final class ActivationRequestOptions: NSObject {
        public var requestingScene: UIScene?
    }
}

extension UIWindowScene {
    /// What an app would like of its window.
    public enum GeometryPreferences: Sendable {
        case iOS(interfaceOrientations: UIInterfaceOrientationMask? = nil)
    }

    /// Fails, since an app cannot turn its window.
    public func requestGeometryUpdate(
        _ geometryPreferences: GeometryPreferences, errorHandler: ((any Error) -> Void)? = nil
    ) {
        errorHandler?(UIApplication.unsupported("Requests to turn the screen"))
    }

    /// Always `nil`, as on a phone.
    public var sizeRestrictions: UISceneSizeRestrictions? { nil }
}

/// The limits of a window's size on an iPad or a Mac.
public final class UISceneSizeRestrictions: NSObject {
    public var minimumSize: CGSize = .zero
    public var maximumSize: CGSize = .zero
}
