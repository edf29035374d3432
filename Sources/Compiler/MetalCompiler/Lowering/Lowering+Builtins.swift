extension Lowering {
    /// Whole powers up to this one are multiplied out.
    private static let largestSpeltPower: Double = 16

    func call(_ builtin: Builtin, _ arguments: [Code], _ type: ValueType) throws -> Value {
        if arguments.first?.scalarKind.isWide == true {
            return .data(try callWide(builtin.name, arguments.map(stable)))
        }
        if let code = shortcut(builtin, arguments, type) { return .data(code) }
        let carrier = type.scalarKind.map { type.withKind($0.carrier) } ?? type
        switch builtin.recipe {
        case .special:
            return try special(builtin.name, arguments, type)
        case .native(let name):
            return .data(
                Code.call(name, arguments, carrier, bounds: Self.bounds(of: name, arguments)).converted(to: type))
        case .formula(let text):
            var lines = text.split(separator: "\n").map(String.init)
            lines[lines.count - 1] = "return \(lines[lines.count - 1]);"
            let name = addHelper(for: builtin, arguments.map(\.type), type, lines.joined(separator: "\n"))
            return .data(Code.call(name, arguments, carrier).converted(to: type))
        case .perComponent(let text):
            let name: String = addHelpers(for: builtin, arguments.map(\.type), type, perComponent: text)
            return .data(Code.call(name, arguments, carrier).converted(to: type))
        }
    }

    /// Adds the function for one component and, if `result` is a vector, one of the same name for all of them.
    func addHelpers(for builtin: Builtin, _ types: [ValueType], _ result: ValueType, perComponent text: String)
        -> String
    {
        let name = addHelper(
            for: builtin, types.map { .scalar($0.scalarKind ?? .float) }, .scalar(result.scalarKind ?? .float), text)
        guard result.width > 1 else { return name }
        let lanes = "xyzw".prefix(result.width).map { lane in
            "\(name)(\(zip("abcd", types).map { $1.width > 1 ? "\($0).\(lane)" : "\($0)" }.joined(separator: ", ")))"
        }
        return addHelper(
            for: builtin, types, result, "return \(module.name(of: result))(\(lanes.joined(separator: ", ")));")
    }

    private func addHelper(for builtin: Builtin, _ parameters: [ValueType], _ result: ValueType, _ template: String)
        -> String
    {
        let (generic, kind) = (parameters[0], parameters[0].scalarKind ?? .float)
        let name = "sheen_" + builtin.name.drop { $0 == "_" } + (kind.isNarrow ? "_" + kind.rawValue : "")
        let (bits, range, typeName) = (kind.size * 8, kind.bounds ?? 0...0, module.name(of: generic))
        func limit(_ value: Double) -> String { "\(typeName)(\(UInt32(truncatingIfNeeded: Int64(value)))u)" }
        func meaning(of word: Substring) -> String {
            switch word {
            case "BITS": "\(bits)u"
            case "MASK": "\((1 << bits) - 1)u"
            case "MIN": limit(range.lowerBound)
            case "MAX": limit(range.upperBound)
            default: typeName
            }
        }
        func body() -> String {
            let pieces = template.split(separator: "$", omittingEmptySubsequences: false)
            return pieces.dropFirst().reduce(into: String(pieces[0])) { text, piece in
                let word = piece.prefix(while: \.isUppercase)
                text += meaning(of: word) + piece[word.endIndex...]
            }
        }
        let list = zip("abcd", parameters).map { module.declaration(of: String($0), $1) }
        module.addHelper("\(module.name(of: result)) \(name)(\(list.joined(separator: ", ")))", body())
        return name
    }

    /// GLSL's own function, or something cheaper, where the arguments are known to allow it.
    private func shortcut(_ builtin: Builtin, _ arguments: [Code], _ type: ValueType) -> Code? {
        switch builtin.name {
        case "abs" where arguments[0].scalarKind.isUnsigned:
            return arguments[0]
        case "sin", "cos":
            return quickSine(builtin.name, arguments[0], type)
        case "smoothstep":
            guard let low = arguments[0].bounds, let high = arguments[1].bounds, low.upperBound < high.lowerBound else {
                return nil
            }
            return .call("smoothstep", arguments, type)
        case "select" where type.scalarKind?.isFloating == true:
            return .call("mix", arguments, type)
        case "pow":
            if let exponent = arguments[1].uniformValue { return power(arguments[0], exponent, arguments[1], type) }
            return arguments[0].bounds.map { $0.lowerBound > 0 } == true ? .call("pow", arguments, type) : nil
        default:
            return nil
        }
    }

    private func power(_ base: Code, _ exponent: Double, _ spelt: Code, _ type: ValueType) -> Code? {
        guard exponent == exponent.rounded() else { return .call("pow", [base, spelt], type) }
        if exponent == 1 { return base }
        guard exponent >= 2, exponent <= Self.largestSpeltPower else {
            if exponent != 0, base.lacksSign { return .call("pow", [base, spelt], type) }
            let isEven = exponent != 0 && exponent.truncatingRemainder(dividingBy: 2) == 0
            return isEven ? .call("pow", [.call("abs", [base], type), spelt], type) : nil
        }
        let (count, typeName) = (Int(exponent), module.name(of: type))
        let factors = Array(repeating: "square", count: count / 2) + (count.isMultiple(of: 2) ? [] : ["a"])
        let body =
            count == 2 ? "return a * a;" : "\(typeName) square = a * a;\nreturn \(factors.joined(separator: " * "));"
        module.addHelper("\(typeName) sheen_pow\(count)(\(typeName) a)", body)
        return .call("sheen_pow\(count)", [base], type)
    }

    private static func bounds(of function: String, _ arguments: [Code]) -> Bounds? {
        func combine(_ a: Bounds?, _ b: Bounds?, _ pick: (Double, Double) -> Double) -> Bounds? {
            guard let a, let b else { return nil }
            return pick(a.lowerBound, b.lowerBound)...pick(a.upperBound, b.upperBound)
        }
        // A real may be NaN, which not every GPU clamps.
        guard arguments[0].scalarKind.isInteger else { return nil }
        switch function {
        case "min": return combine(arguments[0].bounds, arguments[1].bounds, min)
        case "max": return combine(arguments[0].bounds, arguments[1].bounds, max)
        case "clamp": return combine(combine(arguments[0].bounds, arguments[1].bounds, max), arguments[2].bounds, min)
        default: return nil
        }
    }

    /// For a negative number very near 0, the difference from its floor rounds up to 1, which Metal never gives.
    private func fraction(of number: Code, _ type: ValueType) -> Code {
        if number.lacksSign { return .call("fract", [number], type) }
        let real: String = module.name(of: type)
        module.addHelper(
            "\(real) \(FractionGuards.guarded)(\(real) a)",
            "return intBitsToFloat(min(floatBitsToInt(fract(a)), 0x3F7FFFFF));")
        return .call(FractionGuards.guarded, [number], type)
    }

    private func multiplyAdd(_ arguments: [Code], _ type: ValueType) -> Code {
        guard options.hasFusedMultiplyAdd else { return arguments[0] * arguments[1] + arguments[2] }
        let real: String = module.name(of: type)
        module.extensions.insert("GL_EXT_gpu_shader5")
        module.addHelper(
            "\(real) sheen_fused(\(real) a, \(real) b, \(real) c)", "precise \(real) r = fma(a, b, c);\nreturn r;")
        return .call("sheen_fused", arguments, type)
    }

    private func special(_ name: String, _ arguments: [Code], _ type: ValueType) throws -> Value {
        switch name {
        case "saturate":
            return .data(.call("clamp", [arguments[0], .float(0), .float(1)], type))
        case "fract":
            return .data(fraction(of: arguments[0], type))
        case "all", "any":
            return .data(arguments[0].type.width == 1 ? arguments[0] : .call(name, arguments, type))
        case "__publish", "__published", "__active_lanes", "__lane":
            return try groupPrimitive(name, arguments)
        case "__emulates_fma":
            return .data(.literal(Scalar(!options.hasFusedMultiplyAdd)))
        case "__driver_fma":
            return .data(multiplyAdd(arguments, type))
        case "__barrier", "__fence":
            guard stage == .kernel else { throw Problem("only a kernel can wait at a barrier", at: location) }
            bindings.synchronizes = true
            frame.isCollective = frame.isCollective || name == "__barrier"
            for call in name == "__fence" ? ["memoryBarrier"] : ["groupMemoryBarrier", "barrier"] {
                emit(.evaluate(Code(.invoke(call, []), .void)))
            }
            return .none
        default:
            guard stage != .vertex, stage != .kernel else {
                throw Problem("'\(name)' is only available in fragment functions", at: location)
            }
            if name == "discard_fragment" {
                discardsFragments = true
                emit(discardLine)
                return .none
            }
            try requireRasterizer(for: "'\(name)'")
            // The vertex stage has turned the picture over, so y grows downward here, as in Metal.
            return .data(.call(name == "dfdx" ? "dFdx" : name == "dfdy" ? "dFdy" : name, arguments, type))
        }
    }
}

extension Code {
    /// Never below zero. Unlike ``isNonNegative``, it allows NaN.
    fileprivate var lacksSign: Bool {
        if isNonNegative { return true }
        guard case .call(let name, let arguments) = kind else { return false }
        switch name {
        case "abs", "length", "distance", "sqrt", "fract", FractionGuards.guarded, "exp", "exp2": return true
        case "max": return arguments.contains(where: \.isNonNegative)
        case "clamp": return arguments.dropFirst().allSatisfy(\.isNonNegative)
        default: return false
        }
    }
}
