extension Analyzer {
    /// Declares something outside a struct, and returns the statements that a local declaration stands for.
    func declareReportingProblems(_ declaration: DeclarationSyntax) -> [Statement] {
        do {
            return try declare(declaration)
        } catch {
            report(error)
            invalidate(declaration, because: Problem(error))
            return []
        }
    }

    /// Remembers a name whose declaration failed, so that its uses add no errors.
    func invalidate(_ declaration: DeclarationSyntax, because problem: Problem) {
        switch declaration {
        case .variable(let syntax), .alias(let syntax): invalidate(syntax.name, because: problem)
        case .enumeration(let syntax):
            for name in [syntax.name] + syntax.cases.map(\.name) { invalidate(name.name, because: problem) }
        case .structure(let syntax): invalidate(syntax.name.name, because: problem)
        case .function(let syntax):
            if syntax.name.isSimple {
                addOverload(OverloadSet(problem: problem), named: syntax.name.last.name, to: scope)
            }
            guard syntax.attributes.contains(where: { EntrySignature.stageAttributes.contains($0.name) }) else {
                return
            }
            unit.addBrokenEntry(named: scope.prefix + names[syntax.name.last.name], at: syntax.location, problem)
        case .invalid(_, let name?, let isEntryPoint):
            if case .functions? = scope.entities[name.name] {
                addOverload(OverloadSet(problem: problem), named: name.name, to: scope)
            }
            invalidate(name.name, because: problem)
            if isEntryPoint { unit.addBrokenEntry(named: scope.prefix + names[name.name], at: name.location, problem) }
        default: break
        }
    }

    func invalidate(_ name: Name?, because problem: Problem) {
        if let name, scope.entities[name] == nil { scope.entities[name] = .invalid(problem) }
    }

    func declare(_ declaration: DeclarationSyntax) throws -> [Statement] {
        switch declaration {
        case .variable(let syntax), .alias(let syntax):
            guard let name = syntax.name else { break }
            if let parameters = syntax.templateParameters {
                let template = Template(name: name, scope: scope, parameters: parameters, declaration: declaration)
                try bind(name, to: .template(template), at: syntax.location)
            } else if case .alias = declaration {
                try bind(name, to: .type(aliasedType(syntax)), at: syntax.location)
            } else {
                let home = try syntax.qualifiedName.flatMap(qualifier)
                return try within(home ?? scope) { try declareVariable(syntax, named: name) }
            }
        case .function(let syntax): try declareFunction(syntax, in: nil)
        case .structure(let syntax): try declareStruct(syntax)
        case .enumeration(let syntax): try declareEnum(syntax)
        case .namespace(let name, let isTransparent, let members):
            within(try namespace(named: name, isTransparent: isTransparent)) {
                for member in members { _ = declareReportingProblems(member) }
            }
        case .namespaceAlias(let name, let target):
            scope.entities[name] = .namespace(try namespace(target))
        case .usingNamespace(let name):
            let used = try namespace(name)
            if used !== library, !scope.imports.contains(where: { $0 === used }) { scope.imports.append(used) }
        case .using(let name):
            let entity = try find(name).entity
            if case .functions(let set) = entity {
                addOverload(set, named: name.last.name, to: scope)
            } else {
                scope.entities[name.last.name] = entity
            }
        case .staticAssertion(let syntax, let message):
            guard try constant(condition(syntax), "the condition of 'static_assert'").scalar?.isTrue == true else {
                let problem = Problem("static_assert failed" + (message.map { ": " + $0 } ?? ""), at: syntax.location)
                if context == nil, instantiations.isEmpty { unit.fatalProblems.append(problem) }
                throw problem
            }
        case .invalid(let problem, _, _): throw problem
        }
        return []
    }

    private func aliasedType(_ syntax: VariableSyntax) throws -> QualifiedType {
        var type = try resolve(syntax.type, at: syntax.location)
        if let count = syntax.attributes.first(where: { $0.name == "ext_vector_type" })?.arguments.first {
            let arguments: [TemplateArgument] = [.type(type), .value(try integer(count, "the length of a vector"))]
            type.type = try libraryType("vec", arguments, at: count.location)
        }
        return type
    }

    private func namespace(_ name: QualifiedName) throws -> Scope {
        guard case .namespace(let found) = try find(name, wantsType: true).entity else {
            throw Problem("'\(names[name.last.name])' is not a namespace", at: name.last.location)
        }
        return found
    }

    private func namespace(named name: Name?, isTransparent: Bool) throws -> Scope {
        guard let name else { return scope }
        if case .namespace(let existing)? = scope.entities[name] { return existing }
        let inner = makeScope(in: scope, named: scope.prefix + names[name])
        // A namespace that the library has too extends it.
        if scope === global, case .namespace(let standard)? = member(name, of: library) {
            inner.imports.append(standard)
            if standard === library { global.imports.append(inner) }
        }
        if isTransparent { scope.imports.append(inner) }
        scope.entities[name] = .namespace(inner)
        return inner
    }

