import COpenGLES
import Metal

/// Draws a scene's GLSL with the fewest OpenGL calls. All state is set once, so only the latest of these works.
struct HandWritten: Contestant {
    private static let uniforms: String = """
        uniform vec2 size;
        uniform float time, detail, opacity;
        uniform highp sampler2D layer;

        """

    private static let vertexShader: String = """
        out vec2 position;
        void main() {
            vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
            position = corner * size;
            gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
        }
        """

    private static let fragmentMain: String = """

        in vec2 position;
        out vec4 color;
        void main() { color = shade(position) * opacity; }
        """

    private static let kernelMain: String = """

        layout(local_size_x = 8, local_size_y = 8) in;
        layout(rgba8, binding = 0) writeonly uniform highp image2D target;
        void main() {
            ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
            imageStore(target, pixel, shade(vec2(pixel) + 0.5) * opacity);
        }
        """

    private let context: OpenGLContext
    private let isKernel: Bool
    private let width: GLsizei, height: GLsizei

    /// A kernel's `size` has to be whole groups of 8x8.
    init(_ scene: Scene, size: MTLSize, asKernel isKernel: Bool, in context: OpenGLContext) throws {
        (self.context, self.isKernel, width, height) = (context, isKernel, GLsizei(size.width), GLsizei(size.height))
        let shade = Self.uniforms + scene.glsl
        let program = try context.use(
            isKernel
                ? [GL_COMPUTE_SHADER: shade + Self.kernelMain]
                : [GL_VERTEX_SHADER: Self.uniforms + Self.vertexShader, GL_FRAGMENT_SHADER: shade + Self.fragmentMain])
        glUniform2f(glGetUniformLocation(program, "size"), Float(width), Float(height))
        for (name, value) in ["time": Scene.time, "detail": Scene.detail, "opacity": 1] {
            glUniform1f(glGetUniformLocation(program, name), value)
        }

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
        for axis in [GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T] { glTexParameteri(plane, GLenum(axis), GL_CLAMP_TO_BORDER) }
    }

    func draw(frames: Int) throws {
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
        try context.check("a hand-written frame")
    }

    func picture() -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: Int(width * height) * 4)
        glReadPixels(0, 0, width, height, GLenum(GL_RGBA), GLenum(GL_UNSIGNED_BYTE), &bytes)
        return bytes
    }
}
