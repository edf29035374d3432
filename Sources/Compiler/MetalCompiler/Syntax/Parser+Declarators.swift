extension Parser {
    /// Specifiers, and then a function or some variables.
    func parseSimpleDeclaration(attributes: [AttributeSyntax], isLocal: Bool) throws -> [DeclarationSyntax] {
        var specifiers = try parseSpecifiers()
        specifiers.attributes += attributes
        if specifiers.type != nil, current.kind == .semicolon || (specifiers.definition != nil && atNextDeclaration) {
            try expect(.semicolon, "after the definition")
            return [specifiers.definition].compactMap { $0 }
        }
        let declarations = try parseDeclarators(specifiers, isLocal: isLocal)
        if case .function? = declarations.last { return declarations }
        try expect(.semicolon, "at end of declaration")
        return declarations
    }

    /// Stops before the semicolon, except after a function.
    func parseDeclarators(_ specifiers: Specifiers, isLocal: Bool) throws -> [DeclarationSyntax] {
        var declarations = [specifiers.definition].compactMap { $0 }
        guard let base = specifiers.type else { return [.function(try parseSpecialMember(specifiers))] }
        repeat {
            let start = position
            let type = try parsePointers(to: base)
            if type.usesAuto, current.kind == .leftBracket, !atAttribute { return try parseStructuredBinding(of: type) }
            let leading = try parseAttributes()
            if current.kind != .leftParen {
                let name = try parseName(expectsType: true)
                let attributes = specifiers.attributes + leading + (try parseAttributes())
                if current.kind == .leftParen, !specifiers.has(.typedef),
                    atParameters(after: type, specifiers, isLocal: isLocal)
                {
                    let function = makeFunction(name, result: type, specifiers)
                    function.attributes = attributes
                    try parseFunctionRest(function)
                    return declarations + [.function(function)]
                }
            }
            position = start
            var variable = try parseDeclarator(of: base, specifiers)
            guard let name = variable.name else { throw expected("a name to declare") }
            if specifiers.has(.typedef) {
                declare(name, as: .type)
                declarations.append(.alias(variable))
                continue
            }
            if meaning(of: name) != .template || isLocal { declareValue(name) }
            if current.kind == .colon, enclosingStruct != nil {
                throw Problem.unsupported("bit-fields", at: current.location)
            }
            if accept(.assign) {
                variable.initializer = try parseAssignment()
            } else if current.kind == .leftParen || current.kind == .leftBrace {
                variable.directArguments = try parseInitializerArguments()
            }
            declarations.append(.variable(variable))
        } while accept(.comma)
        return declarations
    }

    /// `auto [a, b] = value` is a hidden variable, and a reference to each of its parts.
    private func parseStructuredBinding(of type: TypeSyntax) throws -> [DeclarationSyntax] {
        let whole = inventName("binding")
        advance()
        let parts = try list(until: .rightBracket) { try expect(.identifier) }
        try expect(.assign)
        let hidden = VariableSyntax(
            name: whole.name, type: type, location: whole.location, initializer: try parseAssignment())
        let use = ExpressionSyntax(.name(QualifiedName(last: whole)), at: whole.location)
        return [.variable(hidden)]
            + parts.enumerated().map { index, token in
                declareValue(token.name)
                let part = ExpressionSyntax(.part(use, index, of: parts.count), at: token.location)
                return .variable(
                    VariableSyntax(
                        name: token.name, type: .reference(.auto, isRvalue: false), location: token.location,
                        initializer: part))
            }
    }

    /// Tells `T f(U x)` from `T x(value)`.
    private func atParameters(after type: TypeSyntax, _ specifiers: Specifiers, isLocal: Bool) -> Bool {
        var couldBeVariable = isLocal || specifiers.has(.constexpr)
        if case .qualified = type { couldBeVariable = true }
        guard couldBeVariable, enclosingStruct == nil else { return true }
        let start = position
        defer { position = start }
        advance()
        if current.kind == .rightParen { return !isLocal }
        if atDeclaration || atAttribute { return true }
        return atType && (try? parseType()) != nil && (current.kind == .comma || current.kind == .rightParen)
    }

    /// Pointers, a name if there is one, array bounds and attributes.
    private func parseDeclarator(of base: TypeSyntax, _ specifiers: Specifiers) throws -> VariableSyntax {
        var variable = VariableSyntax(type: try parsePointers(to: base), location: current.location)
        variable.attributes = specifiers.attributes + (try parseAttributes())
        (variable.isStatic, variable.isExtern) = (specifiers.has(.static), specifiers.has(.extern))
        (variable.isConstexpr, variable.isPack) = (specifiers.has(.constexpr), accept(.ellipsis))
        // As in `thread float (&name)[3]`.
        let isNested = current.kind == .leftParen && (peek().kind == .ampersand || peek().kind == .star)
        var indirection = TypeSyntax.auto
        if isNested, accept(.leftParen) { indirection = try parsePointers(to: .auto) }
        if current.kind == .identifier, peek().kind == .scope {
            let name = try parseName()
            (variable.location, variable.name, variable.qualifiedName) = (name.last.location, name.last.name, name)
        } else if current.kind == .identifier {
            (variable.location, variable.name) = (current.location, advance().name)
        }
        if isNested { try expect(.rightParen) }
        if isNested, current.kind == .leftParen {
            // Which function is meant has to be known while translating, as it is for a template's argument.
            guard !specifiers.has(.typedef) else {
                throw Problem.unsupported("function pointer types", at: variable.location)
            }
            try scoped {
                try parseSignature(of: FunctionSyntax(name: QualifiedName(last: inventName("function")), result: base))
            }
            variable.type = .auto
            return variable
        }
        variable.attributes += try parseAttributes()
        variable.type = indirection.replacingCore(with: try parseArraySuffixes(of: variable.type))
        variable.attributes += try parseAttributes()
        return variable
    }

    // MARK: Functions

    private func makeFunction(_ name: QualifiedName, result: TypeSyntax, _ specifiers: Specifiers) -> FunctionSyntax {
        let function = FunctionSyntax(name: name, result: result)
        function.attributes = specifiers.attributes
        (function.isStatic, function.isFriend) = (specifiers.has(.static), specifiers.has(.friend))
        function.isExplicit = specifiers.has(.explicit)
        return function
    }

    /// A constructor or a conversion operator.
    private func parseSpecialMember(_ specifiers: Specifiers) throws -> FunctionSyntax {
        let function: FunctionSyntax
        if current.kind == .operator, enclosingStruct != nil {
            let name = QualifiedName.Part(name: Name(.operator), location: advance().location)
            function = makeFunction(QualifiedName(last: name), result: try parseType(), specifiers)
            function.role = .conversion
        } else {
            guard current.kind == .identifier else { throw expected("a declaration") }
            function = makeFunction(try parseName(), result: .auto, specifiers)
            function.role = .constructor
        }
        try parseFunctionRest(function)
        return function
    }

    /// From the parameter list to the end of the body or declaration.
    func parseFunctionRest(_ function: FunctionSyntax) throws {
        let outer = enclosingStruct
        enclosingStruct = nil
        defer { enclosingStruct = outer }
        try scoped {
            try parseSignature(of: function)
            if accept(.assign) {
                function.isDeleted = accept(.delete)
                function.isDefaulted = try !function.isDeleted && expect(.default).kind == .default
            }
            if function.role == .constructor, accept(.colon) {
                repeat {
                    function.memberInitializers.append((try parseName().last, try parseInitializerArguments()))
                } while accept(.comma)
            }
            if current.kind == .leftBrace {
                function.body = try parseBlock()
            } else if !accept(.semicolon) {
                throw expected("a function body")
            }
        }
    }

    func parseSignature(of function: FunctionSyntax) throws {
        try expect(.leftParen)
        if names[current.name] == "void", peek().kind == .rightParen { advance() }
        function.parameters = try list(until: .rightParen) { try parseParameter(of: function) }
        while true {
            function.attributes += try parseAttributes()
            switch current.kind {
            case .const: function.isConst = true
            case .mutable: function.isConst = false
            case .thread, .device, .constant, .threadgroup: function.objectSpace = addressSpace
            case .noexcept, .volatile, .constexpr, .ampersand: break
            case .arrow:
                advance()
                function.result = try parseType()
                continue
            default: return
            }
            advance()
        }
    }

    private func parseParameter(of function: FunctionSyntax) throws -> VariableSyntax {
        let specifiers = try parseSpecifiers()
        guard let base = specifiers.type else { throw expected("a parameter") }
        var parameter = try parseDeclarator(of: base, specifiers)
        if parameter.type.usesAuto {
            // An `auto` parameter makes the function a template.
            let invented = inventName("auto")
            function.templateParameters =
                (function.templateParameters ?? []) + [
                    TemplateParameterSyntax(name: invented.name, isPack: parameter.isPack)
                ]
            parameter.type = parameter.type.replacingCore(with: .named(QualifiedName(last: invented)))
        }
        if let name = parameter.name { declareValue(name) }
        if accept(.assign) { parameter.initializer = try parseAssignment() }
        return parameter
    }
}
