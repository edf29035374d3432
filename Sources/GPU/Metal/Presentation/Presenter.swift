internal import COpenGLES

/// One way of getting pixels into a window. It lives on the GL thread.
protocol Presenter: AnyObject {
    var waitsForDisplay: Bool { get }
    func present(_ frame: Frame) throws
    /// Waits for the display, and returns whether it has failed to make a scroll's copy since the last call.
    func hasMissedPixels() -> Bool
    func close()
}

extension Presenter {
    func hasMissedPixels() -> Bool { false }
}

struct Frame {
    var texture: TextureObject
    /// The window's size in pixels.
    var width: Int, height: Int
    var damage: [MTLScissorRect]?
    var scroll: ScrolledPixels?

    /// The part of the texture that the window has room for.
    var visible: TexturePart {
        TexturePart(size: MTLSizeMake(min(width, texture.shape.size.width), min(height, texture.shape.size.height), 1))
    }
}

extension GLContext {
    func makePresenter(for window: NativeWindow) throws -> any Presenter {
        if case .x11(let id) = window {
            if session.platform == .x11, let presenter = try? SurfacePresenter(window, context: self) {
                return presenter
            }
            return try X11ImagePresenter(window: id, context: self)
        }
        guard let platform = window.platform, platform != session.platform else {
            return try SurfacePresenter(window, context: self)
        }
        return try RelayPresenter(window, platform: platform, context: self)
    }
}

/// An `rgba8Unorm` texture that frames pass through when they cannot be shown as they are.
final class StagingTexture {
    private unowned let context: GLContext
    private var texture: TextureObject?

    init(context: GLContext) {
        self.context = context
    }

    func sized(_ size: MTLSize) throws -> TextureObject {
        if let texture, texture.shape.size == size { return texture }
        delete()
        let fresh = try context.makeTexture(.rgba8Unorm, width: size.width, height: size.height)
        texture = fresh
        return fresh
    }

    /// The frame's picture with four 8-bit channels.
    func eightBitTexture(of frame: Frame) throws -> TextureObject {
        let layout = frame.texture.shape.layout
        if layout.channels == 4, layout.type == GL_UNSIGNED_BYTE { return frame.texture }
        let converted = try sized(frame.visible.size)
        try context.blit(frame.texture, frame.visible, to: converted, frame.visible)
        return converted
    }

    func delete() { context.delete(exchange(&texture, with: nil)) }
}
