extension Analyzer {
    func makeRecord(named name: String, in parent: Scope) -> Record {
        let record = Record(type: StructType(name: name), scope: makeScope(in: parent, named: name))
        records[record.type] = record
        program.structs.append(record.type)
        return record
    }

    func declareStruct(_ syntax: StructSyntax) throws {
        let (name, location) = (syntax.name.name, syntax.name.location)
        if let parameters = syntax.templateParameters { return try declareStructTemplate(syntax, parameters) }
        // `struct Name` refers to an earlier declaration, if there is one.
        if syntax.members == nil, lookUp(name, where: { !$0.isValue })?.scope ?? library !== library { return }
        let record: Record
        if case .type(let earlier)? = scope.entities[name], let declared = self.record(of: earlier.type),
            !declared.type.isComplete
        {
            record = declared
        } else {
            record = makeRecord(named: scope.prefix + names[syntax.displayName], in: scope)
            try bind(name, to: .type(QualifiedType(type: .structure(record.type))), at: location)
        }
        guard syntax.members != nil else { return }
        define(record, from: syntax)
        if let problem = record.problem { throw problem }
        for method in record.methods where method.function != nil { checkBody(of: method) }
    }

    private func declareStructTemplate(_ syntax: StructSyntax, _ parameters: [TemplateParameterSyntax]) throws {
        let name = syntax.name.name
        if syntax.name.arguments != nil {
            guard case .template(let template)? = lookUp(name)?.entity else {
                throw Problem("specialization of '\(names[name])', which is not a template", at: syntax.name.location)
            }
            template.specializations.append(syntax)
        } else if case .template(let template)? = scope.entities[name] {
            guard syntax.members != nil else { return }
            let defaults = template.parameters.map(\.defaultArgument)
            (template.declaration, template.parameters) = (.structure(syntax), parameters)
            for (index, argument) in zip(parameters.indices, defaults) where argument != nil {
                template.parameters[index].defaultArgument = argument
            }
        } else {
            let template = Template(name: name, scope: scope, parameters: parameters, declaration: .structure(syntax))
            try bind(name, to: .template(template), at: syntax.name.location)
        }
    }

    /// Declares the members. A faulty field spoils the struct; any other faulty member only itself.
    func define(_ record: Record, from syntax: StructSyntax) {
        func attempt(spoils: Bool, _ member: DeclarationSyntax?, _ work: () throws -> Void) {
            do {
                try work()
            } catch {
                report(error)
                if let member { invalidate(member, because: Problem(error)) }
                if spoils { record.problem = record.problem ?? Problem(error) }
            }
        }
        apart(in: record.scope) {
            if let base = syntax.base {
                attempt(spoils: true, nil) { try inherit(record, from: base, at: syntax.name.location) }
            }
            for member in syntax.members ?? [] {
                switch member {
                case .variable(let field) where !field.isStatic && !field.isConstexpr:
                    attempt(spoils: true, member) { try declareField(field, in: record) }
                case .variable(var shared) where !shared.isConstexpr:
                    // Without an initialiser, a static member is defined elsewhere.
                    shared.isExtern = shared.initializer == nil && shared.directArguments == nil
                    attempt(spoils: false, member) { _ = try declare(.variable(shared)) }
                case .function(let method):
                    attempt(spoils: false, member) { try declareFunction(method, in: record) }
                case .invalid, .staticAssertion:
                    attempt(spoils: true, member) { _ = try declare(member) }
                default:
                    attempt(spoils: false, member) { _ = try declare(member) }
                }
            }
            attempt(spoils: true, nil) {
                try complete(record, attributes: check(syntax.attributes), at: syntax.name.location)
            }
        }
    }

    func complete(_ record: Record, attributes: [Attribute], at location: Location) throws {
        let type = record.type
        type.complete(
            minimumAlignment: attributes["aligned"]?.index ?? 1, isPacked: attributes["packed"] != nil,
            maximumFieldAlignment: attributes[Preprocessor.packingAttribute]?.index ?? .max)
        type.linkIdentity = program.linkIdentity(of: type)
        _ = try limited(.structure(type), at: location)
        // Buffers are read by the word, which packing can make a number straddle.
        if let field = type.fields.first(where: { ($0.offset | type.size) % min($0.type.alignment, 4) != 0 }) {
            throw Problem.unsupported("packed structs with unaligned members", at: field.location)
        }
        if type.memberCount > Limits.members {
            throw Problem.limit("the number of members", Limits.members, at: location)
        }
        let bound = type.holdsHandles ? Limits.handleBytes * 16 : Limits.typeBytes
        if type.size > bound { throw Problem.limit("the size of the struct in bytes", bound, at: location) }
    }

    private func inherit(_ record: Record, from syntax: TypeSyntax, at location: Location) throws {
        let type = try resolve(syntax, at: location).type
        try requireComplete(type, at: location)
        guard let base = self.record(of: type) else {
            throw Problem("the base '\(type.name)' is not a struct", at: location)
        }
        (record.scope.imports, record.scope.hidesImports) = ([base.scope], true)
        // An empty base takes no room.
        guard !base.type.fields.isEmpty || base.methods.contains(where: \.takesObject) else { return }
        record.base = base
        record.type.fields.append(StructType.Field(name: "base", type: type, location: location))
    }

