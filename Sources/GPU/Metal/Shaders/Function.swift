import MetalCompiler
import SheenSupport
import Synchronization

final class Function: MTLFunction, DeviceObject {
    let identity: Identity
    let library: Library
    let entry: EntryPoint
    let signature: Signature
    /// The keys of flat varyings that are interpolated all the same.
    let smoothVaryings: Set<String>
    private let constants: [Int: [Double]]
    private let knownUsage: Mutex<Usage?> = Mutex(nil)

    init(_ entry: EntryPoint, in library: Library, constants: [Int: [Double]], smoothVaryings: Set<String> = []) {
        self.smoothVaryings = smoothVaryings
        (self.entry, self.library, self.constants) = (entry, library, constants)
        (signature, identity) = (Signature(entry), Identity(library.owner))
    }

    var name: String { entry.name }

    var functionType: MTLFunctionType {
        switch entry.stage {
        case .vertex: .vertex
        case .fragment: .fragment
        case .kernel: .kernel
        case .stitchable, .unsupported: .visible
        }
    }

    /// The function as error messages name it.
    var title: String { "\(functionType == .visible ? "stitchable" : "\(functionType)") function '\(name)'" }

    func makeArgumentEncoder(bufferIndex: Int) -> any MTLArgumentEncoder {
        let layout: ArgumentLayout? = signature.argumentBuffers.first { $0.index == bufferIndex }?.layout
        if layout == nil { Log.warnOnce("\(title) has no argument buffer at buffer(\(bufferIndex))") }
        return ArgumentEncoder(layout ?? ArgumentLayout(size: 0, alignment: 1), device: owner)
    }

    /// The function of the same name in what its library's files now say.
    func reloaded() throws -> Function {
        let latest: Library = try library.reloaded()
        guard latest !== library else { return self }
        return Function(try latest.entry(named: name), in: latest, constants: constants, smoothVaryings: smoothVaryings)
    }

    func interpolating(_ keys: Set<String>) -> Function {
        Function(entry, in: library, constants: constants, smoothVaryings: keys)
    }

    /// Throws the function's errors. The translation is kept for the pipeline that is likely to follow.
    func checked() throws -> Function {
        _ = try stage(Variant())
        return self
    }

    func stage(_ variant: Variant, flatVaryings: Set<String> = [], asSubroutine: Bool = false) throws -> ProgramStage {
        let limits = owner.capabilities
        var options = TranslationOptions()
        options.version = limits.hasES31 ? .es310 : .es300
        (options.samplers, options.imageFormats) = (variant.samplers, variant.imageFormats)
        options.nullTextures = variant.nullTextures
        options.residents = variant.residents
        options.hasFusedMultiplyAdd = limits.hasFusedMultiplyAdd
        (options.mirrorsX, options.mirrorsY) = (variant.mirrorsX, variant.mirrorsY)
        options.clipsDepthFromZero = limits.hasClipControl && !asSubroutine
        options.hasFramebufferFetch = limits.extensions.contains("GL_EXT_shader_framebuffer_fetch") && !asSubroutine
        options.correctsViewport = variant.correctsViewport
        options.interpolations = variant.interpolations
        options.shadesEachSample = variant.shadesEachSample
        options.comparesAtLevels = limits.extensions.contains("GL_EXT_texture_shadow_lod")
        options.hidesUnpackedHalves = !limits.isSoftware
        options.outline = variant.outline
        options.localSize = variant.localSize
        options.hostSuppliesZeroBorders = limits.suppliesZeroBorders
        options.prefersQuickSines = limits.isSoftware
        (options.functionConstants, options.isSubroutine) = (constants, asSubroutine)
        (options.flatVaryings, options.smoothVaryings) = (flatVaryings, smoothVaryings)
        (options.threadgroupSize, options.threadgroupMemory) = (variant.threadgroupSize, variant.threadgroupMemory)
        options.reportsLoops = limits.limits(of: functionType).storageBuffers > 0
        // A loop must not be cut short in silence. A GPU's watchdog ends an endless one, and the reset is reported.
        options.budgetsLoops = options.reportsLoops || limits.isSoftware
        options.driverLoopCap = limits.isSoftware ? .lifted : .absent
        options.alphaGivesCoverage = variant.alphaGivesCoverage
        options.lastStorageBinding = limits.storageBindings - 1
        options.buffers = preferredStorage(for: variant)
        // Only a translation tells which buffers are used, and which of those are written.
        var shader = try library.translate(entry, options: options)
        guard shader.version == options.version else {
            throw MTLLibraryError(.unsupported, "\(title) needs OpenGL ES 3.1, which \(limits.renderer) lacks")
        }
        if shader.hasBudgetedLoops, limits.isSoftware, owner.capsLoops {
            options.driverLoopCap = .present
            shader = try library.translate(entry, options: options)
        }
        let storage: [Int: BufferStorage] = storage(fitting: shader, largeBuffers: variant.largeBuffers)
        if shader.buffers.contains(where: { !$0.isWritten && $0.storage != storage[$0.index] }) {
            options.buffers = storage
            shader = try library.translate(entry, options: options)
        }
        try checkLimits(of: shader)
        return ProgramStage(function: self, shader: shader, type: functionType)
    }

