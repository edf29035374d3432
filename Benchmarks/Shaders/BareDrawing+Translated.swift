import COpenGLES
import Metal
import MetalCompiler
import ShaderSources
import SheenSupport

extension BareDrawing {
    /// The GLSL that the compiler makes of a scene's Metal function for that device.
    init(translated scene: Scene, size: MTLSize, on device: any MTLDevice) throws {
        var options = TranslationOptions()
        (options.version, options.hostSuppliesZeroBorders) = (.es310, !device.isSoftware)
        func translate(_ source: String) throws -> (entry: EntryPoint, shader: TranslatedShader) {
            let library = CompiledLibrary(ShaderSourceSet(text: source))
            guard let entry = library.entryPoints.first else { throw SheenError("the \(scene.name) has no function") }
            return (entry, try library.translate(entry, options: options))
        }
        let fragment = try translate(Scene.metalPrelude + scene.metal)
        let vertex = try translate(CoveringVertexStage(for: fragment.entry).source)

        let wrap = options.hostSuppliesZeroBorders ? GL_CLAMP_TO_BORDER : GL_CLAMP_TO_EDGE
        try self.init(size: size, isKernel: false, layerWrap: wrap, renderer: device.name)
        let program = try context.use([GL_VERTEX_SHADER: vertex.shader.glsl, GL_FRAGMENT_SHADER: fragment.shader.glsl])
        let blocks =
            vertex.shader.buffers.map { ($0.name, Scene.vertexBuffer(size)) }
            + fragment.shader.buffers.map { ($0.name, Scene.fragmentBuffers(size)[$0.index] ?? []) }
        for (point, (name, values)) in zip(GLuint(0)..., blocks) {
            var buffer: GLuint = 0
            glGenBuffers(1, &buffer)
            glBindBufferBase(GLenum(GL_UNIFORM_BUFFER), point, buffer)
            glBufferData(GLenum(GL_UNIFORM_BUFFER), values.count * 4, values, GLenum(GL_STATIC_DRAW))
            glUniformBlockBinding(program, glGetUniformBlockIndex(program, name), point)
        }
    }
}