    private func declareField(_ syntax: VariableSyntax, in record: Record) throws {
        guard let name = syntax.name else { return }
        let type = try resolve(syntax.type, at: syntax.location)
        try requireComplete(type.type, at: syntax.location)
        var field = StructType.Field(
            name: names[name], type: type.type, location: syntax.location, isConst: type.isConst)
        field.attributes = try check(syntax.attributes, isConditional: true)
        field.hints.comment = program.map.comment(near: syntax.location)
        if syntax.initializer != nil || syntax.directArguments != nil {
            record.fieldInitializers[record.type.fields.count] = syntax
            if type.type.width > 0, let value = trying({ try initialValue(syntax, of: type.type) }) ?? nil {
                field.hints.defaultValue = evaluator.evaluate(value)?.scalars.map(\.real)
            }
        }
        try bind(name, to: .field(record, record.type.fields.count), at: syntax.location)
        record.type.fields.append(field)
    }

    // MARK: Members of objects

    /// The field itself, even if it is a reference.
    func field(_ index: Int, of object: Expression, at location: Location) -> Expression {
        guard let field = object.type.structure?.fields[safe: index] else { return object }
        if case .construct(let parts) = object.kind, parts.count == 1 { return parts[0] }
        var storage = object.storage
        if field.isConst { storage?.isConst = true }
        return Expression(.member(object, index), field.type, at: location, storage: storage)
    }

    /// The part of `object` that is a `wanted`: itself, a base, or what a lambda captured as `this`.
    func subobject(_ wanted: Record, of object: Expression) -> Expression? {
        guard let record = record(of: object.type) else { return nil }
        if record === wanted { return object }
        guard let index = record.outerObjectField ?? (record.base == nil ? nil : 0) else { return nil }
        return subobject(wanted, of: field(index, of: object, at: object.location).throughReference)
    }

    // MARK: Lambdas

    /// A lambda is a struct whose fields are named after what it captures, with a call operator.
    func check(_ lambda: LambdaSyntax, at location: Location) throws -> Expression {
        let record = makeRecord(named: "lambda", in: scope)
        record.isClosure = true
        var values: [Expression] = []
        func capture(_ value: Expression, as name: Name, byReference: Bool) throws {
            let held = byReference ? ValueType.reference(value.qualifiedType) : value.type
            if !byReference { try requireComplete(held, at: location) }
            record.scope.entities[name] = .field(record, values.count)
            record.type.fields.append(StructType.Field(name: names[name], type: held, location: location))
            values.append(byReference ? try convert(value, to: held) : value)
        }
        func use(_ name: Name) -> ExpressionSyntax {
            ExpressionSyntax(.name(QualifiedName(last: .init(name: name, location: location))), at: location)
        }
        for item in lambda.captures {
            try capture(check(item.initializer ?? use(item.name)), as: item.name, byReference: item.isReference)
        }
        if let byReference = lambda.capturesByReference {
            for name in lambda.mentionedNames where record.scope.entities[name] == nil && isCapturable(name) {
                if let value = trying({ try check(use(name)) }) {
                    try capture(value, as: name, byReference: byReference)
                }
            }
        }
        if let object = thisObject {
            record.outerObjectField = values.count
            try capture(object, as: Name(.this), byReference: true)
        }
        try complete(record, attributes: [], at: location)
        try apart(in: record.scope) { try declareFunction(lambda.function, in: record) }
        for method in record.methods where method.function != nil { checkBody(of: method) }
        return Expression(.construct(values), .structure(record.type), at: location)
    }

    /// A function as a value: an empty struct of its own, whose call operator it is.
    func functionObject(for set: OverloadSet, at location: Location) throws -> Expression? {
        guard let first = set.callables.first, !first.takesObject else { return nil }
        if let type = functionObjects[ObjectIdentifier(first)] {
            return Expression(.construct([]), .structure(type), at: location)
        }
        let record = makeRecord(named: "function " + names[first.syntax.name.last.name], in: global)
        (record.isFunction, record.scope.entities[names.intern("operator()")]) = (true, .functions(set))
        try complete(record, attributes: [], at: location)
        functionObjects[ObjectIdentifier(first)] = record.type
        return try functionObject(for: set, at: location)
    }

    /// `*this`, which in a lambda is the enclosing method's.
    var thisObject: Expression? {
        guard let object = implicitObject, let record = record(of: object.type), record.isClosure else {
            return implicitObject
        }
        return record.outerObjectField.map { field($0, of: object, at: object.location).dereferenced }
    }

    private func isCapturable(_ name: Name) -> Bool {
        switch lookUp(name)?.entity {
        case .variable(let variable): !variable.isGlobal && variable.folded == nil
        case .field(let record, _): record.isClosure
        default: false
        }
    }
}