    private func declareEnum(_ syntax: EnumSyntax) throws {
        let location = syntax.name.location
        let type: EnumType
        if case .type(let existing)? = scope.entities[syntax.name.name], case .enumeration(let declared) = existing.type
        {
            type = declared
        } else {
            guard case .scalar(let kind) = try resolve(syntax.underlying ?? .scalar(.int), at: location).type,
                !kind.isFloating
            else {
                throw Problem("the underlying type of an enumeration must be an integer", at: location)
            }
            type = EnumType(name: scope.prefix + names[syntax.name.name], underlying: kind, isScoped: syntax.isScoped)
            try bind(syntax.name.name, to: .type(QualifiedType(type: .enumeration(type))), at: location)
        }
        let members = enumScopes[type] ?? makeScope(in: scope, named: type.name)
        enumScopes[type] = members
        var next: Int64 = 0
        for (name, value) in syntax.cases {
            if let value { next = try within(members) { try integer(value, "the value of an enumerator") } }
            if next > Int32.max, syntax.underlying == nil, !syntax.isScoped { type.underlying = .uint }
            let entity = Entity.constant(Scalar(next, type.underlying), .enumeration(type))
            members.entities[name.name] = entity
            if !type.isScoped { try bind(name.name, to: entity, at: name.location) }
            next &+= 1
        }
    }

    // MARK: Variables

    private func declareVariable(_ syntax: VariableSyntax, named name: Name) throws -> [Statement] {
        let variable = try makeVariable(syntax)
        if variable.isGlobal, case .variable(let earlier)? = scope.entities[name], earlier.type == variable.type,
            earlier.initializer == nil || syntax.isExtern
        {
            earlier.initializer = earlier.initializer ?? variable.initializer
            return []
        }
        try bind(name, to: .variable(variable), at: syntax.location)
        if context == nil { unit.globals.append(variable) }
        return variable.isGlobal || variable.folded != nil ? [] : [.declare(variable)]
    }

    func makeVariable(_ syntax: VariableSyntax) throws -> Variable {
        let location = syntax.location
        var (declared, initializer) = try typeAndInitializer(of: syntax)
        declared.isConst = declared.isConst || syntax.isConstexpr
        let isShared = declared.space == .threadgroup
        // In `constant float *p`, the address space is the pointee's.
        if context == nil, declared.type.target?.space == .constant { declared.isConst = true }
        if context == nil || syntax.isStatic, !declared.isReadOnly, !isShared {
            throw Problem("a program scope or static variable must reside in the constant address space", at: location)
        }
        if declared.type.size > Limits.variableBytes {
            throw Problem.limit("the size of the variable in bytes", Limits.variableBytes, at: location)
        }
        let variable = Variable(
            name: (context == nil ? scope.prefix : "") + (syntax.name.map { names[$0] } ?? ""), declared: declared,
            location: location)
        variable.isGlobal = context == nil || isShared
        variable.attributes = try check(syntax.attributes)
        if variable.functionConstantIndex != nil {
            guard variable.type.width > 0 else {
                throw Problem("a function constant must be a scalar or a vector", at: location)
            }
        } else if initializer == nil, !syntax.isExtern, !isShared {
            guard declared.type.referent == nil else {
                throw Problem("the reference '\(variable.name)' requires an initializer", at: location)
            }
            initializer = try defaultValue(of: declared.type, at: location)
        }
        variable.initializer = initializer
        if declared.isReadOnly, declared.type.width == 1, let initializer,
            variable.isGlobal || syntax.isConstexpr || initializer.constant != nil
        {
            variable.folded = evaluator.evaluate(initializer)?.scalar
        }
        return variable
    }

    private func typeAndInitializer(of syntax: VariableSyntax) throws -> (QualifiedType, Expression?) {
        let location = syntax.location
        if syntax.type.usesAuto {
            guard var source = syntax.initializer ?? syntax.directArguments?.first else {
                throw Problem("a variable of type 'auto' requires an initializer", at: location)
            }
            if case .list(let elements) = source.kind, elements.count == 1 { source = elements[0].value }
            let value = try check(source)
            let type = try deduceAuto(syntax.type, from: value, at: location)
            try requireComplete(type.type, at: location)
            return (type, try convert(value, to: type.type))
        }
        var type = try resolve(syntax.type, at: location)
        let isUnsized = type.type.elements?.count == 0
        if !isUnsized { try requireComplete(type.type, at: location) }
        let value = try initialValue(syntax, of: type.type)
        if isUnsized { type.type = value?.type ?? type.type }
        try requireComplete(type.type, at: location)
        return (type, value)
    }

    func initialValue(_ syntax: VariableSyntax, of type: ValueType) throws -> Expression? {
        if let arguments = syntax.directArguments {
            return try construct(type, from: check(arguments: arguments), at: syntax.location)
        }
        return try syntax.initializer.map { try convert(check($0), to: type) }
    }
}
