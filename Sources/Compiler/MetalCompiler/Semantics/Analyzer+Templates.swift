extension Analyzer {
    /// The arguments found so far for a template's parameters.
    struct Deduction {
        let parameters: [Name]
        var found: [Name: TemplateArgument] = [:]
        /// Whether patterns have to match exactly, as in a specialisation.
        var isExact: Bool = false

        mutating func bind(_ name: Name, to argument: TemplateArgument) -> Bool {
            let earlier = found.updateValue(argument, forKey: name)
            guard case .type(let old)? = earlier, case .type(let new) = argument, !isExact else {
                return earlier ?? argument == argument
            }
            found[name] = .type(QualifiedType(type: new.type, isConst: old.isConst || new.isConst))
            return old.type == new.type
        }
    }

    func templateArgument(_ syntax: TemplateArgumentSyntax, at location: Location) throws -> TemplateArgument {
        let name: QualifiedName
        switch syntax {
        case .type(.named(let named)):
            name = named
        case .type(let type):
            return .type(try resolve(type, at: location))
        case .value(let expression):
            guard case .name(let named) = expression.kind else {
                return .value(try integer(expression, "a template argument"))
            }
            name = named
        }
        if case .type(let type) = try apply(name.last, to: find(name).entity) { return .type(type) }
        return .value(try integer(ExpressionSyntax(.name(name), at: name.last.location), "a template argument"))
    }

    func templateArguments(of part: QualifiedName.Part) throws -> [TemplateArgument] {
        try (part.arguments ?? []).map { try templateArgument($0, at: part.location) }
    }

    /// Instantiates `entity` if it is a template of anything but functions.
    func apply(_ part: QualifiedName.Part, to entity: Entity) throws -> Entity {
        try enter(at: part.location)
        defer { leave() }
        switch entity {
        case .template, .libraryTemplate:
            guard part.arguments != nil else {
                throw Problem("use of template '\(names[part.name])' requires template arguments", at: part.location)
            }
        default: break
        }
        switch entity {
        case .template(let template):
            return try instantiate(template, templateArguments(of: part), at: part.location)
        case .libraryTemplate(let name):
            return .type(QualifiedType(type: try libraryType(name, templateArguments(of: part), at: part.location)))
        case .type(let type) where part.arguments != nil:
            // Inside a struct template, its name is both the instance and the template.
            guard let origin = record(of: type.type)?.origin else {
                throw Problem("'\(names[part.name])' is not a template", at: part.location)
            }
            return try instantiate(origin.template, templateArguments(of: part), at: part.location)
        default:
            return entity
        }
    }

    /// Binds each parameter to its given, deduced or default argument, in a new scope.
    func bindParameters(
        _ parameters: [TemplateParameterSyntax], given: [TemplateArgument], deduced: [Name: TemplateArgument] = [:],
        in parent: Scope, at location: Location
    ) throws -> (scope: Scope, arguments: [TemplateArgument]) {
        guard given.count <= parameters.count else { throw Problem("too many template arguments", at: location) }
        let bindings = makeScope(in: parent)
        let arguments = try apart(in: bindings) {
            try parameters.enumerated().map { index, parameter in
                let known = given[safe: index] ?? parameter.name.flatMap { deduced[$0] }
                let valueType = try parameter.valueType.map { try resolve($0, at: location).type }
                if valueType?.isPointer == true { return TemplateArgument.value(0) }
                guard
                    let argument = try known
                        ?? parameter.defaultArgument.map({ try templateArgument($0, at: location) })
                else {
                    throw Problem(
                        "could not infer template argument '\(parameter.name.map { names[$0] } ?? "")'", at: location)
                }
                let entity: Entity
                if case .type(let type) = argument, valueType == nil {
                    entity = .type(type)
                } else if case .value(let value) = argument, let valueType, valueType.width == 1,
                    let kind = valueType.scalarKind
                {
                    entity = .constant(Scalar(value, kind), valueType)
                } else {
                    throw Problem(
                        "template argument \(index + 1) must be a \(valueType == nil ? "type" : "constant")",
                        at: location)
                }
                if let name = parameter.name { bindings.entities[name] = entity }
                return argument
            }
        }
        return (bindings, arguments)
    }

    func instantiating<Result>(_ name: String, at location: Location, _ work: () throws -> Result) throws -> Result {
        instanceCount += 1
        guard instantiations.count < Limits.templateDepth else {
            throw Problem.limit("the depth of template instantiation", Limits.templateDepth, at: location)
        }
        guard instanceCount < Limits.templateInstances else {
            throw Problem.limit("the number of template instances", Limits.templateInstances, at: location)
        }
        instantiations.append(Problem.Note(message: "in instantiation of '\(name)' requested here", location: location))
        defer { instantiations.removeLast() }
        return try work()
    }

    func instanceName(_ name: String, _ arguments: [TemplateArgument]) -> String {
        let longest = 200
        return "\(name)<\(arguments.map(\.name).joined(separator: ", ").prefix(longest))>"
    }

    private func instantiate(_ template: Template, _ given: [TemplateArgument], at location: Location) throws -> Entity
    {
        if let instance = template.instances[given] { return instance }
        let (bindings, arguments) = try bindParameters(
            template.parameters, given: given, in: template.scope, at: location)
        if let instance = template.instances[arguments] { return instance }
        let name = instanceName(template.scope.prefix + names[template.name], arguments)
        return try instantiating(name, at: location) {
            guard case .structure(let primary) = template.declaration else {
                let instance = try apart(in: makeScope(in: bindings)) {
                    try instantiateAliasOrVariable(template.declaration)
                }
                template.instances[arguments] = instance
                return instance
            }
            let (syntax, parent) = specialization(of: template, for: arguments, at: location) ?? (primary, bindings)
            let record = makeRecord(named: name, in: parent)
            let instance = Entity.type(QualifiedType(type: .structure(record.type)))
            (record.origin, record.scope.entities[template.name]) = ((template, arguments), instance)
            guard syntax.members != nil else { return instance }
            template.instances[arguments] = instance
            define(record, from: syntax)
            if let problem = record.problem { throw problem }
            return instance
        }
    }

    private func instantiateAliasOrVariable(_ declaration: DeclarationSyntax) throws -> Entity {
        switch declaration {
        case .variable(let syntax): .variable(try makeVariable(syntax))
        case .alias(let syntax): .type(try resolve(syntax.type, at: syntax.location))
        default: .type(QualifiedType(type: .void))
        }
    }

    /// The matching specialisation that leaves least to its parameters.
    private func specialization(of template: Template, for arguments: [TemplateArgument], at location: Location) -> (
        StructSyntax, Scope
    )? {
        let ordered = template.specializations.sorted {
            ($0.templateParameters?.count ?? 0) < ($1.templateParameters?.count ?? 0)
        }
        for syntax in ordered {
            let parameters = syntax.templateParameters ?? []
            var deduction = Deduction(parameters: parameters.compactMap(\.name), isExact: true)
            let patterns = syntax.name.arguments ?? []
            guard
                apart(in: template.scope, { zip(patterns, arguments).allSatisfy { deduce($0, from: $1, &deduction) } })
            else { continue }
            let bindings = trying { () -> Scope? in
                let scope = try bindParameters(
                    parameters, given: [], deduced: deduction.found, in: template.scope, at: location
                ).scope
                let spelt = try apart(in: scope) { try templateArguments(of: syntax.name) }
                return arguments.starts(with: spelt) ? scope : nil
            }
            if let scope = bindings ?? nil { return (syntax, scope) }
        }
        return nil
    }

    // MARK: Deduction

    /// Deduces from what a call passes, or from the initialiser of an `auto` variable.
    func deduce(parameter pattern: TypeSyntax, from argument: Expression, _ deduction: inout Deduction) -> Bool {
        if case .list = argument.type { return true }
        if case .reference(let target, let isRvalue) = pattern {
            var type = argument.qualifiedType
            if isRvalue, argument.storage == nil { type.isConst = true }
            return deduce(target, from: type, &deduction)
        }
        let type = QualifiedType(type: decayed(argument).type.unpacked)
        if case .array(let element, _) = pattern { return deduce(.pointer(element), from: type, &deduction) }
        return deduce(pattern, from: type, &deduction)
    }

    /// False only on a conflict. What cannot be deduced is left to be found missing, or not to convert.
    func deduce(_ pattern: TypeSyntax, from actual: QualifiedType, _ deduction: inout Deduction) -> Bool {
        switch (pattern, actual.type) {
        case (.auto, _):
            return deduction.bind(Name(.auto), to: .type(QualifiedType(type: actual.type, isConst: actual.isConst)))
        case (.qualified(let base, let isConst, let space), _):
            let keepsConst = actual.isConst && !isConst && space != .constant
            return deduce(base, from: QualifiedType(type: actual.type, isConst: keepsConst), &deduction)
        case (.pointer(let inner), .pointer(let target)), (.reference(let inner, _), .reference(let target)):
            return deduce(inner, from: target, &deduction)
        case (.array(let inner, let size), .array(let element, let count, _)):
            let sizeAgrees = size.map { deduce(.value($0), from: .value(Int64(count)), &deduction) } ?? true
            return sizeAgrees && deduce(inner, from: QualifiedType(type: element, isConst: actual.isConst), &deduction)
        case (.named(let name), _):
            if name.isSimple, deduction.parameters.contains(name.last.name) {
                return deduction.bind(
                    name.last.name, to: .type(QualifiedType(type: actual.type, isConst: actual.isConst)))
            }
            guard let patterns = name.last.arguments, let arguments = arguments(of: actual.type, ifInstanceOf: name)
            else { return true }
            return zip(patterns, arguments).allSatisfy { deduce($0, from: $1, &deduction) }
        default:
            return true
        }
    }

    private func deduce(_ pattern: TemplateArgumentSyntax, from actual: TemplateArgument, _ deduction: inout Deduction)
        -> Bool
    {
        switch (pattern, actual) {
        case (.type(let syntax), .type(let type)):
            return deduce(syntax, from: type, &deduction)
        case (.value(let syntax), _):
            guard case .name(let name) = syntax.kind, name.isSimple, deduction.parameters.contains(name.last.name)
            else { return true }
            return deduction.bind(name.last.name, to: actual)
        default:
            return true
        }
    }

    private func arguments(of type: ValueType, ifInstanceOf name: QualifiedName) -> [TemplateArgument]? {
        if let origin = record(of: type)?.origin {
            return origin.template.name == name.last.name ? origin.arguments : nil
        }
        return libraryArguments(of: type, template: names[name.last.name])
    }

    /// The type of an `auto` declaration.
    func deduceAuto(_ pattern: TypeSyntax, from value: Expression, at location: Location) throws -> QualifiedType {
        var deduction = Deduction(parameters: [])
        guard deduce(parameter: pattern, from: value, &deduction), case .type(let type)? = deduction.found[Name(.auto)]
        else {
            throw Problem("cannot deduce 'auto' from '\(value.type.name)'", at: location)
        }
        let bindings = Scope(parent: scope, prefix: scope.prefix, function: scope.function)
        bindings.entities[Name(.auto)] = .type(type)
        return try within(bindings) { try resolve(pattern, at: location) }
    }

    // MARK: Function templates

    /// The instance's signature. Its body is checked when it is first called.
    func instantiate(
        _ template: Callable, given: [TemplateArgument], arguments: [Expression], at location: Location
    ) throws -> Callable {
        let parameters = template.syntax.templateParameters ?? []
        var deduction = Deduction(parameters: parameters.dropFirst(given.count).compactMap(\.name))
        for (parameter, argument) in zip(template.syntax.parameters, arguments) {
            guard deduce(parameter: parameter.type, from: argument, &deduction) else {
                throw Problem("deduced conflicting types for a template parameter", at: location)
            }
        }
        let (bindings, all) = try bindParameters(
            parameters, given: given, deduced: deduction.found, in: template.scope, at: location)
        if let instance = template.instances[all] { return instance }
        let instance = Callable(syntax: template.syntax, scope: bindings, owner: template.owner)
        instance.templateArguments = all
        try instantiating(names[template.syntax.name.last.name], at: location) { try makeFunction(of: instance) }
        template.instances[all] = instance
        return instance
    }
}
