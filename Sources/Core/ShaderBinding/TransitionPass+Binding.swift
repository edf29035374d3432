import CoreGraphics
import MetalCompiler
import SheenDisplay
import SheenSupport

extension TransitionPass {
    /// The corners of two triangles that cover the target, as texture coordinates.
    private static let corners: [SIMD2<Double>] = [[0, 0], [0, 1], [1, 1], [1, 0], [0, 0], [1, 1]]

    /// Works out what each parameter of the two functions stands for. `size` is in points.
    ///
    /// The two textures with the lowest indices are the pictures. A number comes from ``values``, or else from what
    /// its name says it is, or else from its initialiser, or else it is guessed with a warning. Pointers in a
    /// vertex function get a quad's corners.
    package func bindings(vertex: EntryPoint, fragment: EntryPoint, size: CGSize) throws(SheenError) -> PassBindings {
        try vertex.require(.vertex)
        try fragment.require(.fragment)
        var guesses: [String] = []
        let bindings = PassBindings(
            vertex: try bindings(for: vertex, size: size, guesses: &guesses),
            fragment: try bindings(for: fragment, size: size, guesses: &guesses),
            drawsTriangles: vertex.parameters.contains(where: \.isPointer))
        guard bindings.fragment.textures.values.contains(.to) else {
            throw SheenError("'\(fragment.name)' must take two textures to be a transition")
        }
        let names: [String] = (vertex.parameters + fragment.parameters).flatMap { $0.inputs.map(\.name) }
        if let stray = values.keys.sorted().first(where: { !names.contains($0) }) {
            let hint: String = Spelling.suggestion(for: stray, among: names).map { "; did you mean '\($0)'?" } ?? ""
            throw SheenError("'\(fragment.name)' has no parameter or member '\(stray)'\(hint)")
        }
        if !guesses.isEmpty {
            Log.warnOnce("'\(fragment.name)' was not given all its values, and gets \(guesses.joined(separator: ", "))")
        }
        return bindings
    }

    private func bindings(for entry: EntryPoint, size: CGSize, guesses: inout [String]) throws(SheenError)
        -> StageBindings
    {
        var bindings = StageBindings()
        var textures: [(index: Int, parameter: Parameter)] = []
        for parameter in entry.parameters {
            switch parameter.role {
            case .buffer(let index, let type, true, _) where entry.stage == .vertex:
                bindings.buffers[index] = Self.corners.flatMap { Self.vertex(at: $0, for: parameter, of: type) }
            case .buffer(let index, let type, _, _):
                bindings.buffers[index] = try bytes(for: parameter, of: type, in: entry, size: size, guesses: &guesses)
            case .texture(let index, _, let count):
                textures += (index..<index + count).map { ($0, parameter) }
            case .sampler(let index):
                bindings.samplers.append(index)
            case .stageIn where entry.stage == .vertex:
                throw entry.unsupplied(parameter, because: "a transition gives its vertices through pointers")
            default:
                break
            }
        }
        for (rank, (index, parameter)) in textures.sorted(by: { $0.index < $1.index }).enumerated() {
            let given =
                rank < 2 ? [.from, .to][rank] : pictures[parameter.name].map(StageBindings.TextureSource.picture)
            if given == nil { guesses.append("\(parameter.name) = the first picture") }
            bindings.textures[index] = given ?? .from
        }
        return bindings
    }

