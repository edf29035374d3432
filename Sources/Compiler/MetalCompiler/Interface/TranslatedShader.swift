/// GLSL ES for one entry point, and what the host must bind. Only resources that the code uses are listed.
///
/// A vertex shader negates y, and maps z from 0...1 to -1...1 if the host needs that. So row 0 of every render target
/// is its top row, as in Metal; the host reverses the winding, and flips the picture once, when it presents. Names
/// are distinct between the vertex and the fragment stage.
package struct TranslatedShader: Sendable {
    package struct Buffer: Hashable, Sendable {
        package var index: Int
        /// The name of the block, or of the sampler uniform for ``BufferStorage/texture``.
        package var name: String
        package var storage: BufferStorage
        /// The `binding` of a storage buffer, which OpenGL ES fixes in the source.
        package var binding: Int?
        package var isWritten: Bool = false
        /// Whether a read may lie past the end of a uniform block.
        package var mayOverrun: Bool = false
    }

    /// A GLSL sampler uniform: one pair of a texture and the sampler that it is used with.
    package struct SampledTexture: Hashable, Sendable {
        package enum Source: Hashable, Sendable {
            case texture(index: Int)
            /// A copy, made before each primitive, of a colour attachment that the shader reads.
            case colorAttachment(Int)
        }

        package enum Sampler: Hashable, Sendable {
            /// Only texels and sizes are read, at any level.
            case none
            case argument(index: Int)
            case constant(SamplerDescription)
        }

        package var name: String
        package var source: Source
        /// One-dimensional shapes are two-dimensional textures of height 1.
        package var type: TextureType
        package var sampler: Sampler
        package var comparesDepth: Bool
    }

    /// A GLSL image uniform.
    package struct Image: Hashable, Sendable {
        package enum Access: Sendable {
            case read, write, readWrite
        }

        package var textureIndex: Int
        package var binding: Int
        package var format: String
        package var access: Access
    }

    /// A plain uniform for something that Metal knows and GLSL does not.
    package struct SystemValue: Hashable, Sendable {
        package enum Meaning: Hashable, Sendable {
            /// `uint`: the bytes bound at a buffer index, to which reads and writes are clamped.
            case bufferLength(index: Int)
            /// `uint`: a texture's count of mipmap levels.
            case levelCount(textureIndex: Int)
            /// `uint`
            case baseVertex, baseInstance
            /// `uint`: the instance with which one OpenGL draw begins.
            case firstInstance
            /// `uvec4`: the bits of a scale and an offset for x and y in OpenGL's clip space.
            case viewportCorrection
            /// `uvec3`: the threads in the grid. Those beyond it do nothing.
            case gridSize
            /// `uvec3`: the threadgroups in the grid, and the first thread of the part that one OpenGL dispatch runs.
            case threadgroupCount, firstThread
        }

        package var name: String
        package var meaning: Meaning
    }

    package var glsl: String
    /// The geometry shader that has to follow a vertex shader with an ``Outline``.
    package var geometryGLSL: String?
    /// The version asked for, or ES 3.1 if the shader writes buffers or textures. The other stage must then follow.
    package var version: TranslationOptions.Version = .es300
    package var buffers: [Buffer] = []
    package var textures: [SampledTexture] = []
    package var images: [Image] = []
    package var systemValues: [SystemValue] = []
    /// The `binding` of the shader's ``LoopReport``, if it has one.
    package var loopReportBinding: Int?
    /// Whether a driver's cap on loops would call for another translation.
    package var hasBudgetedLoops: Bool = false
    /// Whether the threads of a group wait for each other or share memory.
    package var isCooperative: Bool = false
    /// The bytes of its `threadgroup` variables in Metal.
    package var staticThreadgroupBytes: Int = 0
    /// The least that all its shared memory takes in GLSL, where no scalar is smaller than a word.
    package var sharedBytes: Int = 0
    /// What a fragment function reads as a ``Subroutine``.
    package var varyings: [Subroutine.Varying] = []
}
