extension Lowering {
    func value(_ expression: Expression) throws -> Value {
        try enter()
        defer { leave() }
        if !program.map.isInStandardLibrary(expression.location) { location = expression.location }
        let type = expression.type
        if case .vector(let kind, _, _) = type, kind.isWide { throw unsupported("vectors of 64-bit integers") }
        switch expression.kind {
        case .constant(let scalar):
            return .data(.literal(scalar))
        case .zero:
            return try zero(type)
        case .variable, .member, .swizzle, .index, .dereference, .assign, .update(_, _, _, _, false):
            return try load(place(expression), type)
        case .update:
            return try load(mutate(expression, wantsResult: true), type)
        case .address(let object):
            return .pointer(try place(object))
        case .pointerOffset(let pointer, let count):
            let operands = try values([pointer, count])
            return .pointer(
                advance(target(operands[0]), by: try data(operands[1]), stride: type.target?.type.size ?? 1))
        case .unary(let operation, let operand):
            return .data(unary(operation, try code(operand), type))
        case .binary(let operation, let left, let right):
            if operation.isLogical, type.width == 1 { return .data(try shortCircuit(operation, left, right)) }
            let operands = try values([left, right])
            guard let pointee = left.type.target else {
                return .data(try binary(operation, data(operands[0]), data(operands[1]), type))
            }
            return try relate(
                operation, target(operands[0]), target(operands[1]), stride: pointee.type.size, type: type)
        case .conditional(let condition, let first, let second):
            return try conditional(condition, first, second, type)
        case .sequence(let first, let second):
            try discard(first)
            return try value(second)
        case .convert(let operand):
            guard operand.type.isPointer else { return .data(try code(operand).converted(to: type)) }
            let place = target(try value(operand))
            guard let pointee = type.target else { return try relate(.notEqual, place, .null, stride: 1, type: type) }
            return .pointer(try castPointer(place, to: pointee.type))
        case .reinterpret(let operand):
            return .data(try reinterpret(code(operand), from: operand.type, as: type))
        case .construct(let parts):
            return try construct(type, parts)
        case .call(let function, let arguments):
            return try call(function, values(arguments), at: expression.location)
        case .builtin(let builtin, let arguments):
            return try call(builtin, codes(arguments, for: builtin), type)
        case .texture(let operation, let operands):
            return try texture(
                operation, Dictionary(zip(operands.map(\.role), values(operands.map(\.value)))) { $1 }, type)
        case .atomic(let operation, let arguments):
            return try atomic(operation, values(arguments), arguments[0].type)
        case .sampler(let description):
            return .resource(.sampler(.constant(description)))
        case .isDefined(let variable):
            return .data(
                .literal(Scalar(variable.functionConstantIndex.flatMap { options.functionConstants[$0] } != nil)))
        case .list:
            throw Problem("expected an expression", at: location)
        }
    }

    /// Evaluates only for the effects.
    func discard(_ expression: Expression) throws {
        try enter()
        defer { leave() }
        switch expression.kind {
        case .assign, .update:
            _ = try mutate(expression, wantsResult: false)
        case .sequence(let first, let second):
            try discard(first)
            try discard(second)
        default:
            for code in try value(expression).codes where code.hasEffects { emit(.evaluate(code)) }
        }
    }

    private func construct(_ type: ValueType, _ expressions: [Expression]) throws -> Value {
        var parts = try values(expressions)
        if type.holdsHandles {
            parts = parts.map { $0.hasEffects ? stable($0) : $0 }
            return .aggregate(try parts + type.parts.dropFirst(parts.count).map(zero))
        }
        var codes = try parts.map(data)
        if case .array(let element, let count, _) = type, codes.count < count {
            try spend(count - codes.count)
            codes += repeatElement(try zeroCode(element), count: count - codes.count)
        }
        return .data(.construct(type, codes))
    }

    // MARK: Conditions

