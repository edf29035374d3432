extension Analyzer {
    func addOverload(_ more: OverloadSet, named name: Name, to scope: Scope) {
        switch scope.entities[name] {
        case .functions(var set)?:
            scope.entities[name] = nil
            set.merge(more)
            scope.entities[name] = .functions(set)
        case nil, .invalid?:
            scope.entities[name] = .functions(more)
        default:
            break
        }
    }

    /// `record` is the struct in whose braces the declaration stands.
    func declareFunction(_ syntax: FunctionSyntax, in record: Record?) throws {
        let name = syntax.name.last
        if syntax.isExplicitInstantiation || syntax.templateParameters?.isEmpty == true {
            return try declareInstance(syntax)
        }
        if syntax.templateParameters != nil, let last = syntax.name.qualifiers.last, last.arguments != nil,
            case .template(let template)? = lookUp(last.name)?.entity
        {
            return template.definitions.append(syntax)
        }
        let container = try qualifier(of: syntax.name)
        let owner =
            syntax.isFriend ? nil : record ?? container.flatMap { found in records.values.first { $0.scope === found } }
        guard owner != nil || syntax.role == .ordinary else {
            throw Problem("a type specifier is required", at: name.location)
        }
        let home = container ?? (syntax.isFriend ? global : scope)
        var siblings: [Callable] = syntax.role == .constructor ? owner?.constructors ?? [] : []
        if case .functions(let set)? = home.entities[name.name] { siblings = set.callables }
        if owner != nil, record == nil,
            let declared = siblings.first(where: { $0.syntax.parameters.count == syntax.parameters.count })
        {
            syntax.isStatic = declared.syntax.isStatic
        }
        guard siblings.count < Limits.overloads else {
            throw Problem.limit("the number of overloads", Limits.overloads, at: name.location)
        }
        var callable = Callable(syntax: syntax, scope: container ?? scope, owner: owner)
        if syntax.templateParameters == nil { try makeFunction(of: callable) }
        if let earlier = siblings.first(where: { redeclares(callable, $0) }) {
            try merge(callable, into: earlier)
            callable = earlier
        } else {
            guard container == nil else {
                throw Problem("this definition of '\(names[name.name])' matches no declaration", at: name.location)
            }
            try add(callable, to: home)
        }
        if let record { return record.methods.append(callable) }
        guard let function = callable.function, syntax.body != nil else { return }
        checkBody(of: callable)
        if owner == nil { unit.addEntryIfAny(function) }
    }

    private func add(_ callable: Callable, to home: Scope) throws {
        let name = callable.syntax.name.last
        switch (callable.syntax.role, home.entities[name.name]) {
        case (.constructor, _): callable.owner?.constructors.append(callable)
        case (.conversion, _): callable.owner?.conversions.append(callable)
        case (_, nil), (_, .functions?), (_, .invalid?):
            addOverload(OverloadSet(callables: [callable]), named: name.name, to: home)
        default: throw Problem("redefinition of '\(names[name.name])' as a different kind of symbol", at: name.location)
        }
    }

    private func redeclares(_ new: Callable, _ old: Callable) -> Bool {
        guard let function = new.function, let earlier = old.function else {
            return old.syntax.body == nil
                && new.syntax.templateParameters?.count == old.syntax.templateParameters?.count
                && new.syntax.parameters.count == old.syntax.parameters.count
        }
        return function.parameters.elementsEqual(earlier.parameters) { $0.type == $1.type }
    }

    private func merge(_ new: Callable, into old: Callable) throws {
        guard new.syntax.body != nil else { return }
        guard old.syntax.body == nil else {
            throw Problem("redefinition of '\(names[new.syntax.name.last.name])'", at: new.syntax.location)
                .noting("previous definition is here", at: old.syntax.location)
        }
        guard let function = new.function, let earlier = old.function else {
            old.syntax = new.syntax
            for instance in old.instances.values {
                instance.syntax = new.syntax
                checkBody(of: instance)
            }
            return
        }
        guard function.result == earlier.result else {
            throw Problem("functions that differ only in their return type cannot be overloaded", at: function.location)
                .noting("previous declaration is here", at: earlier.location)
        }
        for (parameter, declared) in zip(function.parameters, earlier.parameters) {
            parameter.initializer = parameter.initializer ?? declared.initializer
        }
        (earlier.parameters, earlier.location) = (function.parameters, function.location)
        earlier.attributes += function.attributes
        old.syntax = new.syntax
    }

    /// An explicit specialisation, or the explicit instantiation that makes an entry point of a template.
    private func declareInstance(_ syntax: FunctionSyntax) throws {
        let location = syntax.location
        guard case .functions(let set) = try find(syntax.name).entity else {
            throw Problem("expected a function template", at: location)
        }
        let given = try templateArguments(of: syntax.name.last)
        let arguments = try syntax.parameters.map { parameter -> Expression in
            let type = try resolve(parameter.type, at: location).type
            return Expression(.zero, type, at: location).throughReference
        }
        for template in set.callables where template.function == nil {
            guard
                let instance = trying({ try instantiate(template, given: given, arguments: arguments, at: location) }),
                let function = instance.function
            else { continue }
            if !syntax.isExplicitInstantiation {
                instance.syntax = syntax
                instance.isBodyChecked = false
            }
            try require(instance, at: location)
            function.attributes = try check(syntax.attributes) + function.attributes
            return unit.addEntryIfAny(function)
        }
        throw set.problem ?? Problem("no function template matches '\(names[syntax.name.last.name])'", at: location)
    }

    // MARK: Signatures

    func makeFunction(of callable: Callable) throws {
        let syntax = callable.syntax
        var name = callable.scope.prefix + names[syntax.name.last.name]
        if !callable.templateArguments.isEmpty { name = instanceName(name, callable.templateArguments) }
        let function = Function(name: name, location: syntax.location)
        function.isInternal = syntax.isStatic && callable.owner == nil
        try apart(in: makeScope(in: callable.scope, function: function)) {
            function.attributes = try check(syntax.attributes)
            if let owner = callable.owner, callable.takesObject {
                let object = QualifiedType(
                    type: .structure(owner.type), isConst: syntax.isConst, space: syntax.objectSpace)
                function.parameters = [
                    Variable(name: "this", declared: QualifiedType(type: .reference(object)), location: syntax.location)
                ]
            }
            for parameter in syntax.parameters {
                let variable = try makeParameter(parameter)
                function.parameters.append(variable)
                // A trailing result type may mention the parameters.
                if case .decltype = syntax.result, let name = parameter.name {
                    scope.entities[name] = .variable(variable)
                }
            }
            for parameter in function.parameters { parameter.isParameter = true }
            if let owner = callable.owner, syntax.role == .constructor {
                function.result = .structure(owner.type)
            } else if syntax.result.usesAuto {
                callable.isResultKnown = false
            } else {
                function.result = resultType(try resolve(syntax.result, at: syntax.location).type)
            }
        }
        callable.function = function
        program.functions.append(function)
    }

    /// A constant reference to a number is as good as a copy, and far simpler.
    func resultType(_ type: ValueType) -> ValueType {
        guard let referent = type.referent, referent.isConst, referent.type.scalarKind != nil else { return type }
        return referent.type
    }

    private func makeParameter(_ syntax: VariableSyntax) throws -> Variable {
        var type = try resolve(syntax.type, at: syntax.location)
        if case .array(let element, _, true) = type.type {
            type = QualifiedType(type: .pointer(QualifiedType(type: element, isConst: type.isConst, space: type.space)))
        }
        if type.type.isVoid { throw Problem("a parameter cannot have the type 'void'", at: syntax.location) }
        if type.type.size > Limits.variableBytes {
            throw Problem.limit("the size of the parameter in bytes", Limits.variableBytes, at: syntax.location)
        }
        let variable = Variable(name: syntax.name.map { names[$0] } ?? "", declared: type, location: syntax.location)
        variable.attributes = try check(syntax.attributes, isConditional: true)
        variable.initializer = try syntax.initializer.map { try convert(check($0), to: type.type) }
        return variable
    }

    // MARK: Bodies

    /// Makes sure that a function about to be called has been checked.
    func require(_ callable: Callable, at location: Location) throws {
        guard let function = callable.function else { return }
        if callable.syntax.isDeleted { throw Problem("call to deleted function '\(function.name)'", at: location) }
        function.firstUse = function.firstUse ?? location
        adoptOutsideDefinition(of: callable)
        if !callable.isBodyChecked, callable.syntax.body != nil {
            try instantiating(function.name, at: location) { checkBody(of: callable) }
        }
        guard callable.isResultKnown else {
            throw function.problems.first
                ?? Problem("'\(function.name)' is used before its return type is deduced", at: location)
        }
    }

    /// Finds the body of a struct template's method among those defined after the struct.
    private func adoptOutsideDefinition(of callable: Callable) {
        guard callable.syntax.body == nil, let origin = callable.owner?.origin else { return }
        let declared = callable.syntax
        let definition = origin.template.definitions.first {
            $0.name.last.name == declared.name.last.name && $0.parameters.count == declared.parameters.count
                && $0.isConst == declared.isConst
        }
        guard let definition, let parameters = definition.templateParameters?.prefix(origin.arguments.count),
            let bound = try? bindParameters(
                Array(parameters), given: origin.arguments, in: callable.scope, at: definition.location)
        else { return }
        definition.isStatic = declared.isStatic
        (callable.syntax, callable.scope) = (definition, bound.scope)
    }

    func checkBody(of callable: Callable) {
        guard !callable.isBodyChecked, let function = callable.function, let body = callable.syntax.body else { return }
        callable.isBodyChecked = true
        let outerTrialDepth = trialDepth
        trialDepth = 0
        defer { trialDepth = outerTrialDepth }
        apart(in: makeScope(in: callable.scope, function: function)) {
            context = Context(callable: callable, function: function)
            if callable.takesObject { implicitObject = use(function.parameters[0], at: function.location) }
            var statements: [Statement] = []
            do {
                for (syntax, parameter) in zip(callable.syntax.parameters, callable.parameters) {
                    try requireComplete(parameter.type, at: parameter.location)
                    if let name = syntax.name { try bind(name, to: .variable(parameter), at: syntax.location) }
                }
                if !function.result.isVoid { try requireComplete(function.result, at: function.location) }
                if let owner = callable.owner, callable.syntax.role == .constructor {
                    statements = try beginConstructor(callable.syntax, of: owner)
                }
                statements += check(body)
            } catch {
                report(error)
            }
            if callable.syntax.role == .constructor {
                statements.append(.exit(implicitObject))
            } else if !function.result.isVoid, context?.hasReturn == false, function.problems.isEmpty {
                report(
                    Problem(
                        "non-void function '\(function.name)' does not return a value", at: function.location,
                        kind: .warning))
            }
            if function.problems.isEmpty { callable.isResultKnown = true }
            function.body = statements
        }
    }

    private func beginConstructor(_ syntax: FunctionSyntax, of record: Record) throws -> [Statement] {
        let variable = makeObject(of: record, at: syntax.location)
        let object = use(variable, at: syntax.location)
        implicitObject = object
        var given: [Int: Expression] = [:]
        for (name, arguments) in syntax.memberInitializers {
            var index: Int?
            if case .field(_, let found)? = record.scope.entities[name.name] {
                index = found
            } else if try resolve(.named(QualifiedName(last: name)), at: name.location).type != object.type {
                index = 0
            }
            let type = index.flatMap { record.type.fields[safe: $0]?.type } ?? object.type
            let value = try construct(type, from: check(arguments: arguments), at: name.location)
            guard let index else {
                variable.initializer = value
                return [.declare(variable)]
            }
            given[index] = value
        }
        let assignments = try record.type.fields.indices.compactMap { index -> Statement? in
            let value = try given[index] ?? defaultValue(ofField: index, in: record, at: syntax.location)
            if case .zero = value.kind { return nil }
            return .expression(initialization(ofField: index, in: object, to: value))
        }
        return [.declare(variable)] + assignments
    }
}
