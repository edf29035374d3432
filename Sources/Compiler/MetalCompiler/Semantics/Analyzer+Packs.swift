/// Variadic function templates. For each length of its pack, such a template gives an ordinary one, in which every
/// element is a parameter of its own, and the pack's name stands for the list of their names.
extension Analyzer {
    /// `template` itself if it has no pack.
    func expandingPacks(of template: Callable, givenCount: Int, argumentCount: Int, at location: Location) throws
        -> Callable
    {
        let syntax = template.syntax
        guard let parameters = syntax.templateParameters, let position = parameters.firstIndex(where: \.isPack) else {
            return template
        }
        let fixed = syntax.parameters.count { !$0.isPack }
        let length = max(fixed < syntax.parameters.count ? argumentCount - fixed : givenCount - position, 0)
        guard length <= Limits.templateDepth else {
            throw Problem.limit("the length of a parameter pack", Limits.templateDepth, at: location)
        }
        if let known = template.expansions[length] { return known }
        let (copy, packs) = (FunctionSyntax(copying: syntax), makeScope(in: template.scope))
        func elements(of name: Name?) -> [Name?] {
            guard let name else { return Array(repeating: nil, count: length) }
            let elements = (0..<length).map { names.intern("\(names[name]) \($0)") }
            packs.entities[name] = .pack(elements)
            return elements
        }
        let types = elements(of: parameters[position].name)
        copy.templateParameters?.replaceSubrange(
            position...position,
            with: types.map { TemplateParameterSyntax(name: $0, valueType: parameters[position].valueType) })
        copy.parameters = syntax.parameters.flatMap { parameter -> [VariableSyntax] in
            guard parameter.isPack else { return [parameter] }
            return zip(elements(of: parameter.name), types).map { name, type in
                let core = type.map {
                    TypeSyntax.named(QualifiedName(last: .init(name: $0, location: parameter.location)))
                }
                return VariableSyntax(
                    name: name, type: core.map(parameter.type.replacingCore) ?? parameter.type,
                    location: parameter.location)
            }
        }
        let expansion = Callable(syntax: copy, scope: packs, owner: template.owner)
        template.expansions[length] = expansion
        return expansion
    }

    /// A call's arguments, with each `pattern...` expanded.
    func check(arguments: [ExpressionSyntax]) throws -> [Expression] {
        try arguments.flatMap { argument in
            guard case .expansion(let pattern) = argument.kind else { return [try check(argument)] }
            return try expand(pattern)
        }
    }

    /// The pattern once for each element, with the packs' names bound to that element.
    func expand(_ pattern: ExpressionSyntax) throws -> [Expression] {
        let packs = sequence(first: scope, next: \.parent).lazy.map { scope in
            scope.entities.compactMapValues { if case .pack(let elements) = $0 { elements } else { nil } }
        }.first { !$0.isEmpty }
        guard let packs, let length = packs.first?.value.count else {
            throw Problem("there is no parameter pack to expand", at: pattern.location)
        }
        return try (0..<length).map { index in
            let element = makeScope(in: scope, function: scope.function)
            for (name, elements) in packs { element.entities[name] = lookUp(elements[index])?.entity }
            return try within(element) { try check(pattern) }
        }
    }

    /// `(pattern op ...)` and its three kin.
    func fold(
        _ operation: BinaryOperator?, _ left: ExpressionSyntax?, _ right: ExpressionSyntax?, at location: Location
    ) throws -> Expression {
        // Of two operands, the one that means nothing by itself holds the pack.
        let isLeftFold = left.map { left in right != nil && trying { try value(left) } != nil } ?? true
        var operands = try (isLeftFold ? right : left).map(expand) ?? []
        if let start = try (isLeftFold ? left : right).map(value) {
            operands.insert(start, at: isLeftFold ? 0 : operands.count)
        }
        func combine(_ a: Expression, _ b: Expression) throws -> Expression {
            try operation.map { try binary($0, a, b, at: location) }
                ?? Expression(.sequence(a, b), b.type, at: location)
        }
        guard let first = isLeftFold ? operands.first : operands.last else {
            guard operation?.isLogical != false else { throw Problem("the fold has no operands", at: location) }
            return Expression(Scalar(operation == .and), at: location)
        }
        if isLeftFold { return try operands.dropFirst().reduce(first, combine) }
        return try operands.dropLast().reversed().reduce(first) { try combine($1, $0) }
    }
}
