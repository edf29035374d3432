/// How well an argument fits a parameter. Lower is better.
enum Rank: Int {
    case exact, adjusted, promoted, converted, narrowed, broadcast, convertedBroadcast, userDefined
}

extension Analyzer {
    /// Converts between numeric types, or between pointers, unchecked.
    func cast(_ value: Expression, to type: ValueType) -> Expression {
        if value.type == type { return value }
        if let constant = value.constant, let kind = type.scalarKind {
            let scalar = constant.converted(to: kind)
            if type.width == 1 { return Expression(.constant(scalar), type, at: value.location) }
            return Expression(.convert(Expression(scalar, at: value.location)), type, at: value.location)
        }
        return Expression(.convert(value), type, at: value.location)
    }

    /// `nil` if there is no implicit conversion.
    func rank(_ value: Expression, to type: ValueType, allowsUserDefined: Bool = true) -> Rank? {
        if let target = type.referent {
            if binds(value, to: target) {
                let given = value.qualifiedType
                let spacesAgree = given.space == nil || target.space == nil || given.space == target.space
                return !spacesAgree
                    ? .promoted : given.isConst == target.isReadOnly && value.type == target.type ? .exact : .adjusted
            }
            return target.isReadOnly ? rank(value, to: target.type, allowsUserDefined: allowsUserDefined) : nil
        }
        if value.type == type { return .exact }
        switch (value.type, type) {
        case (.list, _):
            return trying { try convert(value, to: type) } == nil ? nil : .converted
        case (.scalar(let from), .scalar(let to)):
            return from.promoted == to || (from == .half && to == .float)
                ? .promoted : to == .half ? .narrowed : .converted
        case (.enumeration(let from), .scalar(let to)):
            return from.isScoped
                ? nil : from.underlying.promoted == to || from.underlying == to ? .promoted : .converted
        case (.scalar(let from), .vector(let to, _, _)):
            return from == to ? .broadcast : .convertedBroadcast
        case (.enumeration(let from), .vector):
            return from.isScoped ? nil : .convertedBroadcast
        case (.vector, .vector):
            return value.type.unpacked == type.unpacked ? .adjusted : nil
        case (.array(let from, let count, _), .array(let to, let wanted, _)):
            return from == to && count == wanted ? .adjusted : nil
        case (.array(let element, _, true), .pointer(let target)):
            var source = value.qualifiedType
            source.type = element
            return rank(pointerTo: source, to: target)
        case (.pointer(let source), .pointer(let target)):
            return rank(pointerTo: source, to: target)
        case (.null, .pointer), (.pointer, .scalar(.bool)):
            return .converted
        case (.scalar, .pointer):
            return value.constant?.isTrue == false ? .converted : nil
        case (.structure, _), (_, .structure):
            if let wanted = record(of: type), subobject(wanted, of: value) != nil { return .converted }
            return allowsUserDefined && userConversion(of: value, to: type, isExplicit: false) != nil
                ? .userDefined : nil
        default:
            return nil
        }
    }

    private func rank(pointerTo source: QualifiedType, to target: QualifiedType) -> Rank? {
        guard source.type == target.type || target.type.isVoid, target.isReadOnly || !source.isReadOnly else {
            return nil
        }
        if target.type.isVoid { return .converted }
        if let from = source.space, let to = target.space, from != to { return .promoted }
        return source.isReadOnly == target.isReadOnly ? .exact : .adjusted
    }

    /// Whether a reference can refer to `value` itself, rather than to a converted copy.
    private func binds(_ value: Expression, to target: QualifiedType) -> Bool {
        guard value.type == target.type || record(of: target.type).flatMap({ subobject($0, of: value) }) != nil else {
            return false
        }
        return target.isReadOnly || value.storage?.isConst == false
    }

    /// Converts implicitly, as when passing an argument.
    func convert(_ value: Expression, to type: ValueType) throws -> Expression {
        if value.type == type { return try copy(value) }
        if let target = type.referent { return try bind(value, to: target) }
        if case .list(let elements) = value.kind { return try initialize(type, from: elements, at: value.location) }
        guard let rank = rank(value, to: type) else { throw cannotConvert(value, to: type) }
        if rank == .userDefined { return try convertByUser(value, to: type, isExplicit: false) }
        if let wanted = record(of: type), let base = subobject(wanted, of: value) { return try copy(base) }
        if type.isPointer, value.type.width == 1 || value.type == .null {
            return Expression(.zero, type, at: value.location)
        }
        return type.isArray ? value : cast(decayed(value), to: type)
    }

    func cannotConvert(_ value: Expression, to type: ValueType) -> Problem {
        let hint = value.type.width > 1 && value.type.width == type.width ? "; write \(type.name)(...)" : ""
        let source = type.referent == nil ? value.type.name : value.qualifiedType.name
        return Problem("cannot convert '\(source)' to '\(type.name)'" + hint, at: value.location)
    }

    private func bind(_ value: Expression, to target: QualifiedType) throws -> Expression {
        var object = value
        if binds(value, to: target) {
            object = record(of: target.type).flatMap { subobject($0, of: value) } ?? value
        } else {
            guard target.isReadOnly else { throw cannotConvert(value, to: .reference(target)) }
            object = try convert(value, to: target.type)
        }
        return reference(to: object, as: target)
    }

    func reference(to object: Expression, as target: QualifiedType) -> Expression {
        if !target.isReadOnly { object.noteAliasing() }
        return Expression(.address(object), .reference(target), at: object.location)
    }

    // MARK: Constructors and conversion operators

    private func userConversion(of value: Expression, to type: ValueType, isExplicit: Bool) -> Candidate? {
        let constructors = (record(of: type)?.constructors ?? []).filter { !$0.syntax.isExplicit }
        let viable = constructors.compactMap {
            try? candidate($0, object: nil, [value], allowsUserDefined: false, at: value.location)
        }
        if let best = viable.min(by: { $0.cost < $1.cost }) { return best }
        let ranked = (record(of: value.type)?.conversions ?? []).compactMap { conversion -> (Callable, Rank)? in
            guard isExplicit || !conversion.syntax.isExplicit, let result = conversion.function?.result else {
                return nil
            }
            let converted = Expression(.zero, result, at: value.location).throughReference
            return rank(converted, to: type, allowsUserDefined: false).map { (conversion, $0) }
        }
        return ranked.min { $0.1.rawValue < $1.1.rawValue }.map { Candidate(callable: $0.0, ranks: []) }
    }

    func convertByUser(_ value: Expression, to type: ValueType, isExplicit: Bool) throws -> Expression {
        guard let callable = userConversion(of: value, to: type, isExplicit: isExplicit)?.callable else {
            throw cannotConvert(value, to: type)
        }
        let isConstructor = callable.syntax.role == .constructor
        let result = try invoke(
            callable, object: isConstructor ? nil : value, isConstructor ? [value] : [], at: value.location)
        return try convert(result, to: type)
    }

    /// A struct that converts to a number, as that number; anything else as it is.
    func numericForm(of value: Expression) throws -> Expression {
        let conversion = record(of: value.type)?.conversions.first {
            !$0.syntax.isExplicit && $0.function?.result.scalarKind != nil
        }
        return try conversion.map { try invoke($0, object: value, [], at: value.location) } ?? value
    }
}
