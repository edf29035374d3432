/// The value of a constant expression.
enum Constant {
    case scalar(Scalar)
    case composite([Constant])

    var scalar: Scalar? { if case .scalar(let value) = self { value } else { nil } }
    var parts: [Constant] { if case .composite(let parts) = self { parts } else { [self] } }
    var scalars: [Scalar] { scalar.map { [$0] } ?? parts.flatMap(\.scalars) }
}

/// Interprets the IR where C++ needs a constant, `constexpr` functions included.
struct ConstantEvaluator {
    private struct NotConstant: Error {}

    private enum Flow {
        case onward, leave, next
        case exit(Constant?)
    }

    /// `nil` while the function constants are unknown.
    var functionConstants: [Int: [Double]]?
    /// Shared by all evaluations, so that many costly ones cannot add up.
    private var stepsLeft: Int = Limits.constantEvaluationSteps
    private var locals: [Variable: Constant] = [:]
    private var depth: Int = 0

    init(functionConstants: [Int: [Double]]? = nil) {
        self.functionConstants = functionConstants
    }

    var isExhausted: Bool { stepsLeft <= 0 }

    mutating func evaluate(_ expression: Expression) -> Constant? {
        if let value = expression.constant { return .scalar(value) }
        locals = [:]
        return try? value(of: expression)
    }

    private mutating func spend(_ steps: Int) throws {
        stepsLeft -= steps
        if stepsLeft <= 0 || depth > Limits.nesting { throw NotConstant() }
    }

    private func require<Value>(_ value: Value?) throws -> Value {
        guard let value else { throw NotConstant() }
        return value
    }

    private mutating func scalar(of expression: Expression) throws -> Scalar {
        try require(value(of: expression).scalar)
    }

    private mutating func value(of expression: Expression) throws -> Constant {
        depth += 1
        defer { depth -= 1 }
        try spend(1)
        let type = expression.type
        switch expression.kind {
        case .constant(let value): return .scalar(value)
        case .zero: return try zero(type)
        case .variable(let variable): return try value(of: variable)
        case .isDefined(let variable):
            return .scalar(Scalar(try require(functionConstants)[require(variable.functionConstantIndex)] != nil))
        case .member(let base, let index): return try require(value(of: base).parts[safe: index])
        case .index(let base, let index):
            return try require(value(of: base).parts[safe: Int(scalar(of: index).integer)])
        case .swizzle(let base, let lanes):
            let parts = try value(of: base).parts
            return Self.vector(try lanes.map { try require(parts[safe: $0]) })
        case .dereference(let operand) where operand.type.referent != nil: return try value(of: operand)
        case .address(let operand) where type.referent != nil: return try value(of: operand)
        case .unary(let operation, let operand) where !type.isMatrix:
            return Self.vector(try value(of: operand).scalars.map { .scalar($0.applying(operation)) })
        case .binary(let operation, let left, let right):
            let first = try value(of: left)
            if operation.isLogical, type.width == 1, first.scalar?.isTrue == (operation == .or) { return first }
            return try combine(operation, first, value(of: right), type)
        case .conditional(let condition, let first, let second):
            return try value(of: scalar(of: condition).isTrue ? first : second)
        case .sequence(let first, let second):
            _ = try value(of: first)
            return try value(of: second)
        case .convert(let operand): return try convert(value(of: operand), to: type)
        case .construct(let arguments): return try construct(type, from: arguments.map { try value(of: $0) })
        case .assign(let target, let source): return try assign(value(of: source), to: target)
        case .update(let operation, let target, let operand, let working, let isPostfix):
            let old = try value(of: target)
            let result = try combine(operation, convert(old, to: working), value(of: operand), working)
            let new = try assign(convert(result, to: type), to: target)
            return isPostfix ? old : new
        case .builtin(let builtin, let arguments):
            let operands = try arguments.map { try scalar(of: $0).real }
            return .scalar(Scalar(real: try require(builtin.fold)(operands), try require(type.scalarKind)))
        case .call(let function, let arguments): return try call(function, arguments.map { try value(of: $0) })
        default: throw NotConstant()
        }
    }

    private mutating func value(of variable: Variable) throws -> Constant {
        if let value = locals[variable] { return value }
        if let index = variable.functionConstantIndex {
            let (given, kind) = (try require(functionConstants)[index] ?? [], try require(variable.type.scalarKind))
            return Self.vector((0..<variable.type.width).map { .scalar(Scalar(real: given[safe: $0] ?? 0, kind)) })
        }
        guard variable.declared.isReadOnly, !variable.isParameter else { throw NotConstant() }
        return try value(of: require(variable.initializer))
    }

