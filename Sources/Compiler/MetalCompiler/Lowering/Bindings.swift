/// One buffer argument. It is declared when it is first read or written.
struct BufferBinding {
    let index: Int
    let storage: BufferStorage
    let name: String
}

/// Declares the uniforms that a shader uses, and lists them for the host.
final class Bindings {
    typealias SampledTexture = TranslatedShader.SampledTexture

    /// Both stages of a program share the image units, so a vertex shader counts down from this one.
    private static let lastImageUnit: Int = 7

    var shader: TranslatedShader = TranslatedShader(glsl: "")
    var writtenBuffers: Set<Int> = []
    var overrunBuffers: Set<Int> = []
    /// Whether threads wait for each other, and so may expect to see each other's writes.
    var synchronizes: Bool = false
    private let module: Module
    private let options: TranslationOptions
    private let isVertex: Bool
    private let prefix: String
    private var buffers: [Int: BufferBinding] = [:]
    /// Textures of which only the size is asked, which any of their uniforms can give.
    private var measured: [(slot: Slot, index: Int, type: TextureType)] = []

    init(module: Module, options: TranslationOptions, stage: EntryPoint.Stage) {
        self.module = module
        self.options = options
        isVertex = stage == .vertex
        prefix = isVertex ? "sheen_vertex_" : "sheen_"
        shader.version = stage == .kernel || options.isSubroutine ? .es310 : options.version
    }

    /// Buffers that turned out to be written, and so have to be storage buffers in another attempt.
    var misjudgedBuffers: Set<Int> { writtenBuffers.filter { buffers[$0]?.storage != .storageBuffer } }

    private func binding(_ count: Int, last: Int) -> Int {
        shader.version = .es310
        return isVertex ? max(last - count, 0) : count
    }

    func systemValue(_ meaning: TranslatedShader.SystemValue.Meaning, _ hint: String, _ type: ValueType = .uint) -> Code
    {
        let name = prefix + hint
        if !shader.systemValues.contains(where: { $0.meaning == meaning }) {
            shader.systemValues.append(.init(name: name, meaning: meaning))
            module.interface.append("uniform \(module.declaration(of: name, type));")
        }
        return .global(name, type)
    }

    // MARK: Buffers

    func buffer(_ index: Int, defaultBytes: Int) -> BufferBinding {
        // Function constants let several parameters share an index.
        if let known = buffers[index] { return known }
        var storage = options.buffers[index] ?? .uniformBlock(vectorCount: (defaultBytes + 15) / 16)
        if case .uniformBlock(let count) = storage { storage = .uniformBlock(vectorCount: max(count, 1)) }
        let buffer = BufferBinding(index: index, storage: storage, name: "\(prefix)buffer\(index)")
        buffers[index] = buffer
        return buffer
    }

    /// Declares the buffer, and functions that read a word or a vector of it without going past its end.
    func use(_ buffer: BufferBinding) {
        guard !shader.buffers.contains(where: { $0.index == buffer.index }) else { return }
        let name = buffer.name
        var entry = TranslatedShader.Buffer(index: buffer.index, name: name + "_block", storage: buffer.storage)
        switch buffer.storage {
        case .uniformBlock(let count):
            module.interface.append("layout(std140) uniform \(entry.name) { uvec4 \(name)[\(count)]; };")
        case .texture:
            entry.name = name
            module.interface.append("uniform highp usampler2D \(name);")
            let width = BufferStorage.textureWidth
            module.addHelper(
                "uvec4 \(name)_vector(uint index)",
                """
                int i = int(min(index, (max(\(length(of: buffer)), 1u) - 1u) >> 4));
                return texelFetch(\(name), ivec2(i & \(width - 1), i >> \(width.trailingZeroBitCount)), 0);
                """)
        case .storageBuffer:
            entry.binding = binding(shader.buffers.count { $0.binding != nil }, last: options.lastStorageBinding)
            module.addHelper(
                "uint \(name)_index(uint index)", "return min(index, (max(\(length(of: buffer)), 1u) - 1u) >> 2);")
        }
        shader.buffers.append(entry)
    }

    func length(of buffer: BufferBinding) -> String {
        systemValue(.bufferLength(index: buffer.index), "length\(buffer.index)").slot?.name ?? ""
    }

