internal import CSDL
import Foundation
import SheenSupport

enum VideoDriver {
    /// SDL's drivers to try, in order. Left to itself it prefers XWayland, and falls back to ones that show nothing.
    static func candidates(in environment: [String: String]) throws -> String {
        func value(_ name: String) -> String? { environment[name].flatMap { $0.isEmpty ? nil : $0.lowercased() } }
        let wanted = value("SDL_VIDEODRIVER") ?? (value("WAYLAND_DISPLAY") == nil ? "x11" : "wayland,x11")
        let drivers = wanted.split(separator: ",")
        guard drivers.contains("wayland"), compositorLacksSeat() else { return wanted }
        if drivers.contains("x11"), value("DISPLAY") != nil { return "x11" }
        throw SheenError(
            "cannot open a window: the Wayland compositor has no seat (no keyboard, mouse or touch screen), which SDL "
                + "needs. Without a screen, run `xvfb-run weston --backend=x11-backend.so`, or use Xvfb alone")
    }

    /// SDL 2.26 follows a null pointer when the compositor has no seat, as Weston's headless back end has not.
    private static func compositorLacksSeat() -> Bool {
        guard let display = wl_display_connect(nil) else { return false }
        defer { wl_display_disconnect(display) }
        let listener = wl_registry_listener(
            global: { found, _, _, interface, _ in
                if interface.map({ String(cString: $0) }) == "wl_seat" { found?.storeBytes(of: true, as: Bool.self) }
            }, global_remove: { _, _, _ in })
        var hasSeat = false
        withUnsafePointer(to: listener) { listener in
            withUnsafeMutablePointer(to: &hasSeat) { found in
                let registry = wl_display_get_registry(display)
                wl_registry_add_listener(registry, listener, found)
                wl_display_roundtrip(display)
                wl_registry_destroy(registry)
            }
        }
        return !hasSeat
    }
}
