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
}
