/// An overload that can take a call's arguments.
struct Candidate {
    /// `nil` for a function of the library's table.
    var callable: Callable?
    var ranks: [Rank]
    var objectRank: Rank = .exact
    var isVariadic: Bool = false

    /// Orders candidates by their conversions, and then prefers plain functions to templates, specific templates
    /// to general ones, and the user's to the library's.
    var cost: (Int, Int) {
        let conversions = ranks.reduce(objectRank.rawValue) { $0 + $1.rawValue }
        guard let callable else { return (conversions, Int.max) }
        if isVariadic { return (conversions, Int.max - 1) }
        guard !callable.templateArguments.isEmpty else { return (conversions, 0) }
        let names = callable.syntax.templateParameters?.map(\.name) ?? []
        let bare = callable.syntax.parameters.count { parameter in
            guard case .named(let name) = parameter.type.core, names.contains(name.last.name) else { return false }
            if case .pointer = parameter.type { return false }
            return true
        }
        return (conversions, 1 + bare * 100 + names.count)
    }
}

extension Analyzer {
    func call(_ callee: ExpressionSyntax, _ syntax: [ExpressionSyntax], at location: Location) throws -> Expression {
        switch callee.kind {
        case .name(let name):
            if name.isSimple, lookUp(name.last.name) == nil, let arguments = trying({ try check(arguments: syntax) }) {
                // It may yet be found beside an argument's type.
                let levels = overloads(named: name.last.name, from: scope, arguments)
                if levels.contains(where: { !$0.callables.isEmpty }) {
                    return try resolveCall(names[name.last.name], levels: levels, object: nil, arguments, at: location)
                }
            }
            let (found, home) = try find(name)
            switch try apply(name.last, to: found) {
            case .type(let type):
                return try construct(type.type, from: check(arguments: syntax), at: location)
            case .functions(let set):
                let (given, arguments) = (try templateArguments(of: name.last), try check(arguments: syntax))
                let levels =
                    name.isSimple || home === global ? overloads(named: name.last.name, from: home, arguments) : [set]
                return try resolveCall(
                    names[name.last.name], levels: levels, given: given, object: implicitObject, arguments,
                    at: location)
            default:
                break
            }
        case .member(let base, let name, let isArrow):
            if let result = try callMethod(name, of: object(base, isArrow: isArrow), syntax) { return result }
        default:
            break
        }
        let object = try value(callee)
        guard let result = try callOperator("()", [object] + check(arguments: syntax), at: location) else {
            throw Problem("the called object of type '\(object.type.name)' is not a function", at: location)
        }
        return result
    }

    /// `nil` if the member is a field, which may itself be callable.
    private func callMethod(_ name: QualifiedName.Part, of object: Expression, _ syntax: [ExpressionSyntax]) throws
        -> Expression?
    {
        let (text, location) = (names[name.name], name.location)
        if case .texture(let type) = object.type {
            return try callTextureMethod(text, of: object, type, check(arguments: syntax), at: location)
        }
        if case .array(_, let count, false) = object.type, syntax.isEmpty {
            func element(_ index: Int) throws -> Expression {
                try subscripting(object, Expression(Scalar(Int64(index), .int), at: location), at: location)
            }
            switch text {
            case "size", "max_size": return Expression(Scalar(Int64(count), .ulong), at: location)
            case "empty": return Expression(Scalar(false), at: location)
            case "front", "back": return try element(text == "front" ? 0 : count - 1)
            case "data", "begin": return address(of: try element(0))
            case "end":
                return try offset(
                    address(of: element(0)), by: Expression(Scalar(Int64(count), .int), at: location), at: location)
            default: break
            }
        }
        guard let record = record(of: object.type), case .functions(let set)? = member(name.name, of: record.scope)
        else { return nil }
        return try resolveCall(
            text, levels: [set], given: templateArguments(of: name), object: object, check(arguments: syntax),
            at: location)
    }

