import Foundation

/// An action on the app's icon. A desktop never offers it.
open class UIApplicationShortcutItem: NSObject {
    public var type: String
    public var localizedTitle: String
    public var localizedSubtitle: String?
    public var icon: UIApplicationShortcutIcon?
    public var userInfo: [String: any NSSecureCoding]?

    /// An action that `type` identifies.
    public init(
        type: String, localizedTitle: String, localizedSubtitle: String? = nil, icon: UIApplicationShortcutIcon? = nil,
        userInfo: [String: any NSSecureCoding]? = nil
    ) {
        self.type = type
        self.localizedTitle = localizedTitle
        self.localizedSubtitle = localizedSubtitle
        self.icon = icon
        self.userInfo = userInfo
    }
}

/// The same, since all its properties can be set.
public typealias UIMutableApplicationShortcutItem = UIApplicationShortcutItem

/// The picture of such an action, which is never shown.
public final class UIApplicationShortcutIcon: NSObject {
    /// The system's own pictures.
    public enum IconType: Int, Sendable {
        case compose, play, pause, add, location, search, share, prohibit, contact, home, markLocation, favorite, love
        case cloud, invitation, confirmation, mail, message, date, time, capturePhoto, captureVideo, task, taskCompleted
        case alarm, bookmark, shuffle, audio, update
    }

    /// One of the system's pictures.
    public init(type: IconType) {}

    /// A symbol.
    public init(systemImageName: String) {}

    /// One of the app's pictures.
    public init(templateImageName: String) {}
}