    private static func vector(_ parts: [Constant]) -> Constant { parts.count == 1 ? parts[0] : .composite(parts) }

    private mutating func zero(_ type: ValueType) throws -> Constant {
        if type.width == 1, let kind = type.scalarKind { return .scalar(Scalar(0, kind)) }
        guard !type.holdsHandles, type.size <= Limits.variableBytes else { throw NotConstant() }
        try spend(type.elements?.count ?? 1)
        return .composite(try type.parts.map { try zero($0) })
    }

    private func convert(_ value: Constant, to type: ValueType) throws -> Constant {
        let (kind, scalars) = (try require(type.isMatrix ? nil : type.scalarKind), value.scalars)
        return Self.vector(
            try (0..<type.width).map { .scalar(try require(scalars[safe: $0] ?? scalars.first).converted(to: kind)) })
    }

    private func combine(_ operation: BinaryOperator, _ a: Constant, _ b: Constant, _ type: ValueType) throws
        -> Constant
    {
        let (left, right) = (a.parts, b.parts)
        guard type.width > 0 else { throw NotConstant() }
        return Self.vector(
            try (0..<type.width).map { lane in
                let x = try require((left[safe: lane] ?? left.first)?.scalar)
                let y = try require((right[safe: lane] ?? right.first)?.scalar)
                return .scalar(try require(x.applying(operation, y)))
            })
    }

    private mutating func construct(_ type: ValueType, from parts: [Constant]) throws -> Constant {
        if type.width > 1 { return .composite(parts.flatMap(\.parts)) }
        guard !type.isMatrix || parts.count == type.elements?.count else { throw NotConstant() }
        return .composite(try parts + type.parts.dropFirst(parts.count).map { try zero($0) })
    }

    @discardableResult
    private mutating func assign(_ new: Constant, to target: Expression) throws -> Constant {
        let (base, indices): (Expression, [Int])
        switch target.kind {
        case .variable(let variable) where locals[variable] != nil:
            locals[variable] = new
            return new
        case .member(let whole, let index): (base, indices) = (whole, [index])
        case .index(let whole, let index): (base, indices) = (whole, [Int(try scalar(of: index).integer)])
        case .swizzle(let whole, let lanes): (base, indices) = (whole, lanes)
        default: throw NotConstant()
        }
        var parts = try value(of: base).parts
        try spend(parts.count / 16)
        for (index, part) in zip(indices, indices.count == 1 ? [new] : new.parts) {
            guard parts.indices.contains(index) else { throw NotConstant() }
            parts[index] = part
        }
        try assign(.composite(parts), to: base)
        return new
    }

    private mutating func call(_ function: Function, _ arguments: [Constant]) throws -> Constant {
        guard function.problems.isEmpty else { throw NotConstant() }
        let outer = locals
        defer { locals = outer }
        locals = Dictionary(zip(function.parameters, arguments)) { first, _ in first }
        guard case .exit(let result?) = try run(require(function.body)) else { throw NotConstant() }
        return result
    }

    private mutating func run(_ statements: some Sequence<Statement>) throws -> Flow {
        depth += 1
        defer { depth -= 1 }
        for statement in statements {
            let flow = try run(statement)
            guard case .onward = flow else { return flow }
        }
        return .onward
    }

    private mutating func run(_ statement: Statement) throws -> Flow {
        try spend(1)
        switch statement {
        case .expression(let expression): _ = try value(of: expression)
        case .declare(let variable):
            locals[variable] = try variable.initializer.map { try value(of: $0) } ?? zero(variable.type)
        case .block(let body): return try run(body)
        case .branch(let condition, let first, let second):
            return try run(scalar(of: condition).isTrue ? first : second)
        case .exit(let result): return .exit(try result.map { try value(of: $0) })
        case .leave: return .leave
        case .next: return .next
        case .select(let subject, let sections):
            let wanted = try scalar(of: subject)
            let start =
                sections.firstIndex { $0.labels.contains(wanted) } ?? sections.firstIndex { $0.labels.contains(nil) }
            let flow = try run(sections.dropFirst(start ?? sections.count).lazy.flatMap(\.body))
            guard case .leave = flow else { return flow }
        case .loop(let loop):
            var skipsTest = loop.testsLast
            while try skipsTest || loop.condition.map({ try scalar(of: $0).isTrue }) ?? true {
                try spend(1)
                skipsTest = false
                let flow = try run(loop.body)
                if case .leave = flow { break }
                if case .exit = flow { return flow }
                if let step = loop.step { _ = try value(of: step) }
            }
        }
        return .onward
    }
}
