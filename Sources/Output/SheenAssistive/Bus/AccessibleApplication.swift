internal import CAccessibleObject
import SheenViews

/// The program as AT-SPI sees it. Its windows have no elements until a client comes.
@MainActor
package final class AccessibleApplication: AccessibleObject {
    package private(set) static var shared: AccessibleApplication?

    private(set) var windows: [AccessibleWindow] = []
    /// Called after clients have been told something, which leaves GLib with work.
    let didSend: () -> Void

    package internal(set) var isListening: Bool = false {
        didSet { if isListening != oldValue { for window in windows { window.listeningDidChange(to: isListening) } } }
    }

    private init(didSend: @escaping () -> Void) {
        self.didSend = didSend
        super.init(interfaces: 0, parent: nil)
    }

    /// Joins the accessibility bus. GLib's default context has to be served on the main thread from then on.
    package static func start(name: String, didSend: @escaping () -> Void) {
        let application = AccessibleApplication(didSend: didSend)
        application.show(AccessibleDescription(role: "application", name: name))
        shared = application
        if !application.becomeRoot() { shared = nil }
        didSend()
    }

    /// Returns whether a screen reader has taken a key, which is given as X11 would give it.
    package func offerKey(isDown: Bool, symbol: UInt32, code: UInt16, modifiers: UInt32, text: String) -> Bool {
        defer { didSend() }
        return sheen_accessibility_offer_key(isDown, symbol, code, modifiers, text)
    }

    package func addWindow(of host: any AccessibleHost) -> AccessibleWindow {
        let window = AccessibleWindow(of: host, in: self)
        windows.append(window)
        tellOfChild(window, at: windows.count - 1, isAdded: true)
        if isListening { window.listeningDidChange(to: true) }
        didSend()
        return window
    }

    package func remove(_ window: AccessibleWindow) {
        guard let index = windows.firstIndex(where: { $0 === window }) else { return }
        windows.remove(at: index)
        tellOfChild(window, at: index, isAdded: false)
        window.dropElements()
        didSend()
    }

    override var childCount: Int { windows.count }
    override func child(at index: Int) -> AccessibleObject? { windows.indices.contains(index) ? windows[index] : nil }
}
