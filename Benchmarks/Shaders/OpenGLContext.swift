import COpenGLES
import SheenSupport

/// An OpenGL ES 3.2 context that owes nothing to Sheen's GPU layer.
final class OpenGLContext {
    private let display: EGLDisplay?
    private let context: EGLContext?

    /// Opens the device of that name, and becomes current.
    init(renderer: String) throws {
        var devices = [EGLDeviceEXT?](repeating: nil, count: 32)
        var count: EGLint = 0
        let list = unsafeBitCast(eglGetProcAddress("eglQueryDevicesEXT"), to: PFNEGLQUERYDEVICESEXTPROC?.self)
        _ = list?(32, &devices, &count)
        for device in devices.prefix(Int(count)) {
            let display = eglGetPlatformDisplay(EGLenum(EGL_PLATFORM_DEVICE_EXT), device, nil)
            guard eglInitialize(display, nil, nil) == EGL_TRUE else { continue }
            let version = [EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 2, EGL_NONE]
            let context = eglCreateContext(display, nil, nil, version)
            eglMakeCurrent(display, nil, nil, context)
            guard glGetString(GLenum(GL_RENDERER)).map(String.init(cString:)) == renderer else { continue }
            (self.display, self.context) = (display, context)
            return
        }
        throw SheenError("EGL has no OpenGL ES 3.2 device called \(renderer)")
    }

    deinit {
        eglMakeCurrent(display, nil, nil, nil)
        eglDestroyContext(display, context)
    }

    func makeCurrent() { eglMakeCurrent(display, nil, nil, context) }

    /// Links the sources, by their stages, and starts using the program.
    func use(_ sources: [Int32: String]) throws -> GLuint {
        let program = glCreateProgram()
        for (stage, source) in sources {
            let shader = glCreateShader(GLenum(stage))
            source.withCString { glShaderSource(shader, 1, [$0], nil) }
            glCompileShader(shader)
            glAttachShader(program, shader)
        }
        glLinkProgram(program)
        glUseProgram(program)
        try check("a program")
        return program
    }

    /// An RGBA8 texture, which is left bound.
    func makeTexture(width: GLsizei, height: GLsizei) -> GLuint {
        var name: GLuint = 0
        glGenTextures(1, &name)
        glBindTexture(GLenum(GL_TEXTURE_2D), name)
        glTexStorage2D(GLenum(GL_TEXTURE_2D), 1, GLenum(GL_RGBA8), width, height)
        return name
    }

    func check(_ subject: String) throws {
        guard glGetError() == GL_NO_ERROR else { throw SheenError("the driver refused \(subject)") }
    }
}
