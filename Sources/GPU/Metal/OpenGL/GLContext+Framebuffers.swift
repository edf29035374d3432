internal import COpenGLES
import SheenSupport

/// One image of a texture, at an attachment point.
struct FramebufferImage: Hashable {
    var texture: TextureObject
    var level: Int
    var layer: Int
    var point: Int32

    /// The image at the front of `part`, at the point for `role` or else the one that suits its format.
    init(_ texture: TextureObject, _ part: TexturePart, role: RenderTarget.Attachment.Role? = nil) {
        (self.texture, level, layer) = (texture, part.level, part.origin.z)
        let layout = texture.shape.layout
        switch role {
        case .color(let index): point = GL_COLOR_ATTACHMENT0 + Int32(index)
        case .depth: point = GL_DEPTH_ATTACHMENT
        case .stencil: point = GL_STENCIL_ATTACHMENT
        case nil where layout.isColor: point = GL_COLOR_ATTACHMENT0
        case nil where layout.kind == .depthStencil: point = GL_DEPTH_STENCIL_ATTACHMENT
        case nil: point = layout.hasDepth ? GL_DEPTH_ATTACHMENT : GL_STENCIL_ATTACHMENT
        }
    }

    static func == (a: Self, b: Self) -> Bool {
        a.texture === b.texture && (a.level, a.layer, a.point) == (b.level, b.layer, b.point)
    }

    func hash(into hasher: inout Hasher) { hasher.combine(texture.name) }

    fileprivate func attach() {
        let target = GL_DRAW_FRAMEBUFFER.gl
        if texture.target == GL_RENDERBUFFER {
            glFramebufferRenderbuffer(target, point.gl, GL_RENDERBUFFER.gl, texture.name)
        } else if texture.isLayered {
            glFramebufferTextureLayer(target, point.gl, texture.name, GLint(level), GLint(layer))
        } else {
            glFramebufferTexture2D(target, point.gl, texture.target(ofSlice: layer), texture.name, GLint(level))
        }
    }
}

extension GLContext {
    /// Kept until one of the textures is deleted. Making it changes the framebuffer that is drawn to.
    func framebuffer(_ images: [FramebufferImage]) throws -> GLuint {
        if let name = framebuffers[images] { return name }
        var name: GLuint = 0
        glGenFramebuffers(1, &name)
        state.draw(to: name)
        for image in images { image.attach() }
        let points = (0..<Int32(capabilities.colorAttachments)).map { index -> GLenum in
            images.contains { $0.point == GL_COLOR_ATTACHMENT0 + index }
                ? (GL_COLOR_ATTACHMENT0 + index).gl : GL_NONE.gl
        }
        glDrawBuffers(GLsizei((points.lastIndex { $0 != GL_NONE.gl } ?? 0) + 1), points)
        guard glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER.gl) == GL_FRAMEBUFFER_COMPLETE else {
            glDeleteFramebuffers(1, &name)
            state.forgetBindings()
            let formats = images.map { "\($0.texture.shape.pixelFormat)" }.joined(separator: " with ")
            throw SheenError("\(capabilities.renderer) cannot draw into or read from \(formats)")
        }
        framebuffers[images] = name
        return name
    }

    func beginReading(_ texture: TextureObject, _ part: TexturePart) throws {
        glBindFramebuffer(GL_READ_FRAMEBUFFER.gl, try framebuffer([FramebufferImage(texture, part)]))
    }

    /// Copies one image, resolving its samples and converting its format.
    func blit(_ source: TextureObject, _ from: TexturePart, to destination: TextureObject, _ to: TexturePart) throws {
        try beginReading(source, from)
        state.draw(to: try framebuffer([FramebufferImage(destination, to)]))
        state.allowAllWrites()
        let layout = source.shape.layout
        let mask =
            layout.isColor
            ? GL_COLOR_BUFFER_BIT
            : (layout.hasDepth ? GL_DEPTH_BUFFER_BIT : 0) | (layout.hasStencil ? GL_STENCIL_BUFFER_BIT : 0)
        let (width, height) = (GLint(from.size.width), GLint(from.size.height))
        let (x0, y0, x1, y1) = (GLint(from.origin.x), GLint(from.origin.y), GLint(to.origin.x), GLint(to.origin.y))
        glBlitFramebuffer(x0, y0, x0 + width, y0 + height, x1, y1, x1 + width, y1 + height, mask.gl, GL_NEAREST.gl)
    }
}
