import COpenGLES
import Metal

extension BareDrawing {
    /// Mesa would move the read of a plain uniform into each loop that uses it, which costs llvmpipe a tenth.
    private static let uniforms: String = """
        uniform uvec4 arguments;
        uniform float opacity;
        uniform highp sampler2D layer;

        """

    private static let vertexShader: String = """
        out vec2 position;
        void main() {
            vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
            position = corner * uintBitsToFloat(arguments.xy);
            gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
        }
        """

    private static let fragmentMain: String = """

        in vec2 position;
        out vec4 color;
        void main() {
            vec4 given = uintBitsToFloat(arguments);
            color = shade(position, given.xy, given.z, given.w) * opacity;
        }
        """

    private static let kernelMain: String = """

        layout(local_size_x = 8, local_size_y = 8) in;
        layout(rgba8, binding = 0) writeonly uniform highp image2D target;
        void main() {
            ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
            vec4 given = uintBitsToFloat(arguments);
            imageStore(target, pixel, shade(vec2(pixel) + 0.5, given.xy, given.z, given.w) * opacity);
        }
        """

    /// A scene's GLSL. A kernel's `size` has to be whole groups of 8x8.
    init(handWritten scene: Scene, size: MTLSize, asKernel: Bool, on device: any MTLDevice) throws {
        try self.init(size: size, isKernel: asKernel, layerWrap: GL_CLAMP_TO_BORDER, renderer: device.name)
        let shade = Self.uniforms + scene.glsl
        let sources =
            asKernel
            ? [GL_COMPUTE_SHADER: shade + Self.kernelMain]
            : [GL_VERTEX_SHADER: Self.uniforms + Self.vertexShader, GL_FRAGMENT_SHADER: shade + Self.fragmentMain]
        let program = try context.use(
            sources.mapValues { "#version 310 es\nprecision highp float;\nprecision highp int;\n" + $0 })
        let arguments = [Float(size.width), Float(size.height), Scene.time, Scene.detail]
        glUniform4uiv(glGetUniformLocation(program, "arguments"), 1, arguments.map(\.bitPattern))
        glUniform1f(glGetUniformLocation(program, "opacity"), 1)
    }
}
