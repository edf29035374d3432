import SheenViews

/// A family of devices.
public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

/// How a device is held.
public enum UIDeviceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    /// Upright, or upside down.
    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    /// On either side.
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
    /// Face up or face down, which a window never is.
    public var isFlat: Bool { self == .faceUp || self == .faceDown }
    /// Whether an interface can be turned that way.
    public var isValidInterfaceOrientation: Bool { isPortrait || isLandscape }
}

/// The ways that a device may be held. A window is never turned, so they have no meaning on Linux.
public struct UIInterfaceOrientationMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let portrait: Self = Self(rawValue: 2)
    public static let portraitUpsideDown: Self = Self(rawValue: 4)
    public static let landscapeRight: Self = Self(rawValue: 8)
    public static let landscapeLeft: Self = Self(rawValue: 16)
    public static let landscape: Self = [.landscapeLeft, .landscapeRight]
    public static let allButUpsideDown: Self = [.portrait, .landscape]
    public static let all: Self = [.allButUpsideDown, .portraitUpsideDown]
}

/// The device that the app's window is most like.
@MainActor @preconcurrency
public final class UIDevice {
    public static let current: UIDevice = UIDevice()
    /// Never posted: a window is resized, not turned.
    public nonisolated static let orientationDidChangeNotification: Notification.Name = .init(
        "UIDeviceOrientationDidChangeNotification")

    /// That of the chosen device. With none, a phone while the window's shorter side is under 600 points.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { Screen.current.value.isPhone ? .phone : .pad }
    /// Landscape while the window is wider than it is tall.
    public var orientation: UIDeviceOrientation { size.width > size.height ? .landscapeLeft : .portrait }
    /// The computer's name.
    public var name: String { ProcessInfo.processInfo.hostName }
    /// Always "Computer".
    public var model: String { "Computer" }
    /// The same.
    public var localizedModel: String { model }
    /// Always "Linux".
    public var systemName: String { "Linux" }
    /// The kernel's version.
    public var systemVersion: String {
        let version = ProcessInfo.processInfo.operatingSystemVersion
        return "\(version.majorVersion).\(version.minorVersion)"
    }

    /// A random identifier, which is kept with the app's settings.
    public var identifierForVendor: UUID? {
        let settings: UserDefaults? = UserDefaults(suiteName: "sheen.device")
        if let known = settings?.string(forKey: "identifier").flatMap(UUID.init) { return known }
        let made = UUID()
        settings?.set(made.uuidString, forKey: "identifier")
        return made
    }

    /// Whether the battery is read.
    public var isBatteryMonitoringEnabled: Bool = false

    /// Has no meaning: ``orientation`` is always up to date.
    public func beginGeneratingDeviceOrientationNotifications() {}

    /// Has no meaning.
    public func endGeneratingDeviceOrientationNotifications() {}

    /// Apps set `orientation` so, to turn the screen. It only warns.
    public func setValue(_ value: Any?, forKey key: String) {
        _ = UIApplication.unsupported("Requests to turn the screen")
    }

    private var size: CGSize { UIScreen.main.bounds.size }
}