    /// The functions of a name, innermost scope first. The last level holds the global ones, the library's, and
    /// those of the arguments' namespaces.
    private func overloads(named name: Name, from start: Scope, _ arguments: [Expression]) -> [OverloadSet] {
        var levels: [OverloadSet] = []
        var outermost = OverloadSet()
        for scope in sequence(first: start, next: \.parent) {
            guard case .functions(let set)? = member(name, of: scope) else { continue }
            if scope === global || scope === library { outermost.merge(set) } else { levels.append(set) }
        }
        for argument in arguments {
            var home = record(of: argument.type)?.scope.parent
            if case .enumeration(let type) = argument.type { home = enumScopes[type]?.parent }
            while let scope = home, scope !== global, scope !== library {
                if case .functions(let set)? = scope.entities[name] {
                    outermost.merge(OverloadSet(callables: set.callables.filter { $0.owner == nil }))
                }
                home = scope.parent
            }
        }
        return levels + [outermost]
    }

    /// Calls the user's operator, if there is one for these operands.
    func callOperator(_ spelling: String, _ operands: [Expression], evenForNumbers: Bool = false, at location: Location)
        throws -> Expression?
    {
        let isUserType: (Expression) -> Bool = {
            if case .enumeration = $0.type { true } else { $0.type.structure != nil }
        }
        guard evenForNumbers || operands.contains(where: isUserType) else { return nil }
        let name = names.intern("operator" + spelling)
        let (object, rest) = (operands[0], Array(operands.dropFirst()))
        var methods = OverloadSet()
        if let record = record(of: object.type), case .functions(let set)? = member(name, of: record.scope) {
            methods = set
        }
        var best: (candidate: Candidate, isMethod: Bool)?
        func consider(_ callable: Callable, isMethod: Bool) {
            guard
                var found = trying({
                    try candidate(callable, object: isMethod ? object : nil, isMethod ? rest : operands, at: location)
                })
            else { return }
            if isMethod, found.objectRank == .adjusted, methods.callables.count == 1 { found.objectRank = .exact }
            // An enumeration's built-in operator is better than one that needs a constructor.
            if found.ranks.contains(.userDefined), operands.allSatisfy({ $0.type.structure == nil }) { return }
            if best.map({ found.cost < $0.candidate.cost }) ?? true { best = (found, isMethod) }
        }
        for callable in methods.callables { consider(callable, isMethod: true) }
        let levels = overloads(named: name, from: scope, operands)
        for callable in levels.flatMap(\.callables) where callable.owner == nil { consider(callable, isMethod: false) }
        if let best, let callable = best.candidate.callable {
            return try invoke(
                callable, object: best.isMethod ? object : nil, best.isMethod ? rest : operands, at: location)
        }
        if let problem = methods.problem ?? levels.last?.problem { throw problem }
        guard spelling == "()" || spelling == "[]", !methods.callables.isEmpty else { return nil }
        return try resolveCall(names[name], levels: [methods], object: object, rest, at: location)
    }

    // MARK: Overload resolution

    /// Throws the reason why `callable` cannot take the arguments.
    func candidate(
        _ original: Callable, given: [TemplateArgument] = [], object: Expression?, _ arguments: [Expression],
        allowsUserDefined: Bool = true, at location: Location
    ) throws -> Candidate {
        let declared = try expandingPacks(
            of: original, givenCount: given.count, argumentCount: arguments.count, at: location)
        let count = declared.syntax.parameters.count
        func wrongCount() -> Problem {
            Problem(
                "requires \(count) argument\(count == 1 ? "" : "s"), but \(arguments.count) \(arguments.count == 1 ? "was" : "were") provided",
                at: location)
        }
        guard arguments.count <= count, !declared.syntax.isDefaulted else { throw wrongCount() }
        guard declared.function == nil || given.isEmpty else { throw Problem("it is not a template", at: location) }
        let callable =
            try declared.function == nil
            ? instantiate(declared, given: given, arguments: arguments, at: location) : declared
        guard callable.parameters.dropFirst(arguments.count).allSatisfy({ $0.initializer != nil }) else {
            throw wrongCount()
        }
        var result = Candidate(callable: callable, ranks: [], isVariadic: declared !== original)
        if callable.takesObject, let owner = callable.owner {
            guard let this = object.flatMap({ subobject(owner, of: $0) }) else {
                throw Problem("it needs an object", at: location)
            }
            let isConst = this.storage?.isConst == true
            // A method of an object in constant memory is rarely marked so, and the object cannot change anyway.
            guard !isConst || callable.syntax.isConst || this.storage?.space == .constant else {
                throw Problem("the object is const, but the method is not marked const", at: location)
            }
            result.objectRank = isConst == callable.syntax.isConst ? .exact : .adjusted
            if callable.syntax.objectSpace ?? .thread != this.storage?.space ?? .thread {
                result.objectRank = .promoted
            }
        }
        for (argument, parameter) in zip(arguments, callable.parameters) {
            guard let rank = rank(argument, to: parameter.type, allowsUserDefined: allowsUserDefined) else {
                throw Problem(
                    cannotConvert(argument, to: parameter.type).message + " for argument \(result.ranks.count + 1)",
                    at: location)
            }
            result.ranks.append(rank)
        }
        return result
    }

