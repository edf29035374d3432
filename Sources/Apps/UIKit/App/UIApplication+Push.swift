import SheenSupport
import SheenViews

extension UIApplication {
    /// Always false.
    public var isRegisteredForRemoteNotifications: Bool { false }

    /// Fails, and tells the delegate later.
    public func registerForRemoteNotifications() {
        Log.warnOnce("Push notifications are unavailable on Linux: registering for them fails")
        DispatchQueue.main.async { [self] in
            delegate?.application(
                self, didFailToRegisterForRemoteNotificationsWithError: CocoaError(.featureUnsupported))
        }
    }

    /// Has no meaning on Linux, where the app is never registered.
    public func unregisterForRemoteNotifications() {}
}
