internal import CSDL
import Metal

/// What lies beneath an SDL window.
struct NativeHandles {
    let window: NativeWindow
    /// The display's socket; `nil` on a bare screen.
    let connection: Int32?
    private(set) var x11Display: OpaquePointer?
    /// The X server's resource database, which holds `Xft.dpi`.
    let resources: String

    init?(_ handle: OpaquePointer) {
        var system = SDL_SysWMinfo()
        SDL_GetVersion(&system.version)
        guard SDL_GetWindowWMInfo(handle, &system) == SDL_TRUE else { return nil }
        switch system.subsystem {
        case SDL_SYSWM_X11:
            let x11 = system.info.x11
            x11Display = x11.display
            (window, connection) = (.x11(window: UInt32(x11.window)), XConnectionNumber(x11.display))
            resources = XResourceManagerString(x11.display).map { String(cString: $0) } ?? ""
        case SDL_SYSWM_WAYLAND:
            let wayland = system.info.wl
            window = .wayland(display: UInt(bitPattern: wayland.display), surface: UInt(bitPattern: wayland.surface))
            (connection, resources) = (wl_display_get_fd(wayland.display), "")
        case SDL_SYSWM_KMSDRM:
            var mode = SDL_DisplayMode()
            SDL_GetDesktopDisplayMode(0, &mode)
            window = .screen(
                device: UInt(bitPattern: system.info.kmsdrm.gbm_dev), width: Int(mode.w), height: Int(mode.h))
            (connection, resources) = (nil, "")
        default:
            return nil
        }
    }

}
