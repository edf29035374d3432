extension Analyzer {
    typealias ListElement = (label: Name?, value: Expression)

    /// `T(arguments)`, which is also what every cast means.
    func construct(_ type: ValueType, from arguments: [Expression], at location: Location) throws -> Expression {
        if arguments.count == 1, case .list(let elements) = arguments[0].kind,
            record(of: type)?.constructors.isEmpty != false || !elements.isEmpty
        {
            return try initialize(type, from: elements, at: location)
        }
        if type == .sampler, arguments.first?.type != .sampler { return try makeSampler(arguments, at: location) }
        guard let first = arguments.first else { return try defaultValue(of: type, at: location) }
        let isSingle = arguments.count == 1
        if isSingle, first.type == type { return try copy(first) }
        if let record = record(of: type) {
            try requireComplete(type, at: location)
            if isSingle, let base = subobject(record, of: first) { return try copy(base) }
            if isSingle, first.type == .list { return try defaultValue(of: type, at: location) }
            if !record.constructors.isEmpty {
                return try resolveCall(
                    record.type.name, levels: [OverloadSet(callables: record.constructors)], object: nil, arguments,
                    at: location)
            }
            if isSingle, rank(first, to: type) != nil { return try convert(first, to: type) }
            return try initialize(type, from: arguments.map { (nil, $0) }, at: location)
        }
        if isSingle, let result = try explicitConversion(of: first, to: type) { return result }
        if type.isMatrix { return try constructMatrix(type, from: arguments, at: location) }
        if type.width > 1 { return try constructVector(type, from: arguments, pads: false, at: location) }
        guard isSingle else { throw Problem("too many arguments to construct '\(type.name)'", at: location) }
        return try convert(first, to: type)
    }

    private func explicitConversion(of value: Expression, to type: ValueType) throws -> Expression? {
        switch (value.type, type) {
        case (_, .void):
            return Expression(.sequence(value, Expression(.zero, .void, at: value.location)), .void, at: value.location)
        case (_, .reference(let target)) where value.storage != nil && rank(value, to: type) == nil:
            return cast(address(of: value), to: .pointer(target)).dereferenced
        case (_, .reference):
            return nil
        case (.structure, _):
            return try convertByUser(value, to: type, isExplicit: true)
        case (.pointer, .pointer), (.array(_, _, true), .pointer):
            return cast(decayed(value), to: type)
        case (.vector(let kind, let count, _), .vector(_, let fewer, _)) where fewer < count:
            return cast(
                Expression(.swizzle(value, Array(0..<fewer)), .vector(kind, fewer), at: value.location), to: type)
        case (.matrix, .matrix(let kind, _, _)):
            return value.type.withKind(kind) == type ? cast(value, to: type) : nil
        default:
            return type.width > 0 && (value.type.width == 1 || value.type.width == type.width)
                ? cast(value, to: type) : nil
        }
    }

    private func constructVector(_ type: ValueType, from arguments: [Expression], pads: Bool, at location: Location)
        throws -> Expression
    {
        let kind = type.scalarKind ?? .float
        var parts = try arguments.map { argument -> Expression in
            let part = try argument.type == .list ? convert(argument, to: .scalar(kind)) : numericForm(of: argument)
            guard part.type.width > 0 else { throw cannotConvert(part, to: .scalar(kind)) }
            return cast(part, to: part.type.withKind(kind))
        }
        let count = parts.reduce(0) { $0 + $1.type.width }
        guard count == type.width || (pads && count < type.width) else {
            throw Problem(
                "'\(type.name)' needs \(type.width) components, but \(count) \(count == 1 ? "is" : "are") given",
                at: location)
        }
        parts += repeatElement(Expression(Scalar(0, kind), at: location), count: type.width - count)
        return parts.count == 1 ? cast(parts[0], to: type) : Expression(.construct(parts), type, at: location)
    }

    private func constructMatrix(_ type: ValueType, from arguments: [Expression], at location: Location) throws
        -> Expression
    {
        guard let (column, columns) = type.elements, let kind = type.scalarKind else { return arguments[0] }
        let parts: [Expression]
        if arguments.count == columns {
            parts = try arguments.map { try convert($0, to: column) }
        } else if arguments.count == columns * column.width || (arguments.count == 1 && arguments[0].type.width == 1) {
            parts = try arguments.map { try convert($0, to: .scalar(kind)) }
        } else if arguments.reduce(0, { $0 + $1.type.width }) == columns * column.width,
            arguments.allSatisfy({ $0.type.width > 0 })
        {
            parts = arguments.map { cast($0, to: $0.type.withKind(kind)) }
        } else {
            let given = arguments.map(\.type.name).joined(separator: ", ")
            throw Problem("no matching constructor for '\(type.name)' from (\(given))", at: location)
        }
        return Expression(.construct(parts), type, at: location)
    }

    // MARK: Braces

    func initialize(_ type: ValueType, from elements: [ListElement], at location: Location) throws -> Expression {
        try enter(at: location)
        defer { leave() }
        let values = elements.map(\.value)
        if isPlainAggregate(type), values.count != 1 || values[0].type != type || elements[0].label != nil {
            var rest = elements[...]
            // An `array<T, N>` may have a second pair of braces.
            if case .array(let element, _, false) = type, elements.count == 1, case .list(let inner) = values[0].kind,
                rank(values[0], to: element) == nil || (element.width > 0 && inner.count > element.width)
            {
                rest = inner[...]
            }
            let result = try fill(type, from: &rest, isBraced: true, at: location)
            if let excess = rest.first {
                throw Problem("excess elements in the initializer of '\(type.name)'", at: excess.value.location)
            }
            return result
        }
        if let labelled = elements.first(where: { $0.label != nil }) {
            throw Problem("a designator cannot initialize '\(type.name)'", at: labelled.value.location)
        }
        // As in clang, `{1}` sets the first component alone.
        if type.width > 1, values.count > 1 || values.first?.type.width == 1 {
            return try constructVector(type, from: values, pads: true, at: location)
        }
        if values.count == 1, case .list(let inner) = values[0].kind, let record = record(of: type), !inner.isEmpty,
            let result = trying({
                try resolveCall(
                    type.name, levels: [OverloadSet(callables: record.constructors)], object: nil, values, at: location)
            })
        {
            return result
        }
        return try construct(type, from: values, at: location)
    }

    private func isPlainAggregate(_ type: ValueType) -> Bool {
        type.isArray || record(of: type)?.constructors.allSatisfy(\.syntax.isDefaulted) == true
    }

    /// Takes as many elements as an array or struct needs. Inner braces may be left out, as in C.
    private func fill(
        _ type: ValueType, from rest: inout ArraySlice<ListElement>, isBraced: Bool, at location: Location
    ) throws -> Expression {
        if case .array(let element, let count, let decays) = type {
            var parts: [Expression] = []
            while !rest.isEmpty, parts.count < count || count == 0 { parts.append(try take(element, from: &rest)) }
            let sized =
                try count == 0 ? arrayType(of: element, count: Int64(parts.count), decays: decays, at: location) : type
            return try padded(parts, to: sized, at: location)
        }
        try requireComplete(type, at: location)
        guard let record = record(of: type) else { return try take(type, from: &rest) }
        var parts = [Expression?](repeating: nil, count: record.type.fields.count)
        var index = 0
        while let next = rest.first {
            if let label = next.label {
                guard isBraced else { break }
                guard case .field(_, let found)? = record.scope.entities[label] else {
                    throw Problem(
                        "no member named '\(names[label])' in '\(type.name)'"
                            + suggestion(for: names[label], in: [record.scope]), at: next.value.location)
                }
                (index, rest[rest.startIndex].label) = (found, nil)
            }
            guard index < parts.count else { break }
            parts[index] = try take(record.type.fields[index].type, from: &rest)
            index += 1
        }
        return try aggregate(record, from: parts, at: location)
    }

    /// A struct of the given fields, and of the others' defaults.
    private func aggregate(_ record: Record, from given: [Expression?], at location: Location) throws -> Expression {
        let (type, outer) = (ValueType.structure(record.type), implicitObject.take())
        defer { implicitObject = outer }
        func fields() throws -> [Expression] {
            try given.indices.map { try given[$0] ?? defaultValue(ofField: $0, in: record, at: location) }
        }
        if let parts = try record.fieldInitializers.isEmpty ? fields() : trying(fields) {
            let isZero = parts.allSatisfy { if case .zero = $0.kind { true } else { false } }
            return Expression(isZero ? .zero : .construct(parts), type, at: location)
        }
        // An initialiser may read the fields before its own, which then have to be in place.
        let object = use(makeObject(of: record, at: location), at: location)
        implicitObject = object
        return try fields().enumerated().reversed().reduce(object) { rest, field in
            let step = initialization(ofField: field.offset, in: object, to: field.element)
            return Expression(.sequence(step, rest), type, at: location)
        }
    }

    /// The variable in which a struct is put together.
    func makeObject(of record: Record, at location: Location) -> Variable {
        let variable = Variable(
            name: "this", declared: QualifiedType(type: .structure(record.type)), location: location)
        variable.isAliased = true
        return variable
    }

    func initialization(ofField index: Int, in object: Expression, to value: Expression) -> Expression {
        let target = field(index, of: object, at: value.location)
        return Expression(.assign(target, value), target.type, at: value.location)
    }

    private func take(_ type: ValueType, from rest: inout ArraySlice<ListElement>) throws -> Expression {
        let value = rest[rest.startIndex].value
        guard rest[rest.startIndex].label == nil else {
            throw Problem("a designator cannot initialize an array element", at: value.location)
        }
        if isPlainAggregate(type), value.type != .list, type.structure?.fields.isEmpty != true,
            rank(value, to: type) == nil
        {
            return try fill(type, from: &rest, isBraced: false, at: value.location)
        }
        rest.removeFirst()
        return try convert(value, to: type)
    }

    private func padded(_ parts: [Expression], to type: ValueType, at location: Location) throws -> Expression {
        guard let (element, count) = type.elements, parts.count < count else {
            return Expression(.construct(parts), type, at: location)
        }
        let filler = try defaultValue(of: element, at: location)
        if case .zero = filler.kind { return Expression(parts.isEmpty ? .zero : .construct(parts), type, at: location) }
        if type.size > Limits.variableBytes {
            throw Problem.limit("the size of the array in bytes", Limits.variableBytes, at: location)
        }
        return Expression(.construct(parts + repeatElement(filler, count: count - parts.count)), type, at: location)
    }

    // MARK: Default values

    /// What a variable without an initialiser holds: zero, unless a constructor or member initialiser says otherwise.
    func defaultValue(of type: ValueType, at location: Location) throws -> Expression {
        try enter(at: location)
        defer { leave() }
        if type.isArray { return try padded([], to: type, at: location) }
        if type == .sampler { return try makeSampler([], at: location) }
        if type.width == 1, let kind = type.scalarKind {
            return Expression(.constant(Scalar(0, kind)), type, at: location)
        }
        guard let record = record(of: type) else { return Expression(.zero, type, at: location) }
        try requireComplete(type, at: location)
        if let known = record.defaultValue { return known }
        if !record.constructors.isEmpty,
            !record.constructors.contains(where: { $0.syntax.isDefaulted && $0.syntax.parameters.isEmpty })
        {
            return try resolveCall(
                record.type.name, levels: [OverloadSet(callables: record.constructors)], object: nil, [], at: location)
        }
        let value = try aggregate(record, from: record.type.fields.map { _ in nil }, at: location)
        record.defaultValue = value
        return value
    }

    func defaultValue(ofField index: Int, in record: Record, at location: Location) throws -> Expression {
        let type = record.type.fields[index].type
        if let syntax = record.fieldInitializers[index],
            let value = try within(record.scope, { try initialValue(syntax, of: type) })
        {
            return value
        }
        // A sampler is left unset, so that the first one assigned is its only one.
        return try type.isAggregate ? defaultValue(of: type, at: location) : Expression(.zero, type, at: location)
    }
}
