import SheenAssistive
import SheenImages
import SheenSupport
import SheenViews
import SheenWindow
import UIKit

extension WindowController {
    private static let icon: Bitmap? = {
        var icon: Bitmap?
        let name: String? = Bundle.main.infoDictionary?["CFBundleIconName"] as? String
        Log.warningOnFailure { icon = try Bitmap(appIconNamed: name, in: Bundle.main.bundlePath, side: 128) }
        return icon
    }()

    /// Shows the window to the parts of the desktop beyond its display server.
    func joinDesktop() {
        if let icon = Self.icon { window.setIcon(icon.bytes, side: icon.width) }
        guard self === Self.open.first else { return joinAccessibilityBus() }
        let followIdleTimer: () -> Void = { Desktop.keepsScreenAwake = UIApplication.shared.isIdleTimerDisabled }
        UIApplication.shared.idleTimerDidChange = followIdleTimer
        followIdleTimer()
        SessionBus.whenAccessible {
            AccessibleApplication.start(name: Bundle.main.appName, didSend: SessionBus.noticeWork)
            for controller in Self.open { controller.joinAccessibilityBus() }
        }
    }

    private func joinAccessibilityBus() {
        guard accessible == nil, let application = AccessibleApplication.shared else { return }
        accessible = application.addWindow(of: self)
        window.interceptKey = { key in
            application.isListening
                && application.offerKey(
                    isDown: key.isDown, symbol: key.symbol, code: key.code, modifiers: key.modifiers, text: key.text)
        }
    }
}

extension WindowController: AccessibleHost {
    package var title: String { window.title }
    package var hasKeyboard: Bool { window.hasKeyboard }
    package var placement: (origin: CGPoint, scale: CGFloat) { window.placement }

    package func assistanceDidChange(to isActive: Bool) { scene.traits.isAssisted = isActive }
}

extension Bundle {
    /// What the app calls itself.
    var appName: String {
        infoDictionary?["CFBundleDisplayName"] as? String ?? infoDictionary?["CFBundleName"] as? String
            ?? ProcessInfo.processInfo.processName
    }
}
