internal import CDesktop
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

    /// Whether a screen is plugged in, which a program can draw on when there is no display server.
    nonisolated package static var hasBareScreen: Bool {
        let outputs: [String] = (try? FileManager.default.contentsOfDirectory(atPath: "/sys/class/drm")) ?? []
        return outputs.contains {
            (try? fileContents(atPath: "/sys/class/drm/\($0)/status")) == Array("connected\n".utf8)
        }
    }

    /// Whether fields need keys on the screen. A whole desktop brings its own.
    package static var needsOnScreenKeyboard: Bool {
        Kiosk.current.showsKeyboard
            ?? (SDL_GetNumTouchDevices() > 0 && ProcessInfo.processInfo.environment["XDG_CURRENT_DESKTOP"] == nil
                && !InputDevices.hasKeyboard)
    }

    package static var keepsScreenAwake: Bool = false {
        didSet {
            guard isConnected else { return }
            if keepsScreenAwake { SDL_DisableScreenSaver() } else { SDL_EnableScreenSaver() }
            EventLoop.setNeedsTurn()
        }
    }

    private(set) static var isConnected: Bool = false
    private(set) static var isWayland: Bool = false
    /// With no display server, the one window of SDL's, which the program's windows take turns to fill.
    private(set) static var bareScreen: OpaquePointer?
    static var x11Display: OpaquePointer?

    /// Connects to the display, once. Calling it before the first Metal device is made saves Wayland and a bare
    /// screen a copy of each frame.
    package static func connect() throws {
        guard !isConnected else { return }
        guard hasDisplay || hasBareScreen else { throw SheenError(lackOfDisplay) }
        let drivers = try hasDisplay ? VideoDriver.candidates(in: ProcessInfo.processInfo.environment) : "kmsdrm"
        // On Wayland the device has to wait for the display.
        let opensDevice = drivers == "x11"
        if opensDevice { beginOpeningSystemDefaultDevice() }
        if drivers == "kmsdrm" { sheen_console_remember() }
        guard startVideo(with: drivers) else {
            if opensDevice { _ = try? requireSystemDefaultDevice() }
            guard hasDisplay else {
                throw SheenError(
                    lackOfDisplay + ". The screen is another program's, or this user is not in the group 'video'")
            }
            throw failure("connect to the display")
        }
        SDL_StopTextInput()
        if Kiosk.current.hidesPointer { SDL_ShowCursor(SDL_DISABLE) }
        let driver: String? = SDL_GetCurrentVideoDriver().map { String(cString: $0).lowercased() }
        isWayland = driver == "wayland"
        if isWayland { findWaylandConnection() }
        if driver == "kmsdrm" { try takeBareScreen() }
        isConnected = true
    }

    /// Gives the console its keyboard back, which a program on a bare screen has to do before it ends.
    package static func releaseConsole() { sheen_console_restore() }

    private static let lackOfDisplay: String =
        "cannot open a window: neither DISPLAY nor WAYLAND_DISPLAY is set; 'sheen snapshot' needs no display"

    private static func startVideo(with drivers: String) -> Bool {
        // The variable of this name has been taken into account, and may list a driver that would crash.
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", drivers, SDL_HINT_OVERRIDE)
        let hints = [
            // On a bare screen, SDL's handlers give the console back after a crash.
            SDL_HINT_NO_SIGNAL_HANDLERS: drivers == "kmsdrm" ? "0" : "1", SDL_HINT_VIDEO_ALLOW_SCREENSAVER: "1",
            SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR: "0", SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE: "0",
            SDL_HINT_TOUCH_MOUSE_EVENTS: "0", SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH: "1",
            SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS: "6", SDL_HINT_IME_SUPPORT_EXTENDED_TEXT: "1", SDL_HINT_IME_SHOW_UI: "1",
            SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS: "0",
        ]
        for (name, value) in hints { SDL_SetHint(name, value) }
        // A desktop finds a window's entry by this. SDL reads it only from the environment, which children would inherit.
        let classes: [String] = ["SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"].filter { getenv($0) == nil }
        for name in classes { setenv(name, Bundle.main.bundleIdentifier ?? ProcessInfo.processInfo.processName, 1) }
        defer { for name in classes { unsetenv(name) } }
        return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0
    }

    /// SDL 2 gives its connection away only through a window.
    private static func findWaylandConnection() {
        guard let probe = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_HIDDEN.rawValue) else { return }
        NativeWindow.sample = NativeHandles(probe)?.window
        if case .wayland(let display, _) = NativeWindow.sample,
            let pointer = UnsafeMutableRawPointer(bitPattern: display)
        {
            sheen_keyboard_follow_wayland(pointer)
        }
        SDL_DestroyWindow(probe)
    }

    private static func takeBareScreen() throws {
        var mode = SDL_DisplayMode()
        SDL_GetDesktopDisplayMode(0, &mode)
        guard let screen = SDL_CreateWindow("", 0, 0, mode.w, mode.h, 0) else { throw failure("take the screen") }
        bareScreen = screen
        NativeWindow.sample = NativeHandles(screen)?.window
        InputDevices.wakeLoopOnInput()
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
