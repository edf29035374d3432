internal import CDisplayServers
internal import COpenGLES

/// Draws to an EGL window surface, so that frames never leave the GPU.
final class SurfacePresenter: Presenter {
    let waitsForDisplay: Bool
    private unowned let context: GLContext
    private let surface: EGLSurface
    private let waylandWindow: OpaquePointer?
    private let staging: StagingTexture

    init(_ window: NativeWindow, context: GLContext) throws {
        let session = context.session
        let handle: UInt
        switch window {
        case .x11(let id):
            (waylandWindow, handle, waitsForDisplay) = (nil, UInt(id), WindowSurface.isVSyncEnabled)
        case .wayland(_, let surface):
            // A compositor never tears, and never answers a hidden window that waits for it.
            waylandWindow = wl_egl_window_create(OpaquePointer(bitPattern: surface), 1, 1)
            (handle, waitsForDisplay) = (UInt(bitPattern: waylandWindow), false)
        }
        guard let surface = eglCreateWindowSurface(session.display, session.config, handle, nil) else {
            if let waylandWindow { wl_egl_window_destroy(waylandWindow) }
            throw EGLSession.failure("draw to the window")
        }
        (self.context, self.surface, staging) = (context, surface, StagingTexture(context: context))
    }

    func present(_ frame: Frame) throws {
        let session = context.session
        if let waylandWindow {
            wl_egl_window_resize(waylandWindow, Int32(clamping: frame.width), Int32(clamping: frame.height), 0, 0)
        }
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
        try context.checkDriver(after: "showing a frame")
    }

    func close() {
        try? context.session.makeCurrent()
        staging.delete()
        eglDestroySurface(context.session.display, surface)
        if let waylandWindow { wl_egl_window_destroy(waylandWindow) }
    }
}

/// Copies frames to a second context, for a Wayland display that was opened after the device was made.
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
