extension Analyzer {
    func resolve(_ syntax: TypeSyntax, at location: Location) throws -> QualifiedType {
        try enter(at: location)
        defer { leave() }
        switch syntax {
        case .scalar(let kind):
            return QualifiedType(type: .scalar(kind))
        case .auto:
            guard case .type(let type)? = scope.entities[Name(.auto)] else {
                throw Problem("'auto' is not allowed here", at: location)
            }
            return type
        case .decltype(let expression):
            return QualifiedType(type: try check(expression).type)
        case .named(let name):
            guard case .type(let type) = try apply(name.last, to: find(name, wantsType: true).entity) else {
                throw Problem("'\(names[name.last.name])' does not name a type", at: name.last.location)
            }
            if let problem = record(of: type.type)?.problem { throw problem }
            return type
        case .qualified(let base, let isConst, let space):
            let type = try resolve(base, at: location)
            return QualifiedType(type: type.type, isConst: type.isConst || isConst, space: space ?? type.space)
        case .pointer(let target):
            return QualifiedType(type: try limited(.pointer(resolve(target, at: location)), at: location))
        case .reference(let target, _):
            let type = try resolve(target, at: location)
            guard !type.type.isVoid else { throw Problem("cannot form a reference to 'void'", at: location) }
            return QualifiedType(type: try limited(.reference(type.type.referent ?? type), at: location))
        case .array(let element, let count):
            var type = try resolve(element, at: location)
            let length = try count.map { try integer($0, "the size of an array") }
            type.type = try arrayType(of: type.type, count: length, decays: true, at: count?.location ?? location)
            return type
        }
    }

    func arrayType(of element: ValueType, count: Int64?, decays: Bool, at location: Location) throws -> ValueType {
        try requireComplete(element, at: location)
        guard element.referent == nil else { throw Problem("an array cannot hold references", at: location) }
        guard let count else { return try limited(.array(element, 0, decays: decays), at: location) }
        guard count > 0 else { throw Problem("the size of an array must be positive", at: location) }
        let bound = element.holdsHandles ? Limits.handleBytes : Limits.typeBytes
        guard count <= bound / element.size else {
            throw Problem.limit("the size of the array in bytes", bound, at: location)
        }
        return try limited(.array(element, Int(count), decays: decays), at: location)
    }

    func limited(_ type: ValueType, at location: Location) throws -> ValueType {
        guard type.nesting <= Limits.typeNesting else {
            throw Problem.limit("the nesting of types", Limits.typeNesting, at: location)
        }
        return type
    }

    func requireComplete(_ type: ValueType, at location: Location) throws {
        if let problem = record(of: type)?.problem { throw problem }
        if type.isVoid || type == .list || type.structure?.isComplete == false || type.elements?.count == 0 {
            throw Problem("the type '\(type.name)' is incomplete", at: location)
        }
    }

    // MARK: The library's templates

    func libraryType(_ name: String, _ arguments: [TemplateArgument], at location: Location) throws -> ValueType {
        var element = ValueType.void
        if case .type(let first)? = arguments.first { element = first.type }
        let numbers = arguments.dropFirst().compactMap { if case .value(let number) = $0 { Int(number) } else { nil } }
        if name == "array", numbers.count == 1 {
            return try arrayType(of: element, count: Int64(numbers[0]), decays: false, at: location)
        }
        if case .scalar(let kind) = element, numbers.count == arguments.count - 1 {
            let areSizes = numbers.allSatisfy { (2...4).contains($0) }
            switch (name, numbers.count) {
            case ("vec", 1) where numbers[0] == 1: return element
            case ("vec", 1) where areSizes, ("packed_vec", 1) where areSizes:
                return .vector(kind, numbers[0], isPacked: name != "vec")
            case ("matrix", 1...2) where areSizes && kind.isFloating:
                return .matrix(kind, columns: numbers[0], rows: numbers[numbers.count - 1])
            case ("atomic", 0) where kind.size == 4 || kind == .bool: return .atomic(kind)
            case (_, 0...1) where kind != .bool && (2...4).contains(kind.size):
                guard let (shape, isDepth) = TextureType.templates[name], !isDepth || kind.isFloating else { break }
                let standard = shape == .planeMultisample ? 1 : 0
                guard let access = TextureType.accesses[safe: numbers.first ?? standard]?.access else { break }
                return .texture(TextureType(shape: shape, component: kind, access: access, isDepth: isDepth))
            default: break
            }
        }
        throw Problem("invalid template arguments for '\(name)'", at: location)
    }

    /// The arguments with which one of the library's templates gives `type`.
    func libraryArguments(of type: ValueType, template name: String) -> [TemplateArgument]? {
        func arguments(_ element: ValueType, _ numbers: Int...) -> [TemplateArgument] {
            [.type(QualifiedType(type: element))] + numbers.map { .value(Int64($0)) }
        }
        switch type {
        case .vector(let kind, let count, _) where name.hasSuffix("vec"): return arguments(.scalar(kind), count)
        case .matrix(let kind, let columns, let rows) where name == "matrix":
            return arguments(.scalar(kind), columns, rows)
        case .array(let element, let count, false) where name == "array": return arguments(element, count)
        case .atomic(let kind) where name == "atomic": return arguments(.scalar(kind))
        case .texture(let texture) where name == texture.templateName:
            return arguments(.scalar(texture.component), texture.accessIndex)
        default: return nil
        }
    }

    // MARK: Attributes

    /// The attributes that take a number, and the highest that each allows.
    private static let highestIndices: [String: Int64] = [
        "buffer": 30, "texture": 127, "sampler": 15, "threadgroup": 30, "attribute": 30, "color": 7, "index": 1,
        "aligned": 65536, "id": 1 << 20, "function_constant": 65535, Preprocessor.packingAttribute: 16,
    ]

    /// With `isConditional`, `function_constant` names a condition rather than an index.
    func check(_ attributes: [AttributeSyntax], isConditional: Bool = false) throws -> [Attribute] {
        try attributes.map { syntax in
            var attribute = Attribute(name: syntax.name, location: syntax.location)
            guard let argument = syntax.arguments.first else { return attribute }
            if isConditional, syntax.name == "function_constant" {
                attribute.condition = try condition(argument)
            } else if let highest = Self.highestIndices[syntax.name] {
                let index = try integer(argument, "the argument of '\(syntax.name)'")
                guard (0...highest).contains(index), syntax.name != "aligned" || index.nonzeroBitCount == 1 else {
                    throw Problem(
                        "the argument of '\(syntax.name)' must be \(syntax.name == "aligned" ? "a power of 2" : "from 0") up to \(highest)",
                        at: argument.location)
                }
                attribute.index = Int(index)
            } else if case .string(let text) = argument.kind {
                attribute.text = text
            } else if case .name(let name) = argument.kind {
                attribute.text = names[name.last.name]
            }
            return attribute
        }
    }
}
