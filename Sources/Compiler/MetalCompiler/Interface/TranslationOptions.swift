/// What Metal decides at draw time and GLSL needs at compile time. Each distinct value gives a shader variant.
package struct TranslationOptions: Hashable, Sendable {
    package enum Version: Int, Sendable {
        /// Also runs in WebGL 2.
        case es300 = 300
        case es310 = 310
    }

    /// Both stages of a program must use one version. Kernels always use ES 3.1.
    package var version: Version = .es300
    /// By buffer index. One that is not listed is a storage buffer if the shader writes it, and otherwise a
    /// uniform block: as large as its type for a reference, and 16 KiB for a pointer.
    package var buffers: [Int: BufferStorage] = [:]
    /// Both stages of a program share the storage buffers' binding points, so a vertex shader counts down from this.
    package var lastStorageBinding: Int = 7
    /// By sampler index, the bound samplers that need emulation.
    package var samplers: [Int: SamplerDescription] = [:]
    /// Whether the host's samplers supply a border of transparent black, so that the shader need not.
    package var hostSuppliesZeroBorders: Bool = false
    /// Whether the driver's sine is slower than a polynomial, which a stitchable function then takes.
    package var prefersQuickSines: Bool = false
    /// Whether a shader whose loops may be cut short gets a ``LoopReport``, which takes a storage buffer.
    package var reportsLoops: Bool = false
    /// Whether loops that may be endless are cut short. Otherwise that is left to the driver's watchdog.
    package var budgetsLoops: Bool = true
    package var driverLoopCap: LoopReport.DriverCap = .absent
    /// Whether the first colour's alpha decides which samples a fragment covers.
    package var alphaGivesCoverage: Bool = false
    /// By texture index, the GLSL format qualifier of each written texture. The default is `rgba8`, `rgba8i` or
    /// `rgba8ui`.
    package var imageFormats: [Int: String] = [:]
    /// The indices at which no texture is bound. Such a texture has no size, reads as zero and takes no writes.
    package var nullTextures: Set<Int> = []
    /// What the argument buffers hold.
    package var residents: [Resident] = []
    /// Whether the driver has an `fma` that rounds once.
    package var hasFusedMultiplyAdd: Bool = false
    /// Whether the driver must not see that a `float` was a `half`. NVIDIA's would clamp it in 16 bits, and store those.
    package var hidesUnpackedHalves: Bool = false
    /// Whether the driver has `GL_EXT_texture_shadow_lod`.
    package var comparesAtLevels: Bool = false
    /// By constant index, the value's scalars.
    package var functionConstants: [Int: [Double]] = [:]
    /// For a vertex function, the keys of the varyings that the fragment function declares flat.
    package var flatVaryings: Set<String> = []
    /// For a fragment function, the keys of varyings to interpolate although it declares them flat.
    package var smoothVaryings: Set<String> = []
    /// For both stages, by key, the varyings that are not taken at the centre with perspective.
    package var interpolations: [String: Interpolation] = [:]
    /// Whether a fragment function runs once for each sample, which needs `GL_OES_sample_variables`.
    package var shadesEachSample: Bool = false
    /// For a vertex function, whether OpenGL's viewport is not quite Metal's, so that positions have to make up for it.
    package var correctsViewport: Bool = false
    /// For a vertex function, whether the viewport has a negative width or height, which OpenGL ES does not take.
    package var mirrorsX: Bool = false, mirrorsY: Bool = false
    /// Whether the host clips depth to 0...1, as Metal does. Mapping it to -1...1 costs small depths their digits.
    package var clipsDepthFromZero: Bool = false
    /// Whether a fragment shader can read its own pixel of an attachment. Otherwise it reads a copy.
    package var hasFramebufferFetch: Bool = false
    /// For a vertex function whose triangles are drawn as lines.
    package var outline: Outline?
    /// Makes a vertex or fragment function a ``Subroutine``.
    package var isSubroutine: Bool = false
    package var threadgroupSize: SIMD3<Int> = SIMD3(8, 8, 1)
    /// The size of OpenGL's groups, if it is not the one that the kernel is told of.
    package var localSize: SIMD3<Int>?
    /// By threadgroup index, a length in bytes.
    package var threadgroupMemory: [Int: Int] = [:]

    package init() {}
}

/// How a buffer's raw bytes reach the shader.
package enum BufferStorage: Hashable, Sendable {
    /// A std140 block of `uvec4[vectorCount]`.
    case uniformBlock(vectorCount: Int)
    /// An RGBA32UI texture, ``textureWidth`` texels wide and filled row by row.
    case texture
    /// A std430 block of `uint[]`. It needs ES 3.1.
    case storageBuffer

    package static let textureWidth: Int = 2048
}
