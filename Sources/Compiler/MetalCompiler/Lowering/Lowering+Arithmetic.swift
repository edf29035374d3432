extension Lowering {
    private static let comparisons: [BinaryOperator: String] = [
        .less: "lessThan", .greater: "greaterThan", .lessEqual: "lessThanEqual", .greaterEqual: "greaterThanEqual",
        .equal: "equal", .notEqual: "notEqual",
    ]

    func unary(_ operation: UnaryOperator, _ operand: Code, _ type: ValueType) -> Code {
        if let value = operand.literal { return .literal(value.applying(operation)) }
        if operation == .plus { return operand }
        if operation == .negate, operand.scalarKind.isWide { return WideIntegers.call("negate", [operand], type) }
        if operand.scalarKind == .bool { return type.width == 1 ? operand.negated : .call("not", [operand], type) }
        let bounds = operation == .negate ? operand.bounds.map { -$0.upperBound ... -$0.lowerBound } : nil
        return Code(.prefix(operation.rawValue, operand), type.withKind(operand.scalarKind.carrier), bounds: bounds)
            .converted(to: type)
    }

    func binary(_ operation: BinaryOperator, _ a: Code, _ b: Code, _ type: ValueType) -> Code {
        let kind = a.scalarKind
        // A long division takes a turn for each bit.
        if kind.isWide, operation == .divide || operation == .remainder { countIterations(65) }
        if kind.isWide { return a.applyingWide(operation, b) }
        if type.isMatrix || a.type.isMatrix || b.type.isMatrix { return a.applying(operation, b, type: type) }
        if type.width > 1, let name = Self.comparisons[operation] {
            return .call(name, [a, b].map { $0.converted(to: type.withKind(kind)) }, type)
        }
        if kind == .bool, operation.isLogical || operation.isBitwise {
            let bitwise: BinaryOperator = operation == .and ? .bitAnd : operation == .or ? .bitOr : operation
            return a.cast(to: .uint).applying(bitwise, b.cast(to: .uint)).converted(to: type)
        }
        var result: Code
        if operation.isShift {
            let b = b.scalarKind.isWide ? b.lowWord : b
            // Metal uses only the low bits of the count; GLSL leaves a large one undefined.
            let highest = Double(kind.size * 8 - 1)
            result = a.applying(
                operation, b.bounds.map((0...highest).contains) == true ? b : b.applying(.bitAnd, b.number(highest)))
        } else if operation == .divide || operation == .remainder, b.uniformValue == 0 {
            // Drivers reject a constant zero divisor, or make rubbish of it. They would also multiply out a sum.
            result = kind.isInteger ? a * b : opaque(a) * Code.float(.infinity).converted(to: b.type)
        } else if kind.isFloating, !operation.isComparison, !a.isConstant || !b.isConstant, roundsEachOperation {
            result = rounded(operation, a, b, type)
        } else if operation == .remainder, !a.isNonNegative || !b.isNonNegative, a.literal == nil || b.literal == nil {
            // GLSL leaves the remainder of negative numbers undefined.
            let carrier = type.withKind(.int)
            let name = module.name(of: carrier)
            module.addHelper("\(name) sheen_remainder(\(name) a, \(name) b)", "return a - b * (a / b);")
            result = .call("sheen_remainder", [a, b].map { $0.converted(to: carrier) }, carrier)
        } else {
            result = a.applying(operation, b)
        }
        if result.type != type { result = result.converted(to: type) }
        return result
    }

    // MARK: Without fast maths

    /// The library's own functions allow for what drivers do.
    private var roundsEachOperation: Bool {
        program.macros[PreciseMath.macro] != nil && callStack.last?.name.hasPrefix("__") != true
    }

    /// An operation on reals that rounds correctly, and that the driver cannot merge with the next.
    private func rounded(_ operation: BinaryOperator, _ a: Code, _ b: Code, _ type: ValueType) -> Code {
        guard operation == .divide else { return opaque(a.applying(operation, b)) }
        let name: String = addHelpers(
            for: .nearestQuotient, [a.type, b.type], type, perComponent: Approximations.nearestQuotient)
        return .call(name, [a, b], type)
    }

    /// The same reals, of which the driver knows nothing: their bits meet a uniform that is never set, and so is zero.
    private func opaque(_ code: Code) -> Code {
        let real: String = module.name(of: code.type)
        let declaration: String = "uniform uint sheen_zero;"
        if !module.interface.contains(declaration) { module.interface.append(declaration) }
        module.addHelper("\(real) sheen_opaque(\(real) a)", "return uintBitsToFloat(floatBitsToUint(a) ^ sheen_zero);")
        return .call("sheen_opaque", [code], code.type, bounds: code.bounds)
    }

    // MARK: Bits

    /// The bits of a 4-byte value, or of a smaller one in the low end of a `uint`.
    func bits(of code: Code, _ kind: ScalarKind) -> Code {
        switch kind {
        case .float: .call("floatBitsToUint", [code], code.type.withKind(.uint))
        case .half:
            // Beside a constant -0, NVIDIA would make the upper half's zero negative too.
            Code.call("packHalf2x16", [.construct(.vector(.float, 2), [code])], .uint).cast(to: .ushort).cast(to: .uint)
        case .char: code.cast(to: .uchar).cast(to: .uint)
        case .short: code.cast(to: .ushort).cast(to: .uint)
        default: code.cast(to: .uint)
        }
    }

    /// The value in the low bits of `bits`, whatever stands above them.
    func number(from bits: Code, _ kind: ScalarKind) -> Code {
        switch kind {
        case .float: return .call("uintBitsToFloat", [bits], bits.type.withKind(.float))
        case .half:
            // GLSL's own result is `mediump`, and so would be all arithmetic on it.
            module.addHelper("float sheen_half(uint bits)", "return unpackHalf2x16(bits).x;")
            let half: Code = .call("sheen_half", [bits], .scalar(.half))
            return options.hidesUnpackedHalves ? opaque(half) : half
        case .bool: return bits.cast(to: .uchar).cast(to: .bool)
        default: return bits.cast(to: kind)
        }
    }

    func reinterpret(_ code: Code, from source: ValueType, as type: ValueType) -> Code {
        guard let from = source.scalarKind, let to = type.scalarKind else { return code }
        let words64 = ValueType.vector(.uint, 2)
        if from.isWide { return reinterpret(Code(.construct([code]), words64), from: words64, as: type) }
        if to.isWide { return Code(.construct([reinterpret(code, from: source, as: words64)]), type) }
        if from.size == 4, to.size == 4, source.width == type.width { return number(from: bits(of: code, from), to) }
        let code = reusable(code)
        var words = [Code](repeating: .uint(0), count: (source.size + 3) / 4)
        for lane in 0..<source.width {
            let (word, byte) = (lane * from.size).quotientAndRemainder(dividingBy: 4)
            let piece = bits(of: code.swizzled([lane]), from).applying(.shiftLeft, .int(byte * 8))
            words[word] = byte == 0 ? piece : words[word].applying(.bitOr, piece)
        }
        if to.size < 4 { words = words.map(reusable) }
        return .construct(
            type,
            (0..<type.width).map { lane in
                let (word, byte) = (lane * to.size).quotientAndRemainder(dividingBy: 4)
                return number(from: words[word].applying(.shiftRight, .int(byte * 8)), to)
            })
    }
}
