/// An atomic is a `uint` in GLSL, whatever it holds, unless it is a plain `int` that a cast has made atomic.
extension Lowering {
    private static let atomicFunctions: [AtomicOperation: String] = [
        .store: "atomicExchange", .exchange: "atomicExchange", .add: "atomicAdd", .subtract: "atomicAdd",
        .min: "atomicMin",
        .max: "atomicMax", .and: "atomicAnd", .or: "atomicOr", .xor: "atomicXor",
    ]

    func atomic(_ operation: AtomicOperation, _ arguments: [Value], _ pointer: ValueType) throws -> Value {
        guard case .atomic(let kind)? = pointer.target?.type else { return .none }
        let word: Code
        switch stable(target(arguments[0])) {
        case .buffer(let address):
            if operation == .load { bindings.use(address.buffer) } else { try prepareToWrite(address.buffer) }
            word = self.word(at: address)
        case .memory(let access)
        where stage == .kernel && access.base.slot?.isGlobal == true && access.base.slot?.isImmutable == false:
            word = access.code.retyped(.scalar(access.code.scalarKind))
        case .choice(let selector, let options):
            let rest = arguments.dropFirst().map(stable)
            let result: ValueType = operation == .store ? .void : operation == .compareExchange ? .bool : .scalar(kind)
            return try select(on: selector, options, type: result) {
                try atomic(operation, [.pointer($0)] + rest, pointer)
            }
        default:
            throw Problem("an atomic must be in a buffer or in threadgroup memory", at: location)
        }
        guard let last = arguments.dropFirst().last else { return .data(number(from: word.cast(to: .uint), kind)) }
        let operand = try data(last)
        if operation == .compareExchange {
            return try compareExchange(word, kind, expected: stable(target(arguments[1])), desired: operand)
        }
        let isOrdered = operation == .min || operation == .max
        if (isOrdered && kind != .uint) || (kind == .float && (operation == .add || operation == .subtract)) {
            return .data(retry(operation, word, kind, stable(operand)))
        }
        let amount = bits(of: operand, kind)
        let call = invoke(
            Self.atomicFunctions[operation] ?? "", word, [operation == .subtract ? .uint(0) - amount : amount])
        guard operation == .store else { return .data(number(from: call, kind)) }
        emit(.evaluate(call))
        return .none
    }

    private func swap(_ word: Code, from old: Code, to new: Code) -> Code {
        stable(invoke("atomicCompSwap", word, [old, new]))
    }

    private func invoke(_ name: String, _ word: Code, _ operands: [Code]) -> Code {
        Code(.invoke(name, [word] + operands.map { $0.cast(to: word.scalarKind) }), .scalar(word.scalarKind)).cast(
            to: .uint)
    }

    private func compareExchange(_ word: Code, _ kind: ScalarKind, expected: Place, desired: Code) throws -> Value {
        let wanted = stable(bits(of: try data(load(expected, .scalar(kind))), kind))
        let found = swap(word, from: wanted, to: bits(of: desired, kind))
        try store(.data(number(from: found, kind)), to: expected, .scalar(kind))
        return .data(found.applying(.equal, wanted))
    }

    /// What GLSL has no function for is computed and swapped in, until no other thread has come between.
    private func retry(_ operation: AtomicOperation, _ word: Code, _ kind: ScalarKind, _ operand: Code) -> Code {
        let seen = declare("seen", .uint, word.cast(to: .uint)).code
        let old = number(from: seen, kind)
        let new =
            operation == .add
            ? old + operand
            : operation == .subtract
                ? old - operand : .call(operation == .min ? "min" : "max", [old, operand], old.type)
        let body = lines {
            let found = swap(word, from: seen, to: bits(of: new, kind))
            emit(.branch(found.applying(.equal, seen), [.jump("break")], []))
            emit(.assign(seen, nil, found))
        }
        emit(.loop(setup: nil, condition: nil, step: [], body: body))
        return old
    }
}
