/// Hears of an app's life. Sheen calls these methods and no others.
@MainActor @preconcurrency
public protocol UIApplicationDelegate: NSObjectProtocol {
    /// The window of an app that has no scenes.
    var window: UIWindow? { get set }

    /// The app is starting.
    func application(
        _ application: UIApplication,
        willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool
    /// The app has started, and its window is about to open.
    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool
    /// Says which class the scene's delegate has.
    func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration
    /// The window has gained the keyboard.
    func applicationDidBecomeActive(_ application: UIApplication)
    /// The window is losing the keyboard.
    func applicationWillResignActive(_ application: UIApplication)
    /// The window is closing.
    func applicationDidEnterBackground(_ application: UIApplication)
    /// The app is ending.
    func applicationWillTerminate(_ application: UIApplication)
    /// The app has asked for push notifications, which Linux lacks.
    func application(_ application: UIApplication, didFailToRegisterForRemoteNotificationsWithError error: any Error)
}

extension UIApplicationDelegate {
    public var window: UIWindow? {
        get { nil }
        set {}
    }

    public func application(
        _ application: UIApplication,
        willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool { true }

    public func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool { true }

    public func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration { UISceneConfiguration(name: nil, sessionRole: connectingSceneSession.role) }

    public func applicationDidBecomeActive(_ application: UIApplication) {}
    public func applicationWillResignActive(_ application: UIApplication) {}
    public func applicationDidEnterBackground(_ application: UIApplication) {}
    public func applicationWillTerminate(_ application: UIApplication) {}

    public func application(
        _ application: UIApplication, didFailToRegisterForRemoteNotificationsWithError error: any Error
    ) {}
}

extension UIApplication {
    /// A reason for a launch. There are none on Linux.
    public struct LaunchOptionsKey: Hashable, Sendable {}

    /// An option that comes with an address. None is ever handed to an app on Linux.
    public struct OpenURLOptionsKey: Hashable, Sendable {}

    /// Tells the delegate that the app has started, and connects the scene, by default to a `sceneClass` object.
    ///
    /// With `takesMainWindow`, the first window that they show is the app's own, and not one over it.
    package func finishLaunching(sceneClass: Any.Type? = nil, takesMainWindow: Bool = false) {
        guard let delegate else { return }
        UIWindowScene.only.awaitsMainWindow = takesMainWindow
        defer { UIWindowScene.only.awaitsMainWindow = false }
        _ = delegate.application(self, willFinishLaunchingWithOptions: nil)
        _ = delegate.application(self, didFinishLaunchingWithOptions: nil)
        let (scene, options) = (UIWindowScene.only, UIScene.ConnectionOptions())
        let chosen: Any.Type? = delegate.application(self, configurationForConnecting: scene.session, options: options)
            .delegateClass
        scene.delegate = ((chosen ?? sceneClass) as? NSObject.Type)?.make(()) as? any UISceneDelegate
        scene.delegate?.scene(scene, willConnectTo: scene.session, options: options)
        if UIWindowScene.only.awaitsMainWindow { delegate.window?.makeKeyAndVisible() }
        scene.delegate?.sceneWillEnterForeground(scene)
        announceActivation()
    }
}