    /// Declares the ``LoopReport``, after all other buffers, and returns its two words.
    func loopReport() -> (cause: Code, two: Code) {
        let point: Int = binding(shader.buffers.count { $0.binding != nil }, last: options.lastStorageBinding)
        let (cause, two) = (prefix + "loop_cause", prefix + "two")
        shader.loopReportBinding = point
        module.interface.append(
            "layout(std430, binding = \(point)) buffer \(prefix)loop_report { uint \(cause); uint \(two); };")
        return (.global(cause, .uint, isImmutable: false), .global(two, .uint))
    }

    // MARK: Textures

    func sampled(
        _ source: SampledTexture.Source, _ type: TextureType, sampler: SampledTexture.Sampler,
        comparesDepth: Bool = false
    ) -> Code {
        let known = shader.textures.first {
            $0.source == source && $0.sampler == sampler && $0.comparesDepth == comparesDepth
        }
        let name = known?.name ?? "\(prefix)texture\(shader.textures.count)"
        if known == nil {
            if type.shape == .planeMultisample { shader.version = .es310 }
            shader.textures.append(
                SampledTexture(name: name, source: source, type: type, sampler: sampler, comparesDepth: comparesDepth))
            module.interface.append(
                "uniform highp \(type.glslName("sampler"))\(comparesDepth ? "Shadow" : "") \(name);")
        }
        return .global(name, .texture(type))
    }

    func measuredTexture(_ index: Int, _ type: TextureType) -> Code {
        let slot = Slot("texture", .texture(type))
        measured.append((slot, index, type))
        return slot.code
    }

    private func imageFormat(_ index: Int, _ type: TextureType) -> String {
        options.imageFormats[index]
            ?? (type.component.isFloating ? "rgba8" : type.component.isUnsigned ? "rgba8ui" : "rgba8i")
    }

    /// OpenGL ES lets one variable both read and write only an image of one 32-bit channel. Any other `read_write`
    /// texture is bound twice.
    func image(_ index: Int, _ type: TextureType, forReading: Bool = false) -> Code {
        let format: String = imageFormat(index, type)
        let isShared: Bool = type.access == .readWrite
        let access: TranslatedShader.Image.Access =
            isShared && format.hasPrefix("r32") ? .readWrite : forReading ? .read : .write
        let name = "\(prefix)image\(index)" + (access == .read ? "_read" : "")
        if !shader.images.contains(where: { $0.textureIndex == index && $0.access == access }) {
            let unit: Int = binding(shader.images.count, last: Self.lastImageUnit)
            shader.images.append(
                TranslatedShader.Image(textureIndex: index, binding: unit, format: format, access: access))
            let qualifiers: String =
                switch access {
                case .readWrite: "coherent"
                case .read: "coherent volatile readonly"
                case .write: isShared ? "coherent writeonly" : "writeonly"
                }
            module.interface.append(
                "layout(\(format), binding = \(unit)) \(qualifiers) uniform highp \(type.glslName("image")) \(name);")
        }
        return .global(name, .texture(type))
    }

    func finish() -> TranslatedShader {
        for (position, entry) in shader.buffers.enumerated() {
            shader.buffers[position].isWritten = writtenBuffers.contains(entry.index)
            shader.buffers[position].mayOverrun = overrunBuffers.contains(entry.index)
            guard let point = entry.binding, let name = buffers[entry.index]?.name else { continue }
            let qualifier = !writtenBuffers.contains(entry.index) ? "readonly " : synchronizes ? "coherent " : ""
            module.interface.append(
                "layout(std430, binding = \(point)) \(qualifier)buffer \(entry.name) { uint \(name)[]; };")
        }
        for (slot, index, type) in measured {
            slot.name =
                shader.textures.first { $0.source == .texture(index: index) }?.name
                ?? sampled(.texture(index: index), type, sampler: .none).slot?.name
        }
        shader.isCooperative = synchronizes || module.globals.contains { $0.qualifier == "shared" }
        shader.glsl = Printer.print(module, version: shader.version)
        return shader
    }
}

extension TextureType {
    fileprivate func glslName(_ noun: String) -> String {
        let letter = component.isFloating ? "" : component.isUnsigned ? "u" : "i"
        let form = isCube ? "Cube" : shape == .volume ? "3D" : shape == .planeMultisample ? "2DMS" : "2D"
        return letter + noun + form + (isArray ? "Array" : "")
    }
}
