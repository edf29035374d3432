extension Analyzer {
    func check(_ syntax: ExpressionSyntax) throws -> Expression {
        let location = syntax.location
        try enter(at: location)
        defer { leave() }
        switch syntax.kind {
        case .literal(let value): return Expression(value, at: location)
        case .string: throw Problem("strings are not allowed in Metal", at: location)
        case .null: return Expression(.zero, .null, at: location)
        case .name(let name): return try check(name)
        case .this:
            guard let object = thisObject else { throw Problem("'this' is used outside a method", at: location) }
            return address(of: object)
        case .unary(let operation, let operand): return try unary(operation, value(operand), at: location)
        case .dereference(let operand): return try dereference(value(operand), at: location)
        case .address(let syntax):
            let operand = try value(syntax)
            if record(of: operand.type)?.isFunction == true { return operand }
            guard operand.storage != nil || operand.constant != nil else {
                throw Problem("cannot take the address of a temporary", at: location)
            }
            return address(of: operand)
        case .step(let operation, let operand, let isPostfix):
            return try step(operation, value(operand), isPostfix: isPostfix, at: location)
        case .binary(let operation, let left, let right):
            return try binary(operation, value(left), value(right), at: location)
        case .assign(let operation, let target, let source):
            return try assign(operation, value(target), check(source), at: location)
        case .conditional(let test, let first, let second):
            return try conditional(value(test), value(first), value(second), at: location)
        case .sequence(let left, let right):
            let (first, second) = (try value(left), try value(right))
            return Expression(.sequence(first, second), second.type, at: location, storage: second.storage)
        case .call(let callee, let arguments): return try call(callee, arguments, at: location)
        case .index(let base, let index): return try subscripting(value(base), value(index), at: location)
        case .member(let base, let name, let isArrow): return try member(name, of: object(base, isArrow: isArrow))
        case .cast(let type, let arguments):
            return try construct(resolve(type, at: location).type, from: check(arguments: arguments), at: location)
        case .measure(let operand, let isAlignment): return try measure(operand, isAlignment: isAlignment, at: location)
        case .list(let elements):
            let values = try elements.flatMap { label, value in
                try check(arguments: [value]).map { (label: label, value: $0) }
            }
            return Expression(.list(values), .list, at: location)
        case .lambda(let lambda): return try check(lambda, at: location)
        case .expansion: throw Problem("a pack cannot be expanded here", at: location)
        case .fold(let operation, let left, let right): return try fold(operation, left, right, at: location)
        case .packLength(let name):
            guard case .pack(let elements)? = lookUp(name)?.entity else {
                throw Problem("'\(names[name])' is not a parameter pack", at: location)
            }
            return Expression(Scalar(Int64(elements.count), .ulong), at: location)
        case .part(let syntax, let index, let count):
            let whole = try value(syntax)
            guard (whole.type.structure?.fields.count ?? whole.type.elements?.count) == count else {
                throw Problem("'\(whole.type.name)' does not have \(count) parts to bind", at: syntax.location)
            }
            if whole.type.structure != nil { return field(index, of: whole, at: location).throughReference }
            return try subscripting(whole, Expression(Scalar(Int64(index), .int), at: location), at: location)
        }
    }

    /// An expression that has a type of its own, unlike a braced list.
    func value(_ syntax: ExpressionSyntax) throws -> Expression {
        if case .list = syntax.kind { throw Problem("expected an expression", at: syntax.location) }
        return try check(syntax)
    }

    func condition(_ syntax: ExpressionSyntax) throws -> Expression { try truth(of: value(syntax)) }

    func truth(of value: Expression) throws -> Expression {
        guard value.type.width <= 1 else {
            throw Problem(
                "a value of type '\(value.type.name)' is not a condition; use all() or any()", at: value.location)
        }
        return try construct(.bool, from: [value], at: value.location)
    }

    // MARK: Names

    private func check(_ name: QualifiedName) throws -> Expression {
        let (found, home) = try find(name)
        let location = name.last.location
        switch name.last.arguments == nil && found.isValue ? found : try apply(name.last, to: found) {
        case .variable(let variable):
            if let owner = home.function, owner !== scope.function, !variable.isGlobal, variable.folded == nil {
                throw Problem("the variable '\(variable.name)' of the enclosing function is not captured", at: location)
            }
            return use(variable, at: location)
        case .constant(let value, let type):
            return cast(Expression(value, at: location), to: type)
        case .field(let record, let index):
            guard let object = implicitObject.flatMap({ subobject(record, of: $0) }) else {
                throw Problem("the member '\(names[name.last.name])' is used without an object", at: location)
            }
            return field(index, of: object, at: location).throughReference
        case .functions(let set):
            guard let value = try functionObject(for: set, at: location), name.last.arguments == nil else {
                throw Problem("the function '\(names[name.last.name])' must be called", at: location)
            }
            return value
        default:
            throw Problem("'\(names[name.last.name])' does not refer to a value", at: location)
        }
    }

    func use(_ variable: Variable, at location: Location) -> Expression {
        variable.isUsed = true
        if let value = variable.folded { return Expression(.constant(value), variable.type, at: location) }
        let storage = Expression.Storage(
            isConst: variable.declared.isReadOnly, space: variable.declared.space ?? .thread)
        return Expression(.variable(variable), variable.type, at: location, storage: storage).throughReference
    }

    // MARK: Pointers

    func address(of object: Expression) -> Expression {
        if object.storage?.isConst == false { object.noteAliasing() }
        return Expression(.address(object), .pointer(object.qualifiedType), at: object.location)
    }

    /// A C array as a pointer to its first element; anything else as it is.
    func decayed(_ value: Expression) -> Expression {
        guard case .array(let element, _, true) = value.type else { return value }
        let first = Expression(Scalar(0, .int), at: value.location)
        return address(of: Expression(.index(value, first), element, at: value.location, storage: value.storage))
    }

    private func dereference(_ operand: Expression, at location: Location) throws -> Expression {
        if let overloaded = try callOperator("*", [operand], at: location) { return overloaded }
        if record(of: operand.type)?.isFunction == true { return operand }
        let pointer = decayed(operand)
        guard case .pointer(let target) = pointer.type else {
            throw Problem("indirection requires a pointer, not '\(operand.type.name)'", at: location)
        }
        try requireComplete(target.type, at: location)
        return pointer.dereferenced
    }

    func index(_ value: Expression) throws -> Expression {
        guard value.type.width == 1, let kind = value.type.scalarKind, !kind.isFloating else {
            throw Problem("an index must be an integer, not '\(value.type.name)'", at: value.location)
        }
        return cast(value, to: .scalar(kind.isWide ? .int : kind.promoted))
    }

    func offset(_ pointer: Expression, by count: Expression, at location: Location) throws -> Expression {
        if let target = pointer.type.target { try requireComplete(target.type, at: location) }
        return Expression(.pointerOffset(pointer, try index(count)), pointer.type, at: location)
    }

    func subscripting(_ base: Expression, _ position: Expression, at location: Location) throws -> Expression {
        if let overloaded = try callOperator("[]", [base, position], at: location) { return overloaded }
        if base.type.isPointer { return try offset(base, by: position, at: location).dereferenced }
        guard let (element, count) = base.type.elements else {
            throw Problem("a value of type '\(base.type.name)' cannot be indexed", at: location)
        }
        let position = try index(position)
        if let known = position.constant?.integer, known < 0 || known >= count, count > 1, instantiations.isEmpty {
            report(Problem("index \(known) is outside '\(base.type.name)'", at: position.location, kind: .warning))
        }
        return Expression(.index(base, position), element, at: location, storage: base.storage)
    }

    // MARK: Members

    func object(_ syntax: ExpressionSyntax, isArrow: Bool) throws -> Expression {
        let base = try value(syntax)
        if isArrow { return try dereference(callOperator("->", [base], at: base.location) ?? base, at: base.location) }
        guard !base.type.isPointer else {
            throw Problem("the type '\(base.type.name)' is a pointer; did you mean to use '->'?", at: syntax.location)
        }
        return base
    }

    func member(_ name: QualifiedName.Part, of object: Expression) throws -> Expression {
        let (text, location) = (names[name.name], name.location)
        if case .vector(let kind, let count, _) = object.type {
            guard let lanes = Self.lanes(text) else {
                throw Problem("illegal vector component name '\(text)'", at: location)
            }
            guard lanes.allSatisfy({ $0 < count }) else {
                throw Problem("'\(text)' exceeds the components of '\(object.type.name)'", at: location)
            }
            let storage = Set(lanes).count == lanes.count ? object.storage : nil
            return Expression(.swizzle(object, lanes), .numeric(kind, lanes.count), at: location, storage: storage)
        }
        if object.type.isMatrix, text == "columns" { return object }
        guard let record = record(of: object.type) else {
            throw Problem("the type '\(object.type.name)' has no member '\(text)'", at: location)
        }
        switch member(name.name, of: record.scope) {
        case .field(let owner, let index):
            return field(index, of: subobject(owner, of: object) ?? object, at: location).throughReference
        case .variable(let variable): return use(variable, at: location)
        case .constant(let value, let type): return cast(Expression(value, at: location), to: type)
        case .invalid(let problem): throw problem
        case .functions: throw Problem("the method '\(text)' must be called", at: location)
        default:
            throw Problem(
                "no member named '\(text)' in '\(record.type.name)'" + suggestion(for: text, in: [record.scope]),
                at: location)
        }
    }

    private static func lanes(_ text: String) -> [Int]? {
        guard text.utf8.count <= 4 else { return nil }
        for letters in ["xyzw", "rgba"] {
            let lanes = text.utf8.compactMap { byte in letters.utf8.enumerated().first { $0.element == byte }?.offset }
            if lanes.count == text.utf8.count { return lanes }
        }
        return nil
    }

    private func measure(_ operand: TemplateArgumentSyntax, isAlignment: Bool, at location: Location) throws
        -> Expression
    {
        let type: ValueType
        switch operand {
        case .type(let syntax): type = try resolve(syntax, at: location).type
        case .value(let syntax): type = try value(syntax).type
        }
        let object = type.referent?.type ?? type
        try requireComplete(object, at: location)
        return Expression(Scalar(Int64(isAlignment ? object.alignment : object.size), .ulong), at: location)
    }
}
