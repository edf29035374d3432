/// What an expression gives. GLSL has no pointers and cannot keep textures in variables, so those are split into a
/// part that is known while translating (which variable, buffer or texture) and plain integers for the rest.
indirect enum Value {
    /// Nothing, or a texture or sampler that has not been set.
    case none
    case data(Code)
    case pointer(Place)
    case resource(Resource)
    /// A struct or array that holds handles, taken apart.
    case aggregate([Value])
}

indirect enum Resource {
    case texture(Int, TextureType)
    case sampler(TranslatedShader.SampledTexture.Sampler)
    /// The one that an `int` picks at run time.
    case choice(Code, [Resource])
}

/// Where an object is.
indirect enum Place {
    case null
    case memory(Access)
    case buffer(Address)
    /// A pointer, texture or sampler.
    case cell(Cell)
    /// A struct or array that holds handles.
    case group([Place])
    /// An element of such an array.
    case element([Place], Code)
    /// The one that an `int` picks at run time.
    case choice(Code, [Place])
}

/// A part of a GLSL variable or temporary.
struct Access {
    enum Step {
        case member(Int)
        case swizzle([Int])
        /// Not yet clamped, since pointer arithmetic may bring it back.
        case index(Code)
    }

    var base: Code
    var steps: [Step] = []

    /// The whole array, of however many dimensions, if this is an element of one. A pointer may roam all of it.
    var container: Access {
        Access(
            base: base,
            steps: steps.dropLast(steps.reversed().prefix { if case .index = $0 { true } else { false } }.count))
    }

    /// The indices that lead from the ``container``, each with the length of its dimension.
    var coordinates: [(index: Code, count: Int)] {
        let whole = container
        let types = sequence(first: whole.code.type) { $0.elements?.type }
        return zip(steps[whole.steps.count...], types).compactMap { step, type in
            guard case .index(let index) = step else { return nil }
            return (index.cast(to: .int), type.elements?.count ?? 1)
        }
    }

    /// The last index, if it picks a vector's component and may lie outside.
    var uncertainLane: (index: Code, count: Int)? {
        guard case .index(let index)? = steps.last else { return nil }
        let count = Access(base: base, steps: steps.dropLast()).code.type.width
        return count > 1 && index.bounds.map((0...Double(count - 1)).contains) != true ? (index, count) : nil
    }

    /// The position within the ``container``, counted in objects like this one.
    var flatIndex: Code {
        coordinates.reduce(.int(0)) { $0.literal?.integer == 0 ? $1.index : $0 * .int($1.count) + $1.index }
    }

    var code: Code {
        steps.reduce(base) { whole, step in
            switch step {
            case .swizzle(let lanes):
                return whole.swizzled(lanes)
            case .member(let index):
                guard let type = whole.type.structure else { return whole }
                return Code(.field(whole, Module.fieldName(index, of: type)), type.fields[index].type)
            case .index(let index):
                guard let (type, count) = whole.type.elements else { return whole }
                let inside = index.clamped(to: 0...Double(count - 1))
                if whole.type.width > 1, let lane = inside.literal { return whole.swizzled([Int(lane.integer)]) }
                let element = Code(.index(whole, inside), type)
                return type.isArray ? Code(.field(element, Module.rowField), type) : element
            }
        }
    }
}

/// A byte of a buffer: `offset`, plus each index times its stride.
struct Address {
    let buffer: BufferBinding
    var terms: [(index: Code, stride: Int)] = []
    var offset: Int = 0
    /// The components of a swizzle of several.
    var lanes: [Int]?

    /// The largest power of two, up to a vector's 16, that divides every stride.
    var granule: Int { terms.reduce(16) { min($0, 1 << min($1.stride.trailingZeroBitCount, 4)) } }

    func advanced(by index: Code, stride: Int) -> Address {
        var result = self
        if let known = index.literal?.integer {
            result.offset = Int(Int32(truncatingIfNeeded: offset &+ Int(known) &* stride))
        } else {
            result.terms.append((index.cast(to: .uint), stride))
        }
        return result
    }

    func advanced(bytes: Int) -> Address { Address(buffer: buffer, terms: terms, offset: offset + bytes) }

    /// The position in whole units of `unit` bytes.
    func index(inUnitsOf unit: Int) -> Code {
        let step = min(unit, granule)
        let sum =
            terms.reduce(Code.uint(0)) { $0 + $1.index * .uint($1.stride / step) }
            + .uint(offset >> step.trailingZeroBitCount)
        return sum.applying(.shiftRight, .int((unit / step).trailingZeroBitCount))
    }

    /// The same byte, with one index in units of `unit` bytes.
    func flattened(unit: Int) -> Address { Address(buffer: buffer, terms: [(index(inUnitsOf: unit), unit)]) }
}

/// A variable or field that holds a pointer, texture or sampler.
final class Cell: Unique {
    /// Each thing that it may hold, with slots for whatever varies at run time.
    var alternatives: [Value]
    /// Picks the alternative. `nil` if there can only be the one.
    var selector: Slot?

    let isMutable: Bool
    /// Whether the caller will look at what it comes to hold.
    let isGlobal: Bool
    /// How many loops were open when it was declared.
    let loopDepth: Int

    init(_ alternatives: [Value], isMutable: Bool, isGlobal: Bool = false, loopDepth: Int = 0) {
        self.alternatives = alternatives
        self.isMutable = isMutable
        self.isGlobal = isGlobal
        self.loopDepth = loopDepth
    }
}
