internal import COpenGLES

/// The buffer through which a ``ComputeForm``'s planner directs its shader and the rasteriser. Draws take turns at it.
final class DrawPlan {
    /// A vertex function's own storage buffers count down from the last point.
    static let storagePoint: Int = 0
    /// The last that every driver has. A program's own uniform blocks count up from 0.
    static let uniformPoint: Int = 23
    static let drawOffset: Int = 16
    /// The same draw, for ``RotatedIndices``.
    static let indexedDrawOffset: Int = 32
    /// Has room for more varyings than any driver allows.
    private static let size: Int = 4096

    /// What the planner is told: the viewport's origin and size, the edges of the pixels that may be drawn, and the
    /// first vertex and the count.
    static let inputDeclarations: String = """
        layout(location = 0) uniform vec4 sheen_viewport;
        layout(location = 1) uniform vec4 sheen_window;
        layout(location = 2) uniform ivec2 sheen_vertices;
        """

    /// The three indirect commands, the first with a tally in its spare word; the box's edges; and for the position and
    /// each varying, its value at the first vertex and its change for a pixel across and down.
    static func block(varyings: Int) -> String {
        """
        sheen_plan {
            uvec4 sheen_dispatch;
            uvec4 sheen_draw;
            uvec4 sheen_indexed_draw[2];
            ivec4 sheen_box;
            mat3x4 sheen_planes[\(varyings + 1)];
        }
        """
    }

    private let store: DataStore = DataStore()

    init() {
        store.allocate(Self.size)
        store.write([UInt8](repeating: 0, count: Self.size), count: Self.size, at: 0)
        // Nothing else is ever bound to these two.
        glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER.gl, store.name)
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER.gl, store.name)
    }

    /// How many draws the shaders have taken from the rasteriser. It waits for the GPU.
    var tally: Int {
        guard let word = glMapBufferRange(GL_DISPATCH_INDIRECT_BUFFER.gl, 12, 4, GL_MAP_READ_BIT.gl) else { return 0 }
        defer { glUnmapBuffer(GL_DISPATCH_INDIRECT_BUFFER.gl) }
        return Int(word.load(as: UInt32.self))
    }

    /// Runs both kernels. The caller then issues the indirect draw at ``drawOffset``.
    func run(_ form: ComputeForm, for draw: Draw, _ call: DrawCall, in target: RenderTarget, _ context: GLContext)
        throws
    {
        guard let surface = target.color(0) else { return }
        let whole = GLState.BufferRange(name: store.name, offset: 0, length: Self.size)
        let (viewport, window) = (draw.raster.viewport.pixels, draw.raster.window)
        var binder = ArgumentBinder(context: context, target: target, call: call)
        try binder.bind(form.planner, draw.vertexArguments)
        context.state.bind(whole, asStorage: true, at: Self.storagePoint)
        glUniform4f(0, Float(viewport.x), Float(viewport.y), Float(viewport.width), Float(viewport.height))
        glUniform4f(
            1, Float(window.x), Float(window.y), Float(window.x + window.width), Float(window.y + window.height))
        glUniform2i(2, GLint(call.first), GLint(call.count))
        glDispatchCompute(1, 1, 1)
        glMemoryBarrier((GL_COMMAND_BARRIER_BIT | GL_UNIFORM_BARRIER_BIT).gl)

        try binder.bind(form.shader, draw.fragmentArguments)
        context.state.bind(whole, asStorage: false, at: Self.uniformPoint)
        let texture = try context.object(for: surface.texture)
        for (unit, access) in [(ComputeForm.writtenImage, GL_WRITE_ONLY), (ComputeForm.readImage, GL_READ_ONLY)] {
            glBindImageTexture(
                GLuint(unit), texture.name, GLint(surface.part.level), false.gl, 0, access.gl,
                texture.shape.layout.internalFormat.gl)
        }
        glDispatchComputeIndirect(0)
        glMemoryBarrier(GL_ALL_BARRIER_BITS)
    }
}
