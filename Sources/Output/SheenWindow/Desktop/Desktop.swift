internal import CSDL
import Foundation
import Metal
import SheenCore
import SheenSupport

/// The session that windows appear in.
@MainActor
package enum Desktop {
    /// Whether the environment names an X11 or Wayland display. It may still refuse the connection.
    nonisolated package static var hasDisplay: Bool {
        ["DISPLAY", "WAYLAND_DISPLAY"].contains { ProcessInfo.processInfo.environment[$0]?.isEmpty == false }
    }

    package static let clipboard: any Clipboard = SystemClipboard()
    package private(set) static var appearance: Appearance = Appearance.current()
    /// Called when ``appearance`` has changed, which is looked into whenever a window gains the keyboard.
    package static var onAppearanceChange: () -> Void = {}

    private(set) static var isConnected: Bool = false
    private(set) static var isWayland: Bool = false

    /// Connects to the display, once. Calling it before the first Metal device is made saves Wayland a copy of each
    /// frame.
    package static func connect() throws {
        guard !isConnected else { return }
        guard hasDisplay else { throw SheenError("cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY is set") }
        let drivers = try VideoDriver.candidates(in: ProcessInfo.processInfo.environment)
        // The variable of this name has been taken into account, and may list a driver that would crash.
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", drivers, SDL_HINT_OVERRIDE)
        let hints = [
            SDL_HINT_NO_SIGNAL_HANDLERS: "1", SDL_HINT_VIDEO_ALLOW_SCREENSAVER: "1",
            SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR: "0", SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE: "0",
            SDL_HINT_TOUCH_MOUSE_EVENTS: "0", SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH: "1",
            SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS: "6", SDL_HINT_IME_SUPPORT_EXTENDED_TEXT: "1", SDL_HINT_IME_SHOW_UI: "1",
        ]
        // On Wayland the device has to wait for the display.
        let opensDevice = drivers == "x11"
        if opensDevice { beginOpeningSystemDefaultDevice() }
        for (name, value) in hints { SDL_SetHint(name, value) }
        guard SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 else {
            if opensDevice { _ = try? requireSystemDefaultDevice() }
            throw failure("connect to the display")
        }
        SDL_StopTextInput()
        isConnected = true
        isWayland = SDL_GetCurrentVideoDriver().map { String(cString: $0) } == "wayland"
        if isWayland {
            // SDL 2 gives its connection away only through a window.
            guard let probe = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_HIDDEN.rawValue) else { return }
            NativeHandles(probe)?.offerToMetal()
            SDL_DestroyWindow(probe)
        }
    }

    static func failure(_ action: String) -> SheenError {
        SheenError("cannot \(action): \(String(cString: SDL_GetError()))")
    }

    static func refreshAppearance() {
        let current = Appearance.current()
        guard current != appearance else { return }
        appearance = current
        onAppearanceChange()
    }
}

private final class SystemClipboard: Clipboard {
    var text: String? {
        get {
            guard Desktop.isConnected, let bytes = SDL_GetClipboardText() else { return nil }
            defer { SDL_free(bytes) }
            EventLoop.setNeedsTurn()
            return bytes.pointee == 0 ? nil : String(cString: bytes)
        }
        set {
            if !Desktop.isConnected || SDL_SetClipboardText(newValue ?? "") != 0 {
                Log.warnOnce("the clipboard cannot be set without a window")
            }
            EventLoop.setNeedsTurn()
        }
    }
}
