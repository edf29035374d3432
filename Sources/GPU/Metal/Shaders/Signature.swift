import MetalCompiler

/// A function's arguments by the index that they are bound at.
struct Signature: Sendable {
    struct BufferArgument: Sendable {
        var index: Int
        var name: String
        var type: DataType?
        var isPointer: Bool = false
        var minimumLength: Int
    }

    private(set) var buffers: [BufferArgument] = []
    private(set) var argumentBuffers: [(index: Int, layout: ArgumentLayout, isPointer: Bool)] = []
    private(set) var textures: [Int: (name: String, type: TextureType?)] = [:]
    private(set) var writtenTextures: [Int] = []
    private(set) var samplers: [Int: String] = [:]
    private(set) var threadgroupMemory: [Int: String] = [:]
    private(set) var inputs: [StageVariable] = []
    /// The attributes of the values that the pipeline supplies, such as `front_facing`.
    private(set) var builtins: Set<String> = []

    init(_ entry: EntryPoint) {
        var argumentsEnd = 0
        for parameter in entry.parameters {
            let name = parameter.name
            switch parameter.role {
            case .buffer(let index, let type, let isPointer, _):
                buffers.append(
                    BufferArgument(
                        index: index, name: name, type: type, isPointer: isPointer, minimumLength: type.unpaddedSize))
                if let layout = parameter.argumentLayout { argumentBuffers.append((index, layout, isPointer)) }
            case .texture(let first, let type, let count):
                for index in first..<first + count {
                    textures[index] = (count > 1 ? "\(name)[\(index - first)]" : name, type)
                    if type.isWritten { writtenTextures.append(index) }
                }
            case .sampler(let index): samplers[index] = name
            case .threadgroupMemory(let index, _): threadgroupMemory[index] = name
            case .stageIn(let variables): inputs += variables
            case .builtin(let value): builtins.insert(value)
            case .value(let type, let offset): argumentsEnd = max(argumentsEnd, offset + type.unpaddedSize)
            case .array(_, let index, let countOffset):
                buffers.append(BufferArgument(index: index, name: name, isPointer: true, minimumLength: 0))
                if let countOffset { argumentsEnd = max(argumentsEnd, countOffset + 4) }
            }
        }
        for case .builtin(let value) in inputs.map(\.binding) { builtins.insert(value) }
        guard case .stitchable = entry.stage else { return }
        buffers.append(BufferArgument(index: Stitching.frameBuffer, name: "frame", minimumLength: 20))
        buffers.append(BufferArgument(index: Stitching.argumentBuffer, name: "arguments", minimumLength: argumentsEnd))
        textures[Stitching.layerTexture] = ("layer", nil)
    }
}

extension DataType {
    var componentKind: ScalarKind? {
        switch self {
        case .scalar(let kind), .vector(let kind, _, _), .matrix(let kind, _, _): kind
        case .array, .structure: nil
        }
    }

    var alignment: Int {
        switch self {
        case .vector(let kind, _, true): kind.size
        case .scalar, .vector: size
        case .matrix(_, let columns, _): size / columns
        case .array(let element, _): element.alignment
        case .structure(let layout): layout.members.map(\.type.alignment).max() ?? 1
        }
    }

    /// The type as it passes between stages, where `half` is `float`.
    var varyingName: String {
        switch self {
        case .scalar(.half): DataType.scalar(.float).name
        case .vector(let kind, let count, _):
            DataType.vector(kind == .half ? .float : kind, count: count, isPacked: false).name
        default: name
        }
    }
}

extension TextureType {
    var isWritten: Bool { access == .write || access == .readWrite }
}

extension ScalarKind {
    var isFloatingPoint: Bool { self == .float || self == .half }
    var isSignedInteger: Bool { self == .char || self == .short || self == .int || self == .long }
}

extension PixelLayout {
    /// Whether a shader can read or write the format through values of `kind`.
    func suits(_ kind: ScalarKind) -> Bool {
        switch self.kind {
        case .signed: kind.isSignedInteger
        case .unsigned, .stencil: !kind.isSignedInteger && !kind.isFloatingPoint
        default: kind.isFloatingPoint
        }
    }
}
