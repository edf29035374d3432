extension Analyzer {
    func unary(_ operation: UnaryOperator, _ original: Expression, at location: Location) throws -> Expression {
        if let overloaded = try callOperator(operation.rawValue, [original], at: location) { return overloaded }
        var operand =
            operation == .not && original.type.width <= 1 ? try truth(of: original) : try numericForm(of: original)
        guard let kind = operand.type.scalarKind, operation != .complement || !kind.isFloating,
            !operand.type.isMatrix || operation == .negate || operation == .plus
        else {
            throw Problem(
                "invalid argument type '\(original.type.name)' to unary '\(operation.rawValue)'", at: location)
        }
        operand = cast(
            operand,
            to: operand.type.withKind(operation == .not ? .bool : operand.type.width == 1 ? kind.promoted : kind))
        if let value = operand.constant { return Expression(value.applying(operation), at: location) }
        return Expression(.unary(operation, operand), operand.type, at: location)
    }

    func binary(_ operation: BinaryOperator, _ left: Expression, _ right: Expression, at location: Location) throws
        -> Expression
    {
        if let overloaded = try callOperator(operation.rawValue, [left, right], at: location) { return overloaded }
        var (a, b) = (decayed(left), decayed(right))
        if operation.isLogical, a.type.width <= 1, b.type.width <= 1 {
            (a, b) = (try truth(of: a), try truth(of: b))
        } else if a.type.isPointer || b.type.isPointer {
            if let result = try pointerArithmetic(operation, a, b, at: location) { return result }
        }
        (a, b) = (try numericForm(of: a), try numericForm(of: b))
        guard let (first, second, result) = operandTypes(operation, a.type, b.type) else {
            if let overloaded = try callOperator(operation.rawValue, [left, right], evenForNumbers: true, at: location)
            {
                return overloaded
            }
            throw invalidOperands(left, right, at: location)
        }
        // Flags of a scoped enumeration keep their type.
        let type = operation.isBitwise && a.type == b.type && isScopedEnum(a.type) ? a.type : result
        (a, b) = (cast(a, to: first), cast(b, to: second))
        if let x = a.constant, let y = b.constant, let value = x.applying(operation, y), let kind = type.scalarKind {
            return Expression(.constant(value.converted(to: kind)), type, at: location)
        }
        return cast(Expression(.binary(operation, a, b), result, at: location), to: type)
    }

    private func invalidOperands(_ left: Expression, _ right: Expression, at location: Location) -> Problem {
        Problem("invalid operands to binary expression ('\(left.type.name)' and '\(right.type.name)')", at: location)
    }

    func isScopedEnum(_ type: ValueType) -> Bool {
        if case .enumeration(let type) = type { type.isScoped } else { false }
    }

    /// The types to which the operands are converted, and the type of the result.
    private func operandTypes(_ operation: BinaryOperator, _ a: ValueType, _ b: ValueType) -> (
        ValueType, ValueType, ValueType
    )? {
        guard let kindA = a.scalarKind, let kindB = b.scalarKind else { return nil }
        if a.isMatrix || b.isMatrix { return matrixOperandTypes(operation, a, b) }
        let width = max(a.width, b.width)
        guard a.width == b.width || min(a.width, b.width) == 1 else { return nil }
        var kind = width == 1 ? ScalarKind.common(kindA, kindB) : a.width > 1 ? kindA : kindB
        if operation.needsIntegers, kindA.isFloating || kindB.isFloating { return nil }
        if operation.isShift {
            kind = a.width == 1 ? kindA.promoted : kindA
            return kind == .bool ? nil : (.numeric(kind, width), b.withKind(kindB.promoted), .numeric(kind, width))
        }
        if operation.isLogical {
            kind = .bool
        } else if a.width > 1, b.width > 1, kindA != kindB {
            // Vectors may differ in sign, and in nothing else.
            guard kindA.isInteger, kindB.isInteger, kindA.size == kindB.size else { return nil }
            kind = kindA.isUnsigned ? kindA : kindB
        }
        if kindA == .bool, kindB == .bool, operation == .equal || operation == .notEqual { kind = .bool }
        if kind == .bool, !operation.isLogical, !operation.isBitwise,
            operation.precedence != BinaryOperator.equal.precedence
        {
            return nil
        }
        return (a.withKind(kind), b.withKind(kind), .numeric(operation.isComparison ? .bool : kind, width))
    }

    private func matrixOperandTypes(_ operation: BinaryOperator, _ a: ValueType, _ b: ValueType) -> (
        ValueType, ValueType, ValueType
    )? {
        switch (operation, a, b) {
        case (.add, _, _) where a == b, (.subtract, _, _) where a == b:
            (a, b, a)
        case (.multiply, .matrix(let kind, _, _), .scalar), (.divide, .matrix(let kind, _, _), .scalar):
            (a, .scalar(kind), a)
        case (.multiply, .scalar, .matrix(let kind, _, _)):
            (.scalar(kind), b, b)
        case (.multiply, .matrix(let kind, let columns, let rows), .vector) where b.unpacked == .vector(kind, columns):
            (a, b.unpacked, .vector(kind, rows))
        case (.multiply, .vector, .matrix(let kind, let columns, let rows)) where a.unpacked == .vector(kind, rows):
            (a.unpacked, b, .vector(kind, columns))
        case (.multiply, .matrix(let kind, let inner, let rows), .matrix(let other, let columns, let depth))
        where kind == other && inner == depth:
            (a, b, .matrix(kind, columns: columns, rows: rows))
        default:
            nil
        }
    }

    private func pointerArithmetic(_ operation: BinaryOperator, _ a: Expression, _ b: Expression, at location: Location)
        throws -> Expression?
    {
        if operation.isComparison {
            let type = a.type.isPointer ? a.type : b.type
            let operands = try [a, b].map { $0.type.isPointer ? $0 : try convert($0, to: type) }
            return Expression(.binary(operation, operands[0], operands[1]), .bool, at: location)
        }
        switch (operation, a.type.isPointer, b.type.isPointer) {
        case (.add, true, false): return try offset(a, by: b, at: location)
        case (.add, false, true): return try offset(b, by: a, at: location)
        case (.subtract, true, false):
            return try offset(a, by: unary(.negate, cast(index(b), to: .int), at: location), at: location)
        case (.subtract, true, true): return Expression(.binary(.subtract, a, b), .scalar(.long), at: location)
        default: return nil
        }
    }

    // MARK: Assignment

    private func noteWrite(to target: Expression, at location: Location) throws {
        guard let storage = target.storage else { throw Problem("the expression is not assignable", at: location) }
        let variables = target.rootVariables
        guard !storage.isConst else {
            guard let variable = variables.first else {
                throw Problem("cannot assign to read-only memory of type '\(target.qualifiedType.name)'", at: location)
            }
            throw Problem("cannot assign to the constant '\(variable.name)'", at: location).noting(
                "'\(variable.name)' is declared here", at: variable.location)
        }
        for variable in variables { variable.writeTimes.append(clock) }
        clock += 1
    }

    func assign(_ operation: BinaryOperator?, _ target: Expression, _ source: Expression, at location: Location) throws
        -> Expression
    {
        let spelling = (operation?.rawValue ?? "") + "="
        if let overloaded = try callOperator(spelling, [target, source], at: location) { return overloaded }
        if let operation { return try update(operation, target, source, isPostfix: false, at: location) }
        try noteWrite(to: target, at: location)
        return Expression(
            .assign(target, try convertWithoutCopying(source, to: target.type)), target.type, at: location,
            storage: target.storage)
    }

    func step(_ operation: BinaryOperator, _ target: Expression, isPostfix: Bool, at location: Location) throws
        -> Expression
    {
        let one = Expression(Scalar(1, .int), at: location)
        let overloaded = try callOperator(
            operation.rawValue + operation.rawValue, isPostfix ? [target, one] : [target], at: location)
        return try overloaded ?? update(operation, target, one, isPostfix: isPostfix, at: location)
    }

    func update(
        _ operation: BinaryOperator, _ target: Expression, _ source: Expression, isPostfix: Bool, at location: Location
    ) throws -> Expression {
        var (operand, working) = (try numericForm(of: source), target.type)
        if target.type.isPointer, operation == .add || operation == .subtract {
            operand = cast(try index(operand), to: .int)
        } else if let (_, second, result) = operandTypes(operation, target.type, operand.type),
            result.width == target.type.width, !result.isMatrix || result == target.type
        {
            (operand, working) = (cast(operand, to: second), result)
        } else {
            throw invalidOperands(target, source, at: location)
        }
        try noteWrite(to: target, at: location)
        let kind = Expression.Kind.update(operation, target, operand, in: working, isPostfix: isPostfix)
        return Expression(kind, target.type, at: location, storage: isPostfix ? nil : target.storage)
    }

    // MARK: The conditional operator

    func conditional(_ test: Expression, _ first: Expression, _ second: Expression, at location: Location) throws
        -> Expression
    {
        if test.type.width > 1 { return try callBuiltin("select", [second, first, test], at: location) }
        var (a, b, storage) = (first, second, first.storage)
        if a.type == b.type, a.type.unpacked == a.type {
            if b.storage?.isConst != false { storage?.isConst = true }
            if b.storage == nil { storage = nil }
        } else {
            (a, b, storage) = (decayed(a), decayed(b), nil)
            var type = rank(b, to: a.type) != nil ? a.type : b.type
            if let (_, _, common) = operandTypes(.add, a.type, b.type) { type = common }
            guard rank(a, to: type) != nil, rank(b, to: type) != nil else {
                throw Problem(
                    "incompatible operand types ('\(first.type.name)' and '\(second.type.name)')", at: location)
            }
            (a, b) = (try convert(a, to: type), try convert(b, to: type))
        }
        let condition = try truth(of: test)
        if let known = condition.constant { return known.isTrue ? a : b }
        return Expression(.conditional(condition, a, b), a.type, at: location, storage: storage)
    }
}