    private var usage: Usage {
        knownUsage.withLock { known in
            let usage: Usage = known ?? (try? Usage(of: stage(Variant()).shader, signature)) ?? Usage()
            known = usage
            return usage
        }
    }

    var isCooperative: Bool { usage.isCooperative }

    /// The variant that suits what is bound.
    func variant(for arguments: ArgumentTable) -> Variant {
        var variant = Variant()
        let usage: Usage = usage
        let blockSize = owner.capabilities.uniformBlockSize
        variant.residents = arguments.residents
        var pointers: [Int] = usage.unboundedBuffers
        var samplers: [Int] = Array(signature.samplers.keys)
        var images: [(index: Int, type: TextureType?)] = signature.writtenTextures.map {
            ($0, signature.textures[$0]?.type)
        }
        for resident in arguments.residents {
            guard let index = resident.index else { continue }
            switch resident.kind {
            case .pointer: pointers.append(index)
            case .sampler: samplers.append(index)
            case .texture(let type): if type.isWritten { images.append((index, type)) }
            }
        }
        for index in pointers {
            // The whole buffer counts, so that moving the offset never asks for another program.
            guard let bound = arguments.buffers[index], (bound.buffer?.length ?? bound.length) > blockSize else {
                continue
            }
            variant.largeBuffers.insert(index)
        }
        for index in usage.textures where arguments.textures[index] == nil { variant.nullTextures.insert(index) }
        for index in samplers {
            if let sampler = arguments.samplers[index], sampler.description.needsEmulation {
                variant.samplers[index] = sampler.description
            }
        }
        for (index, type) in images {
            // A texture of the wrong kind is reported by name later, and must not reach the driver first.
            guard let layout = arguments.textures[index]?.shape.layout,
                type.map({ layout.suits($0.component) }) == true
            else { continue }
            variant.imageFormats[index] = layout.imageFormat.flatMap {
                owner.capabilities.canWrite(imageFormat: $0) ? $0 : nil
            }
        }
        return variant
    }
}

/// What in a function can call for another ``Variant``.
private struct Usage {
    /// The buffers that are only read, and perhaps further than their types reach.
    var unboundedBuffers: [Int] = []
    /// The texture arguments that are used.
    var textures: [Int] = []
    var isCooperative: Bool = false
}

extension Usage {
    init(of shader: TranslatedShader, _ signature: Signature) {
        isCooperative = shader.isCooperative
        let pointers: [Int] = signature.buffers.filter(\.isPointer).map(\.index)
        unboundedBuffers = shader.buffers.filter { !$0.isWritten && ($0.mayOverrun || pointers.contains($0.index)) }
            .map(\.index)
        textures = signature.textures.filter { $0.value.type != nil && shader.uses(texture: $0.key) }.map(\.key)
    }
}

extension TranslatedShader {
    func uses(texture index: Int) -> Bool {
        textures.contains { $0.source == .texture(index: index) } || images.contains { $0.textureIndex == index }
            || systemValues.contains { $0.meaning == .levelCount(textureIndex: index) }
    }
}

/// What a function's translation depends on among the things that are known only when it is run.
struct Variant: Hashable, Sendable {
    var largeBuffers: Set<Int> = []
    var nullTextures: Set<Int> = []
    var residents: [Resident] = []
    var samplers: [Int: SamplerDescription] = [:]
    var imageFormats: [Int: String] = [:]
    var mirrorsX: Bool = false, mirrorsY: Bool = false
    var correctsViewport: Bool = false
    var interpolations: [String: Interpolation] = [:]
    var shadesEachSample: Bool = false
    var outline: Outline?
    var alphaGivesCoverage: Bool = false
    var threadgroupSize: SIMD3<Int> = TranslationOptions().threadgroupSize
    var localSize: SIMD3<Int>?
    var threadgroupMemory: [Int: Int] = [:]
}

extension MTLFunction {
    private var implementation: Function {
        guard let function = self as? Function else {
            preconditionFailure("Sheen makes every MTLFunction that it uses")
        }
        return function
    }

    package var entryPoint: EntryPoint { implementation.entry }

    /// The same fragment function, with these floating-point varyings interpolated even if they are `[[flat]]`.
    package func interpolating(varyings keys: Set<String>) -> any MTLFunction { implementation.interpolating(keys) }

    /// Compiles this one stage with the driver.
    package func validate() throws {
        let stage = try implementation.stage(Variant())
        try implementation.owner.thread.sync { try $0.validate(stage) }
    }
}
