internal import COpenGLES
import MetalCompiler

/// A linked program, and where each stage's resources are bound.
final class ProgramObject {
    final class Stage {
        /// For each buffer, its binding point or texture unit.
        var bufferPoints: [Int] = []
        var textureUnits: [Int] = []
        var systemLocations: [GLint] = []
        /// What each system value was last set to.
        var systemValues: [SIMD3<UInt32>?] = []
        /// By position in the shader's buffers, copies of bytes that cannot be bound where they lie.
        var relocations: [Int: DataStore] = [:]
        var bufferTextures: [Int: (texture: TextureObject, contents: [Int])] = [:]
    }

    let name: GLuint
    private(set) var stages: [Stage] = []

    /// Numbers the resources of a linked program that is in use.
    init(name: GLuint, shaders: [TranslatedShader]) {
        self.name = name
        var (units, blocks) = (0, 0)
        func nextUnit(for uniform: String) -> Int {
            glUniform1i(glGetUniformLocation(name, uniform), GLint(units))
            units += 1
            return units - 1
        }
        for shader in shaders {
            let stage = Stage()
            for buffer in shader.buffers {
                switch buffer.storage {
                case .texture: stage.bufferPoints.append(nextUnit(for: buffer.name))
                case .storageBuffer: stage.bufferPoints.append(buffer.binding ?? 0)
                case .uniformBlock:
                    let block = glGetUniformBlockIndex(name, buffer.name)
                    if block != GL_INVALID_INDEX { glUniformBlockBinding(name, block, GLuint(blocks)) }
                    stage.bufferPoints.append(blocks)
                    blocks += 1
                }
            }
            stage.textureUnits = shader.textures.map { nextUnit(for: $0.name) }
            stage.systemLocations = shader.systemValues.map { glGetUniformLocation(name, $0.name) }
            stage.systemValues = shader.systemValues.map { _ in nil }
            stages.append(stage)
        }
    }
}

extension GLContext {
    func object(for program: Program) throws -> ProgramObject {
        if let object = programs[program.id] { return object }
        let name = try link(program.stages)
        state.use(program: name)
        let object = ProgramObject(name: name, shaders: program.stages.map(\.shader))
        programs[program.id] = object
        return object
    }

    func deleteProgram(_ id: Int) {
        guard let object = programs.removeValue(forKey: id) else { return }
        for stage in object.stages {
            for store in stage.relocations.values { store.delete() }
            for held in stage.bufferTextures.values { delete(held.texture) }
        }
        glDeleteProgram(object.name)
        state.forgetBindings()
    }

    func validate(_ stage: ProgramStage) throws { glDeleteShader(try compile(stage)) }

    private func link(_ stages: [ProgramStage]) throws -> GLuint {
        let program = glCreateProgram()
        do {
            func attach(_ shader: GLuint) {
                glAttachShader(program, shader)
                glDeleteShader(shader)
            }
            for stage in stages { attach(try compile(stage)) }
            if stages.count == 1, stages[0].type == .vertex {
                let version = stages[0].shader.glsl.prefix { $0 != "\n" }
                attach(try compile("\(version)\nvoid main() {}\n", as: GL_FRAGMENT_SHADER, for: stages[0].function))
            }
            glLinkProgram(program)
            var status: GLint = 0
            glGetProgramiv(program, GL_LINK_STATUS.gl, &status)
            guard status == GL_TRUE else {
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
