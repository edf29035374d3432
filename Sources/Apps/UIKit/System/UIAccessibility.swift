import SheenViews

/// The user's accessibility settings.
@MainActor @preconcurrency
public enum UIAccessibility {
    /// Something that VoiceOver is told.
    public enum Notification: Sendable {
        case announcement, layoutChanged, screenChanged, pageScrolled
    }

    /// Whether the user has asked for less motion.
    public static var isReduceMotionEnabled: Bool { Screen.current.value.reducesMotion }
    /// Always false.
    public static var isReduceTransparencyEnabled: Bool { false }
    /// Whether assistive technology is reading the app.
    public static var isVoiceOverRunning: Bool { Screen.current.value.isAssisted }
    /// Whether the user has asked for more contrast.
    public static var isDarkerSystemColorsEnabled: Bool { Screen.current.value.increasesContrast }
    /// Always false.
    public static var isBoldTextEnabled: Bool { false }
    /// Always false.
    public static var shouldDifferentiateWithoutColor: Bool { false }

    // Never posted. A body that has read one of those settings runs again when it changes.
    public nonisolated static let voiceOverStatusDidChangeNotification: Foundation.Notification.Name = .init(
        "UIAccessibilityVoiceOverStatusDidChangeNotification")
    public nonisolated static let reduceMotionStatusDidChangeNotification: Foundation.Notification.Name = .init(
        "UIAccessibilityReduceMotionStatusDidChangeNotification")

    /// Has a screen reader speak an argument that is a string, or go to one that is a view.
    public static func post(notification: Notification, argument: Any?) {
        guard let assistance = FrontScene.graph?.assistance else { return }
        if let box = (argument as? UIView)?.tree.mirror?.inner { return assistance.moveFocus(to: box) }
        if notification == .screenChanged { assistance.onRequest(.restart) }
        if let words = argument as? String ?? (argument as? NSAttributedString)?.string {
            assistance.onRequest(.announce(words))
        }
    }
}