    func resolveCall(
        _ name: String, levels: [OverloadSet], given: [TemplateArgument] = [], object: Expression?,
        _ arguments: [Expression],
        at location: Location
    ) throws -> Expression {
        var notes: [Problem.Note] = []
        for level in levels {
            if level.callables.isEmpty, level.problem == nil, notes.isEmpty, let builtin = level.builtin {
                return try callBuiltin(builtin, given: given, arguments, at: location)
            }
            var viable: [Candidate] = []
            for callable in level.callables {
                trialDepth += 1
                defer { trialDepth -= 1 }
                do {
                    viable.append(try candidate(callable, given: given, object: object, arguments, at: location))
                } catch {
                    if Problem(error).kind == .limit { throw error }
                    let shown =
                        program.map.isInStandardLibrary(callable.syntax.location) ? location : callable.syntax.location
                    notes.append(
                        Problem.Note(message: "candidate is not viable: " + Problem(error).message, location: shown))
                }
            }
            if let ranks = level.builtin.flatMap({ builtinRanks($0, arguments) }) {
                viable.append(Candidate(callable: nil, ranks: ranks))
            }
            guard let best = viable.min(by: { $0.cost < $1.cost }) else { continue }
            guard let callable = best.callable else {
                return try callBuiltin(level.builtin ?? name, given: given, arguments, at: location)
            }
            let rivals = viable.filter { $0.cost == best.cost }.compactMap(\.callable).filter {
                !program.map.isInStandardLibrary($0.syntax.location)
            }
            guard rivals.count <= 1 || !callable.templateArguments.isEmpty else {
                throw rivals.reduce(Problem("call to '\(name)' is ambiguous", at: location)) {
                    $0.noting("candidate function", at: $1.syntax.location)
                }
            }
            return try invoke(callable, object: object, arguments, at: location)
        }
        if let problem = levels.lazy.compactMap(\.problem).first { throw problem }
        var problem = noMatch(name, arguments, at: location)
        problem.notes = notes
        throw problem
    }

    func noMatch(_ name: String, _ arguments: [Expression], at location: Location) -> Problem {
        Problem(
            "no matching function for call to '\(name)(\(arguments.map(\.type.name).joined(separator: ", ")))'",
            at: location)
    }

    func invoke(_ callable: Callable, object: Expression?, _ arguments: [Expression], at location: Location) throws
        -> Expression
    {
        try require(callable, at: location)
        guard let function = callable.function else {
            throw Problem("cannot call a template without its arguments", at: location)
        }
        var values = try zip(arguments, callable.parameters).map { try convert($0, to: $1.type) }
        values += callable.parameters.dropFirst(arguments.count).compactMap(\.initializer)
        if callable.takesObject, let owner = callable.owner, let this = object.flatMap({ subobject(owner, of: $0) }),
            var target = function.parameters[0].type.referent
        {
            target.isConst = target.isConst || this.storage?.isConst == true
            values.insert(reference(to: this, as: target), at: 0)
        }
        return Expression(.call(function, values), function.result, at: location).throughReference
    }
}
