import MetalCompiler
import SheenSupport

/// One variant of a pipeline: translated stages, which the GL thread links; see ``ProgramObject``.
final class Program: DeviceObject {
    let identity: Identity
    let stages: [ProgramStage]
    /// Whether it takes `[[color(n)]]` from a copy, which has to be made again after each primitive.
    let readsCopiedAttachments: Bool

    /// Waits for the driver, so that its errors reach the caller.
    init(_ stages: [ProgramStage], device: Device) throws {
        (self.stages, identity) = (stages, Identity(device))
        readsCopiedAttachments = stages.flatMap(\.shader.textures).contains {
            if case .colorAttachment = $0.source { true } else { false }
        }
        try device.thread.sync { _ = try $0.object(for: self) }
    }

    deinit { owner.thread.async { [id] in $0.deleteProgram(id) } }
}

/// A function's translation.
struct ProgramStage: Sendable {
    let function: Function
    let shader: TranslatedShader
    /// What the driver runs it as, which is not the function's own type in a ``ComputeForm``.
    let type: MTLFunctionType
    /// For each of the shader's buffers, the argument that it stands for.
    let bufferArguments: [Signature.BufferArgument]

    init(function: Function, shader: TranslatedShader, type: MTLFunctionType) {
        (self.function, self.shader, self.type) = (function, shader, type)
        bufferArguments = shader.buffers.map { used in
            function.signature.buffers.first { $0.index == used.index }
                ?? Signature.BufferArgument(index: used.index, name: used.name, minimumLength: 0)
        }
    }

    /// Throws, naming the argument, unless everything that the shader uses is bound and fits.
    func check(_ arguments: ArgumentTable) throws {
        for argument in bufferArguments { try check(argument, arguments.buffers[argument.index]) }
        for used in shader.textures {
            switch used.source {
            case .texture(let index): _ = try texture(at: index, type: used.type, in: arguments)
            case .colorAttachment: break
            }
            if case .argument(let index) = used.sampler, arguments.samplers[index] == nil {
                throw misuse(function.signature.samplers[index], "sampler", index, "is not bound")
            }
        }
        for image in shader.images {
            let declared = function.signature.textures[image.textureIndex]
            let shape = try texture(at: image.textureIndex, type: declared?.type, in: arguments).shape
            if shape.layout.imageFormat.map(function.owner.capabilities.canWrite(imageFormat:)) != true {
                throw misuse(
                    declared?.name, "texture", image.textureIndex,
                    "is \(shape.pixelFormat), which shaders cannot write on this device")
            }
        }
    }

    private func check(_ argument: Signature.BufferArgument, _ bound: BufferBinding?) throws {
        guard let bound else { throw misuse(argument.name, "buffer", argument.index, "is not bound") }
        guard bound.length < argument.minimumLength else { return }
        var problem = "needs \(argument.minimumLength) bytes, but has \(bound.length)"
        if case .structure(let layout) = argument.type,
            let member = layout.members.first(where: { $0.offset + $0.type.unpaddedSize > bound.length })
        {
            problem += "; member '\(member.name)' at offset \(member.offset) is missing"
        }
        throw misuse(argument.name, "buffer", argument.index, problem)
    }

    private func texture(at index: Int, type: TextureType?, in arguments: ArgumentTable) throws -> Texture {
        func failure(_ problem: String) -> SheenError {
            misuse(function.signature.textures[index]?.name, "texture", index, problem)
        }
        guard let texture = arguments.textures[index] else { throw failure("is not bound") }
        guard let type else { return texture }
        let wanted = MTLTextureType(type.shape)
        guard wanted == texture.textureType else { throw failure("must be \(wanted), but is \(texture.textureType)") }
        guard texture.shape.layout.suits(type.component) else {
            throw failure("holds \(type.component.rawValue) values, but the texture is \(texture.pixelFormat)")
        }
        return texture
    }

    private func misuse(_ name: String?, _ kind: String, _ index: Int, _ problem: String) -> SheenError {
        SheenError("\(function.title): argument '\(name ?? kind)' at \(kind)(\(index)) \(problem)")
    }
}

extension MTLTextureType {
    init(_ shape: TextureType.Shape) {
        switch shape {
        case .line: self = .type1D
        case .lineArray: self = .type1DArray
        case .plane: self = .type2D
        case .planeArray: self = .type2DArray
        case .planeMultisample: self = .type2DMultisample
        case .volume: self = .type3D
        case .cube: self = .typeCube
        case .cubeArray: self = .typeCubeArray
        }
    }
}
