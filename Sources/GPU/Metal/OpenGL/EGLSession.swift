internal import COpenGLES
internal import CScanout
import SheenSupport

/// Where a context comes from, which decides the windows that it can draw to directly.
enum EGLPlatform: Equatable {
    case x11
    case wayland(display: UInt)
    case gbm(device: UInt)
    case device(UnsafeMutableRawPointer)
    case surfaceless
}

/// An OpenGL ES 3 context, current on the thread that made it.
final class EGLSession {
    let platform: EGLPlatform
    let display: EGLDisplay
    let config: EGLConfig
    private let context: EGLContext

    init(_ platform: EGLPlatform) throws {
        let (kind, native, surfaces): (Int32, UnsafeMutableRawPointer?, Int32) =
            switch platform {
            case .x11: (EGL_PLATFORM_X11_KHR, nil, EGL_WINDOW_BIT)
            case .wayland(let display):
                (EGL_PLATFORM_WAYLAND_KHR, UnsafeMutableRawPointer(bitPattern: display), EGL_WINDOW_BIT)
            case .gbm(let device): (EGL_PLATFORM_GBM_KHR, UnsafeMutableRawPointer(bitPattern: device), EGL_WINDOW_BIT)
            case .device(let device): (EGL_PLATFORM_DEVICE_EXT, device, 0)
            case .surfaceless: (EGL_PLATFORM_SURFACELESS_MESA, nil, 0)
            }
        guard let display = eglGetPlatformDisplay(kind.gl, native, nil), eglInitialize(display, nil, nil) == EGL_TRUE
        else {
            throw Self.failure("open a display")
        }
        guard let config = Self.config(of: display, surfaces: surfaces) else {
            throw Self.failure("find an 8-bit OpenGL ES 3 configuration")
        }
        eglBindAPI(EGL_OPENGL_ES_API.gl)
        // Some drivers end a process whose context has not asked to be told when the GPU is reset.
        let robust = [EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT, EGL_LOSE_CONTEXT_ON_RESET_EXT]
        let guarded = [EGL_CONTEXT_OPENGL_ROBUST_ACCESS_EXT, EGL_TRUE]
        func create(_ attributes: [EGLint]) -> EGLContext? {
            eglCreateContext(display, config, nil, [EGL_CONTEXT_MAJOR_VERSION, 3] + attributes + [EGL_NONE])
        }
        guard let context = create(robust + guarded) ?? create(robust) ?? create([]) else {
            throw Self.failure("create an OpenGL ES 3 context")
        }
        (self.platform, self.display, self.config, self.context) = (platform, display, config, context)
        try makeCurrent()
    }

    deinit {
        // The display stays open, because EGL gives the same one to every session of a platform.
        if eglGetCurrentContext() == context { eglMakeCurrent(display, nil, nil, nil) }
        eglDestroyContext(display, context)
    }

    func makeCurrent(surface: EGLSurface? = nil) throws {
        if eglGetCurrentContext() == context, eglGetCurrentSurface(EGL_DRAW) == surface { return }
        guard eglMakeCurrent(display, surface, surface, context) == EGL_TRUE else {
            throw Self.failure("use its context")
        }
    }

    static func failure(_ action: String) -> SheenError {
        SheenError("EGL could not \(action) (error 0x\(String(eglGetError(), radix: 16)))")
    }

    /// Prefers one with no alpha, which would let the desktop show through a window.
    private static func config(of display: EGLDisplay, surfaces: Int32) -> EGLConfig? {
        let wanted = [EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_SURFACE_TYPE, surfaces, EGL_RED_SIZE, 8, EGL_NONE]
        var configs = [EGLConfig?](repeating: nil, count: 512)
        var count: EGLint = 0
        eglChooseConfig(display, wanted, &configs, 512, &count)
        func value(_ attribute: Int32, of config: EGLConfig) -> EGLint {
            var value: EGLint = 0
            eglGetConfigAttrib(display, config, attribute, &value)
            return value
        }
        let eightBit = configs.compactMap { $0 }.filter { value(EGL_RED_SIZE, of: $0) == 8 }
        return eightBit.first { value(EGL_NATIVE_VISUAL_ID, of: $0) == SheenScanoutFormat }
            ?? eightBit.first { value(EGL_ALPHA_SIZE, of: $0) == 0 } ?? eightBit.first
    }

    /// The devices that the installed drivers offer, with or without a display.
    static func devices() -> [(platform: EGLPlatform, isSoftware: Bool)] {
        guard let list = eglGetProcAddress("eglQueryDevicesEXT"),
            let describe = eglGetProcAddress("eglQueryDeviceStringEXT")
        else { return [] }
        var devices = [EGLDeviceEXT?](repeating: nil, count: 32)
        var count: EGLint = 0
        _ = unsafeBitCast(list, to: PFNEGLQUERYDEVICESEXTPROC.self)(32, &devices, &count)
        return devices.compactMap { $0 }.map { device in
            let extensions = unsafeBitCast(describe, to: PFNEGLQUERYDEVICESTRINGEXTPROC.self)(device, EGL_EXTENSIONS)
            return (
                .device(device), extensions.map { String(cString: $0).contains("EGL_MESA_device_software") } ?? false
            )
        }
    }
}

extension Int32 {
    /// C's constants are imported as `Int32`, but its functions take `GLenum`.
    var gl: GLenum { GLenum(bitPattern: self) }
}

extension Bool {
    var gl: GLboolean { self ? 1 : 0 }
}
