internal import CDisplayServers
internal import COpenGLES
internal import CScanout
import SheenSupport

/// Draws to an EGL window surface, so that frames never leave the GPU.
final class SurfacePresenter: Presenter {
    let waitsForDisplay: Bool
    private unowned let context: GLContext
    private var surface: EGLSurface
    private var size: MTLSize?
    private let waylandWindow: OpaquePointer?
    private let scanout: OpaquePointer?
    private let staging: StagingTexture

    init(_ window: NativeWindow, context: GLContext) throws {
        let session = context.session
        let handle: UInt
        var scanout: OpaquePointer?
        switch window {
        case .screen(let device, let width, let height):
            scanout = sheen_scanout_open(UnsafeMutableRawPointer(bitPattern: device), Int32(width), Int32(height))
            guard let scanout else { throw SheenError("cannot draw to the screen: no output shows \(width)x\(height)") }
            (waylandWindow, handle, waitsForDisplay) = (nil, UInt(bitPattern: sheen_scanout_surface(scanout)), true)
        case .x11(let id):
            (waylandWindow, handle, waitsForDisplay) = (nil, UInt(id), WindowSurface.isVSyncEnabled)
        case .wayland(_, let surface):
            // A compositor never tears, and never answers a hidden window that waits for it.
            waylandWindow = wl_egl_window_create(OpaquePointer(bitPattern: surface), 1, 1)
            (handle, waitsForDisplay) = (UInt(bitPattern: waylandWindow), false)
        }
        guard let surface = eglCreateWindowSurface(session.display, session.config, handle, nil) else {
            if let waylandWindow { wl_egl_window_destroy(waylandWindow) }
            if let scanout { sheen_scanout_close(scanout) }
            throw EGLSession.failure("draw to the window")
        }
        self.scanout = scanout
        (self.context, self.surface, staging) = (context, surface, StagingTexture(context: context))
    }

    func present(_ frame: Frame) throws {
        let session = context.session
        if let waylandWindow { try resize(waylandWindow, to: MTLSizeMake(frame.width, frame.height, 1)) }
        try session.makeCurrent(surface: surface)
        eglSwapInterval(session.display, waitsForDisplay ? 1 : 0)
        var texture = frame.texture
        let part = frame.visible
        if texture.shape.layout.isSRGB {
            // A blit would decode the values, which the display wants as they are.
            texture = try staging.sized(part.size)
            try context.copy(frame.texture, part, to: texture, part)
        }
        try context.beginReading(texture, part)
        context.state.draw(to: 0)
        context.state.allowAllWrites()
        if part.size != MTLSizeMake(frame.width, frame.height, 1) { glClear(GL_COLOR_BUFFER_BIT.gl) }
        let (width, height, top) = (GLint(part.size.width), GLint(part.size.height), GLint(clamping: frame.height))
        glBlitFramebuffer(0, 0, width, height, 0, top, width, top - height, GL_COLOR_BUFFER_BIT.gl, GL_NEAREST.gl)
        guard eglSwapBuffers(session.display, surface) == EGL_TRUE else { throw EGLSession.failure("show a frame") }
        if let scanout, !sheen_scanout_flip(scanout) { throw SheenError(cannot: "show a frame on", "the screen") }
        try context.checkDriver(after: "showing a frame")
    }

    private func resize(_ window: OpaquePointer, to new: MTLSize) throws {
        let old: MTLSize? = exchange(&size, with: new)
        guard old != new else { return }
        wl_egl_window_resize(window, Int32(clamping: new.width), Int32(clamping: new.height), 0, 0)
        // Mesa's software surface has taken its next buffer already, and would show this frame at the old size.
        guard old != nil, context.capabilities.isSoftware else { return }
        let session = context.session
        try session.makeCurrent()
        eglDestroySurface(session.display, surface)
        guard let fresh = eglCreateWindowSurface(session.display, session.config, UInt(bitPattern: window), nil) else {
            throw EGLSession.failure("resize the window")
        }
        surface = fresh
    }

    func close() {
        try? context.session.makeCurrent()
        staging.delete()
        eglDestroySurface(context.session.display, surface)
        if let scanout { sheen_scanout_close(scanout) }
        if let waylandWindow { wl_egl_window_destroy(waylandWindow) }
    }
}

/// Copies frames to a second context, for a display that was opened after the device was made.
final class RelayPresenter: Presenter {
    let waitsForDisplay: Bool = false
    private unowned let context: GLContext
    private let relay: GLContext
    private let presenter: SurfacePresenter
    private let source: StagingTexture
    private let destination: StagingTexture

    init(_ window: NativeWindow, platform: EGLPlatform, context: GLContext) throws {
        defer { try? context.session.makeCurrent() }
        relay = GLContext(try EGLSession(platform))
        presenter = try SurfacePresenter(window, context: relay)
        (self.context, source, destination) = (
            context, StagingTexture(context: context), StagingTexture(context: relay)
        )
    }

    func present(_ frame: Frame) throws {
        let part = frame.visible
        let pixels = try context.pixels(of: source.eightBitTexture(of: frame), part, order: .rgba)
        defer { try? context.session.makeCurrent() }
        try relay.session.makeCurrent()
        var relayed = frame
        relayed.texture = try destination.sized(part.size)
        relay.write(pixels, to: relayed.texture, part)
        try presenter.present(relayed)
    }

    func close() {
        presenter.close()
        try? context.session.makeCurrent()
        source.delete()
    }
}
