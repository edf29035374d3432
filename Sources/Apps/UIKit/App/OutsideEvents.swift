import SheenFoundation

// What the system hands to a delegate. Linux sends neither, so the methods that take them are never called.

/// How fetching went after a push notification.
public enum UIBackgroundFetchResult: UInt, Sendable {
    case newData, noData, failed
}

/// An address that a scene is asked to open.
public final class UIOpenURLContext: NSObject, Sendable {
    public let url: URL

    private init(url: URL) {
        self.url = url
    }
}

extension UIScene.ConnectionOptions {
    /// Always empty. Addresses reach an app through `onOpenURL`.
    public var urlContexts: Set<UIOpenURLContext> { [] }
    /// Always empty.
    public var userActivities: Set<NSUserActivity> { [] }
    /// Always `nil`.
    public var shortcutItem: UIApplicationShortcutItem? { nil }
}