    private func bytes(
        for parameter: Parameter, of type: DataType, in entry: EntryPoint, size: CGSize, guesses: inout [String]
    )
        throws(SheenError) -> [UInt8]
    {
        let all = entry.parameters.flatMap(\.inputs)
        let names = MeaningGuesser(entry, isTransition: true)
        let hasClock: Bool = all.contains { [.progress, .time].contains(names.meaning(of: $0)) }
        let open = all.filter { values[$0.name] == nil && usualValue(of: $0, names.meaning(of: $0), size: size) == nil }
        var bytes = [UInt8](repeating: 0, count: type.size)
        for input in parameter.inputs {
            let meaning: ParameterMeaning = names.meaning(of: input)
            // The one number that nothing else explains must be what drives the transition.
            let isDriver: Bool =
                !hasClock && open.count == 1 && entry.stage == .fragment && input.field.type.scalarCount == 1
            let known =
                values[input.name] ?? usualValue(of: input, meaning, size: size) ?? (isDriver ? [progress] : nil)
            guard known != nil || hasClock || entry.stage == .vertex else {
                throw SheenError(
                    "'\(entry.name)' takes no 'progress' or 'time', and no value was given for '\(input.name)'")
            }
            let numbers = known ?? Self.guess(for: input, meaning)
            if known == nil { guesses.append("\(input.name) = \(numbers.map { "\($0)" }.joined(separator: " "))") }
            // A colour may be given where only its first channels are taken.
            guard
                numbers.count == input.field.type.scalarCount || numbers.count == 4 && input.field.type.scalarCount == 3
            else {
                throw SheenError(
                    "'\(input.name)' of '\(entry.name)' is a \(input.field.type.name), but \(numbers.count) numbers were given"
                )
            }
            input.field.type.pack(numbers, into: &bytes, at: input.field.offset)
        }
        return bytes
    }

    private func usualValue(of input: Parameter.Input, _ meaning: ParameterMeaning, size: CGSize) -> [Double]? {
        let type: DataType = input.field.type
        if type.scalarCount == 1, NameWords(input.name).contains(anyOf: ["duration"]) { return [duration] }
        if meaning == .progress { return [progress] }
        if meaning == .time { return [progress * duration] }
        if case .matrix(_, let columns, let rows) = type {
            return (0..<columns * rows).map { $0 / rows == $0 % rows ? 1 : 0 }
        }
        let measure: [Double]? = meaning.measure(width: Double(size.width), height: Double(size.height))
        let fitted: [Double]? = measure.map { Array($0.prefix(type.scalarCount)) }
        // A size with an initialiser is that of something within the picture.
        return meaning == .aspectRatio ? fitted : input.field.hints.defaultValue ?? fitted
    }

    private static func guess(for input: Parameter.Input, _ meaning: ParameterMeaning) -> [Double] {
        let (words, type) = (NameWords(input.name), input.field.type)
        if type.scalarKind == .bool || meaning == .toggle { return Array(repeating: 0, count: type.scalarCount) }
        if meaning == .color { return (0..<type.scalarCount).map { $0 == 3 ? 1 : 0 } }
        if type.scalarCount == 2, words.contains(anyOf: ["direction"]) { return [1, 0] }
        let usual = UsualValue(words, type: type, inPoints: false, aroundPointer: false)
        return Array(repeating: usual.value, count: type.scalarCount)
    }

    /// One element of a vertex function's array: a place in clip space, a texture coordinate, or a struct of such.
    private static func vertex(at corner: SIMD2<Double>, for parameter: Parameter, of type: DataType) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: type.size)
        for (name, field) in parameter.inputs {
            let words = NameWords(name)
            let isCoordinate: Bool =
                ["tex", "uv"].contains { words.joined.contains($0) } && !words.joined.contains("vertex")
            let place: [Double] = [2 * corner.x - 1, 1 - 2 * corner.y, 0, 1]
            let numbers: [Double] =
                isCoordinate ? [corner.x, corner.y] : words.joined.contains("col") ? [1, 1, 1, 1] : place
            field.type.pack(numbers, into: &bytes, at: field.offset)
        }
        return bytes
    }
}

extension MeaningGuesser {
    fileprivate func meaning(of input: Parameter.Input) -> ParameterMeaning {
        meaning(of: NameWords(input.name), type: input.field.type, hints: input.field.hints)
    }
}

extension Parameter {
    typealias Input = (name: String, field: DataType.Field)

    fileprivate var isPointer: Bool { if case .buffer(_, _, true, _) = role { true } else { false } }

    /// The numbers in a buffer: the parameter itself, or each member of its struct.
    var inputs: [Input] {
        guard case .buffer(_, let type, _, _) = role else { return [] }
        return type.fields.map { field in
            guard field.path.isEmpty else { return (field.path, field) }
            var whole = field
            whole.hints = hints
            return (name, whole)
        }
    }
}
