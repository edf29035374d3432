import SheenNavigation
import SheenTextInput
import SheenWindow
import UIKit

/// A window's views, with what only a real window has: the desktop's file dialogs, and keys on the screen.
struct DesktopContent<Content: View>: View {
    let content: Content

    var body: some View {
        content
            .environment(\.systemFileChooser, SessionBus.exists ? .portal : nil)
            .environment(\.hidesMenuBar, Kiosk.current.isFullscreen)
        OnScreenKeyboard(isWanted: { Desktop.needsOnScreenKeyboard }, heightDidChange: Self.announceKeyboard)
    }

    private static func announceKeyboard(height: CGFloat) {
        let screen: CGSize = Screen.current.untracked.size
        let facts: [String: Any] = [
            UIResponder.keyboardFrameEndUserInfoKey: CGRect(
                x: 0, y: screen.height - height, width: screen.width, height: height),
            UIResponder.keyboardAnimationDurationUserInfoKey: 0.0,
        ]
        let names: [Notification.Name] =
            height > 0
            ? [UIResponder.keyboardWillShowNotification, UIResponder.keyboardDidShowNotification]
            : [UIResponder.keyboardWillHideNotification, UIResponder.keyboardDidHideNotification]
        for name in [UIResponder.keyboardWillChangeFrameNotification] + names {
            NotificationCenter.default.post(name: name, object: nil, userInfo: facts)
        }
    }
}
