import COpenGLES
import Metal

/// Draws with one OpenGL call for each frame, in a context of its own whose state is set once.
struct BareDrawing: Contestant {
    let context: OpenGLContext
    private let isKernel: Bool
    private let width: GLsizei, height: GLsizei

    /// Sets up all but the program.
    init(size: MTLSize, isKernel: Bool, layerWrap: GLint, renderer: String) throws {
        context = try OpenGLContext(renderer: renderer)
        (self.isKernel, width, height) = (isKernel, GLsizei(size.width), GLsizei(size.height))
        let (plane, target) = (GLenum(GL_TEXTURE_2D), context.makeTexture(width: width, height: height))
        var framebuffer: GLuint = 0
        glGenFramebuffers(1, &framebuffer)
        glBindFramebuffer(GLenum(GL_FRAMEBUFFER), framebuffer)
        glFramebufferTexture2D(GLenum(GL_FRAMEBUFFER), GLenum(GL_COLOR_ATTACHMENT0), plane, target, 0)
        glBindImageTexture(0, target, 0, 0, 0, GLenum(GL_WRITE_ONLY), GLenum(GL_RGBA8))
        glViewport(0, 0, width, height)
        glDisable(GLenum(GL_DITHER))

        _ = context.makeTexture(width: width, height: height)
        let pixels = Scene.layer(width: size.width, height: size.height)
        glTexSubImage2D(plane, 0, 0, 0, width, height, GLenum(GL_RGBA), GLenum(GL_UNSIGNED_BYTE), pixels)
        glTexParameteri(plane, GLenum(GL_TEXTURE_MIN_FILTER), GL_LINEAR)
        for axis in [GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T] { glTexParameteri(plane, GLenum(axis), layerWrap) }
    }

    func draw(frames: Int) throws {
        context.makeCurrent()
        for _ in 0..<frames {
            if isKernel {
                glDispatchCompute(GLuint(width / 8), GLuint(height / 8), 1)
                glMemoryBarrier(GL_ALL_BARRIER_BITS)
            } else {
                glDrawArrays(GLenum(GL_TRIANGLE_STRIP), 0, 4)
            }
            // Without this a driver may skip a frame that the next one covers.
            glFlush()
        }
        glFinish()
        try context.check("a frame")
    }

    func picture() -> [UInt8] {
        context.makeCurrent()
        var bytes = [UInt8](repeating: 0, count: Int(width * height) * 4)
        glReadPixels(0, 0, width, height, GLenum(GL_RGBA), GLenum(GL_UNSIGNED_BYTE), &bytes)
        return bytes
    }
}
