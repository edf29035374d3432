internal import COpenGLES

/// The limits and features of the current context.
struct Capabilities: Sendable {
    let renderer: String
    /// The device with its driver's version.
    let driver: String = "\(text(GL_RENDERER)) \(text(GL_VERSION))"
    let isSoftware: Bool
    let hasES31: Bool, hasES32: Bool
    let extensions: Set<String>
    let textureSize: Int, volumeSize: Int, cubeSize: Int, layers: Int, samples: Int
    let colorAttachments: Int, vertexAttributes: Int, textureUnits: Int
    let uniformBlockSize: Int
    let uniformAlignment: Int
    /// Whether a uniform block may be bound to fewer bytes than it declares. llvmpipe checks each read against the
    /// range, and copies the whole range for each draw.
    let allowsShortBlocks: Bool
    /// Whether samplers, and not shaders, fade a texture into transparent black. That is free on a GPU, but takes
    /// llvmpipe off its fast path.
    let suppliesZeroBorders: Bool
    private(set) var storageAlignment: Int = 1
    private(set) var storageBufferSize: Int = 0
    private(set) var threadgroupSize: MTLSize = MTLSize()
    private(set) var threadgroups: MTLSize = MTLSize()
    private(set) var threadgroupThreads: Int = 0
    private(set) var threadgroupMemory: Int = 0
    private(set) var storageBindings: Int = 0
    private let stages: [MTLFunctionType: StageLimits]

    init(_ request: DeviceRequest) {
        let limits: DeviceLimits = request.limits
        let renderer = Self.text(GL_RENDERER)
        self.renderer = renderer
        isSoftware = ["llvmpipe", "softpipe", "SwiftShader"].contains { renderer.contains($0) }
        let version: Int = min(limits.version, Self.integer(GL_MAJOR_VERSION) * 10 + Self.integer(GL_MINOR_VERSION))
        (hasES31, hasES32) = (version >= 31, version >= 32)
        extensions = Set(Self.text(GL_EXTENSIONS).split(separator: " ").map(String.init).filter(limits.allows))
        textureSize = limits[GL_MAX_TEXTURE_SIZE]
        volumeSize = limits[GL_MAX_3D_TEXTURE_SIZE]
        cubeSize = limits[GL_MAX_CUBE_MAP_TEXTURE_SIZE]
        layers = limits[GL_MAX_ARRAY_TEXTURE_LAYERS]
        samples = limits[GL_MAX_SAMPLES]
        colorAttachments = min(8, limits[GL_MAX_DRAW_BUFFERS])
        vertexAttributes = limits[GL_MAX_VERTEX_ATTRIBS]
        textureUnits = limits[GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS]
        uniformBlockSize = min(1 << 16, limits[GL_MAX_UNIFORM_BLOCK_SIZE])
        uniformAlignment = max(limits == .driver ? 1 : 256, limits[GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT])
        allowsShortBlocks = isSoftware && limits == .driver
        suppliesZeroBorders = hasES32 && (!isSoftware || request.samplesLikeGPU)
        stages = Dictionary(
            uniqueKeysWithValues: [.vertex, .fragment, .kernel].map {
                ($0, StageLimits($0, hasES31: version >= 31, within: limits))
            })
        guard hasES31 else { return }
        storageAlignment = max(1, Self.integer(GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT))
        storageBufferSize = Self.integer(GL_MAX_SHADER_STORAGE_BLOCK_SIZE)
        (threadgroupSize, threadgroups) = (
            Self.size(GL_MAX_COMPUTE_WORK_GROUP_SIZE), Self.size(GL_MAX_COMPUTE_WORK_GROUP_COUNT)
        )
        threadgroupThreads = min(1024, limits[GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS])
        threadgroupSize = threadgroupSize.combined(
            with: MTLSizeMake(threadgroupThreads, threadgroupThreads, threadgroupThreads), by: min)
        threadgroupMemory = limits[GL_MAX_COMPUTE_SHARED_MEMORY_SIZE]
        storageBindings = Self.integer(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS)
    }

    var blendsEachAttachment: Bool { hasES32 || extensions.contains("GL_OES_draw_buffers_indexed") }
    var hasCubeArrays: Bool { hasES32 || extensions.contains("GL_OES_texture_cube_map_array") }
    var filtersFloats: Bool { extensions.contains("GL_OES_texture_float_linear") }
    /// llvmpipe has the function, but rounds twice.
    var hasFusedMultiplyAdd: Bool { !isSoftware && extensions.contains("GL_EXT_gpu_shader5") }
    var clampsDepthBias: Bool { extensions.contains("GL_EXT_polygon_offset_clamp") }
    var hasClipControl: Bool { extensions.contains("GL_EXT_clip_control") }

    /// An offset that suits every kind of buffer binding.
    var bindingAlignment: Int { max(16, uniformAlignment, storageAlignment) }

    /// A stitchable function runs as a fragment function.
    func limits(of stage: MTLFunctionType) -> StageLimits { stages[stage] ?? limits(of: .fragment) }

    /// Whether OpenGL ES 3.1 itself has the image format.
    static func isCore(imageFormat name: String) -> Bool {
        name.hasPrefix("r32") || name.hasPrefix("rgba") && name != "rgba16" && name != "rgba16_snorm"
    }

    func canWrite(imageFormat: String) -> Bool {
        Self.isCore(imageFormat: imageFormat) || extensions.contains("GL_NV_image_formats")
    }

    static func integer(_ name: Int32) -> Int {
        var value: GLint = 0
        glGetIntegerv(name.gl, &value)
        return Int(value)
    }

    static func text(_ name: Int32) -> String { glGetString(name.gl).map { String(cString: $0) } ?? "" }

    private static func size(_ name: Int32) -> MTLSize {
        func axis(_ index: GLuint) -> Int {
            var value: GLint = 0
            glGetIntegeri_v(name.gl, index, &value)
            return Int(value)
        }
        return MTLSizeMake(axis(0), axis(1), axis(2))
    }
}
