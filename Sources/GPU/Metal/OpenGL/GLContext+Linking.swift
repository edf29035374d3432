internal import COpenGLES
import MetalCompiler

extension GLContext {
    func validate(_ stage: ProgramStage) throws { glDeleteShader(try compile(stage)) }

    /// A program from the cache, or else from its source.
    func link(_ stages: [ProgramStage]) throws -> GLuint {
        let key = Array(
            stages.reduce(capabilities.driver) {
                "\($0)\0\(source(of: $1))\($1.shader.geometryGLSL ?? "")\0\($1.type.rawValue)"
            }.utf8)
        if let program = programCache.binary(for: key).flatMap(load) { return program }
        let program = try linkFromSource(stages)
        statistics.compiledPrograms += 1
        if let binary = binary(of: program) { programCache.store(binary, for: key) }
        return program
    }

    private func load(_ binary: ProgramCache.Binary) -> GLuint? {
        let program = glCreateProgram()
        glProgramBinary(program, binary.format, binary.bytes, GLsizei(binary.bytes.count))
        if glGetError() == GL_NO_ERROR, value(GL_LINK_STATUS, of: program) == GL_TRUE { return program }
        glDeleteProgram(program)
        return nil
    }

    private func binary(of program: GLuint) -> ProgramCache.Binary? {
        let length = value(GL_PROGRAM_BINARY_LENGTH, of: program)
        guard length > 0 else { return nil }
        var (format, bytes) = (GLenum(), [UInt8](repeating: 0, count: Int(length)))
        glGetProgramBinary(program, length, nil, &format, &bytes)
        return glGetError() == GL_NO_ERROR ? ProgramCache.Binary(format: format, bytes: bytes) : nil
    }

    private func value(_ name: Int32, of program: GLuint) -> GLint {
        var value: GLint = 0
        glGetProgramiv(program, name.gl, &value)
        return value
    }

    private func linkFromSource(_ stages: [ProgramStage]) throws -> GLuint {
        let program = glCreateProgram()
        do {
            func attach(_ shader: GLuint) {
                glAttachShader(program, shader)
                glDeleteShader(shader)
            }
            for stage in stages { attach(try compile(stage)) }
            if let geometry = stages[0].shader.geometryGLSL {
                attach(try compile(geometry, as: GL_GEOMETRY_SHADER, for: stages[0].function))
            }
            if stages.count == 1, stages[0].type == .vertex {
                let version = stages[0].shader.glsl.prefix { $0 != "\n" }
                attach(try compile("\(version)\nvoid main() {}\n", as: GL_FRAGMENT_SHADER, for: stages[0].function))
            }
            glProgramParameteri(program, GL_PROGRAM_BINARY_RETRIEVABLE_HINT.gl, GL_TRUE)
            glLinkProgram(program)
            guard value(GL_LINK_STATUS, of: program) == GL_TRUE else {
                throw rejection(of: stages.map(\.function), log: { glGetProgramInfoLog(program, $0, nil, $1) })
            }
            return program
        } catch {
            glDeleteProgram(program)
            throw error
        }
    }

    /// The GLSL, with the extension that the image formats chosen by this module may need.
    private func source(of stage: ProgramStage) -> String {
        var glsl = stage.shader.glsl
        let needsFormats = stage.shader.images.contains { !Capabilities.isCore(imageFormat: $0.format) }
        if needsFormats, let end = glsl.firstIndex(of: "\n") {
            glsl.insert(contentsOf: "\n#extension GL_NV_image_formats : require", at: end)
        }
        return glsl
    }

    private func compile(_ stage: ProgramStage) throws -> GLuint {
        let kind =
            stage.type == .vertex ? GL_VERTEX_SHADER : stage.type == .kernel ? GL_COMPUTE_SHADER : GL_FRAGMENT_SHADER
        return try compile(source(of: stage), as: kind, for: stage.function)
    }

    private func compile(_ source: String, as kind: Int32, for function: Function) throws -> GLuint {
        let shader = glCreateShader(kind.gl)
        source.withCString { text in glShaderSource(shader, 1, [text], nil) }
        glCompileShader(shader)
        var status: GLint = 0
        glGetShaderiv(shader, GL_COMPILE_STATUS.gl, &status)
        if status == GL_TRUE { return shader }
        defer { glDeleteShader(shader) }
        throw rejection(of: [function], log: { glGetShaderInfoLog(shader, $0, nil, $1) })
    }

    private func rejection(of functions: [Function], log: (GLsizei, UnsafeMutablePointer<GLchar>) -> Void)
        -> MTLLibraryError
    {
        var text = [GLchar](repeating: 0, count: 4096)
        log(GLsizei(text.count), &text)
        let complaint = String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
        let place = functions[functions.count - 1].entry.position
        let subject = functions.map(\.title).joined(separator: " with ")
        return MTLLibraryError(
            .internal,
            "\(place.file):\(place.line):\(place.column): error: \(capabilities.renderer) rejected the GLSL for \(subject). "
                + "This is a bug in Sheen; please report it with the shader. The driver said:\n"
                + complaint.trimmingCharacters(in: .whitespacesAndNewlines))
    }
}
