import SheenViews

/// The running app.
public final class UIApplication: UIResponder {
    /// Whether the app has the keyboard.
    public enum State: Int, Sendable {
        case active, inactive, background
    }

    /// An option for opening an address.
    public enum OpenExternalURLOptionsKey: Sendable {
        /// With `true`, only an app may open it, and none does on Linux.
        case universalLinksOnly
    }

    public static let shared: UIApplication = UIApplication()

    /// Posted when the window gains the keyboard.
    public nonisolated static let didBecomeActiveNotification: Notification.Name = name("DidBecomeActive")
    /// Posted when the window loses the keyboard.
    public nonisolated static let willResignActiveNotification: Notification.Name = name("WillResignActive")
    /// Posted when the app is told to quit, since that is where apps save their work.
    public nonisolated static let didEnterBackgroundNotification: Notification.Name = name("DidEnterBackground")
    /// Posted last of all.
    public nonisolated static let willTerminateNotification: Notification.Name = name("WillTerminate")
    /// Never posted: a desktop app is not suspended.
    public nonisolated static let willEnterForegroundNotification: Notification.Name = name("WillEnterForeground")
    /// Never posted.
    public nonisolated static let didReceiveMemoryWarningNotification: Notification.Name = name(
        "DidReceiveMemoryWarning")
    /// The address of the app's page in Settings. There is none, so opening it gives a warning.
    public nonisolated static let openSettingsURLString: String = "app-settings:"

    /// What hears of the app's life.
    public var delegate: (any UIApplicationDelegate)?
    /// Whether the screen is kept from blanking and locking.
    public var isIdleTimerDisabled: Bool = false {
        didSet { idleTimerDidChange() }
    }
    /// Set by whatever has the app's windows.
    package var idleTimerDidChange: () -> Void = {}
    /// The number on the app's icon, which has no meaning on Linux.
    public var applicationIconBadgeNumber: Int = 0
    /// The actions on that icon, which have none either.
    public var shortcutItems: [UIApplicationShortcutItem]?
    /// A spinner in the status bar, which iOS no longer shows.
    public var isNetworkActivityIndicatorVisible: Bool = false
    /// The app's only scene.
    public var connectedScenes: Set<UIScene> { [UIWindowScene.only] }
    /// The last window that was made key.
    public var keyWindow: UIWindow? { UIWindowScene.only.keyWindow }
    /// The windows that are shown, from back to front.
    public var windows: [UIWindow] { UIWindowScene.only.windows }

    /// Whether the app has the keyboard.
    public private(set) var applicationState: State = .active

    /// The work that has asked for time, and how much there is.
    package nonisolated let backgroundTasks: BackgroundTasks = BackgroundTasks()

    /// Opens an address in the user's browser or mail program.
    public func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
    ) {
        let isOpened: Bool = hand(url, options: options)
        completionHandler?(isOpened)
    }

    /// Opens an address in the user's browser or mail program, and returns whether there was one.
    @discardableResult
    public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool {
        hand(url, options: options)
    }

    private func hand(_ url: URL, options: [OpenExternalURLOptionsKey: Any]) -> Bool {
        options[.universalLinksOnly] as? Bool != true && DesktopOpener().open(url)
    }

    /// Whether the address is of a sort that Sheen hands to the desktop.
    public nonisolated func canOpenURL(_ url: URL) -> Bool {
        DesktopOpener.schemes.contains(url.scheme?.lowercased() ?? "")
    }

    /// Calls a method of `target`, or else of the first in the responder chain that has it.
    @discardableResult
    public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        let start: UIResponder = sender as? UIView ?? UIResponder.first ?? UIResponder.otherFirst ?? self
        // One of SwiftUI's fields has no responder of its own to resign, and the app does that for it.
        let receiver: UIResponder? = start.chain.first(where: action.isMethod)
        let resigning: UIResponder? =
            action.description == "resignFirstResponder" && !start.isFirstResponder ? self : nil
        return action.perform(on: target ?? resigning ?? receiver ?? delegate, with: sender, event: event)
    }

    /// Takes the keyboard from whatever has it.
    @discardableResult
    public override func resignFirstResponder() -> Bool {
        Screen.focus?.focus(nil)
        return true
    }

    public override var next: UIResponder? { delegate as? UIResponder }

    /// Tells the app that its window has gained or lost the keyboard or, with `background`, that it is closing.
    package func enter(_ state: State) {
        let old = exchange(&applicationState, with: state)
        guard state != old else { return }
        let scene: UIWindowScene = .only
        if state == .active { announceActivation() }
        if old == .active {
            scene.delegate?.sceneWillResignActive(scene)
            delegate?.applicationWillResignActive(self)
            post(Self.willResignActiveNotification)
        }
        guard state == .background else { return }
        scene.delegate?.sceneDidEnterBackground(scene)
        delegate?.applicationDidEnterBackground(self)
        post(Self.didEnterBackgroundNotification)
    }

    /// Tells the app that it is about to end.
    package func announceTermination() {
        delegate?.applicationWillTerminate(self)
        post(Self.willTerminateNotification)
    }

    func announceActivation() {
        UIWindowScene.only.delegate?.sceneDidBecomeActive(UIWindowScene.only)
        delegate?.applicationDidBecomeActive(self)
        post(Self.didBecomeActiveNotification)
    }

    private func post(_ name: Notification.Name) { NotificationCenter.default.post(name: name, object: self) }

    nonisolated static func name(_ event: String) -> Notification.Name {
        Notification.Name("UIApplication\(event)Notification")
    }
}