    private func shortCircuit(_ operation: BinaryOperator, _ left: Expression, _ right: Expression) throws -> Code {
        let first = try code(left)
        if first.literal?.isTrue == (operation == .or) { return first }
        let (lines, second) = try capture { try code(right) }
        if lines.isEmpty { return first.applying(operation, second) }
        let result = declare("holds", .bool, first).code
        emit(.branch(operation == .and ? result : result.negated, lines + [.assign(result, nil, second)], []))
        return result
    }

    private func conditional(_ test: Expression, _ first: Expression, _ second: Expression, _ type: ValueType) throws
        -> Value
    {
        let condition = try code(test)
        if let known = condition.literal { return try value(known.isTrue ? first : second) }
        var branches = try [first, second].map { operand in try capture { try value(operand) } }
        // WebGL allows the operator on neither structs nor arrays.
        if branches.allSatisfy(\.lines.isEmpty), !type.isAggregate, case .data(let a) = branches[0].result,
            case .data(let b) = branches[1].result
        {
            return .data(.ternary(condition, a, b))
        }
        let result = makeStorage("chosen", type)
        for index in branches.indices {
            branches[index].lines += try lines { try store(branches[index].result, to: result, type) }
        }
        emit(.branch(condition, branches[0].lines, branches[1].lines))
        return try load(result, type)
    }

    // MARK: Assignment

    /// Carries out an assignment or update, and returns where its result is.
    func mutate(_ expression: Expression, wantsResult: Bool) throws -> Place {
        switch expression.kind {
        case .assign(let destination, let source):
            let operands = try inOrder(2) { try $0 == 0 ? value(source) : .pointer(self.place(destination)) }
            let place = wantsResult ? stable(target(operands[1])) : target(operands[1])
            try store(operands[0], to: place, destination.type)
            for variable in destination.rootVariables { frame.startValues[variable] = nil }
            if case .variable(let variable) = destination.kind, case .data(let code) = operands[0] {
                noteStart(of: variable, code)
            }
            return place
        case .update(let operation, let destination, let source, let working, let isPostfix):
            let operands = try inOrder(2) { try $0 == 0 ? value(source) : .pointer(self.place(destination)) }
            for variable in destination.rootVariables { frame.startValues[variable] = nil }
            let (type, operand) = (destination.type, try data(operands[0]))
            let place = wantsResult || operands[1].hasEffects ? stable(target(operands[1])) : target(operands[1])
            let old = try isPostfix && wantsResult ? stable(load(place, type)) : nil
            try update(place, type, operation, operand, in: working)
            return old.map(self.place(holding:)) ?? place
        default:
            return .null
        }
    }

    private func update(
        _ place: Place, _ type: ValueType, _ operation: BinaryOperator, _ operand: Code, in working: ValueType
    ) throws {
        if let pointee = type.target {
            let distance = operation == .add ? operand : unary(.negate, operand, .int)
            return try store(
                .pointer(advance(target(load(place, type)), by: distance, stride: pointee.type.size)), to: place, type)
        }
        // The operand runs first, since it may change what is updated.
        var operand = operand
        if case .memory = place {} else if operand.hasEffects { operand = stable(operand) }
        let old = try data(load(place, type))
        let new = binary(operation, old.converted(to: working), operand, working).converted(to: type)
        guard case .memory(let access) = place, access.base.slot?.isImmutable == false, access.uncertainLane == nil,
            case .binary(operation, let left, let right) = new.kind,
            left.isSameExpression(as: old)
        else { return try store(.data(new), to: place, type) }
        if right.literal?.real == 1, operation == .add || operation == .subtract {
            emit(.evaluate(Code(.postfix(operation.rawValue + operation.rawValue, old), type)))
        } else {
            emit(.assign(old, operation, right))
        }
    }
}

extension Code {
    /// Whether this is `other`, perhaps under another Metal type.
    fileprivate func isSameExpression(as other: Code) -> Bool {
        switch (kind, other.kind) {
        case (.slot(let a), .slot(let b)): a === b
        case (.field(let a, _), .field(let b, _)), (.index(let a, _), .index(let b, _)): a === b
        default: false
        }
    }
}
