extension Parser {
    /// Declarations up to `close`. One that cannot be parsed is skipped.
    func parseDeclarations(until close: TokenKind) -> [DeclarationSyntax] {
        var declarations: [DeclarationSyntax] = []
        while current.kind != close, current.kind != .end {
            let start = position
            do {
                declarations += try parseDeclaration()
            } catch {
                recover(from: start)
                let head = tokens[start..<position].prefix { $0.kind != .leftParen }
                let isEntryPoint = head.contains { EntrySignature.stageAttributes.contains(names[$0.name]) }
                declarations.append(
                    .invalid(Problem(error), guessDeclaredName(from: start), isEntryPoint: isEntryPoint))
            }
            while let problem = missingSemicolons.popLast() {
                declarations.append(.invalid(problem, nil, isEntryPoint: false))
            }
        }
        return declarations
    }

    /// What the broken declaration that ends here was probably called.
    func guessDeclaredName(from start: Int) -> QualifiedName.Part? {
        var index = start + 1
        if tokens[start].kind == .typedef, current.kind == .identifier {
            return .init(name: current.name, location: current.location)
        }
        while index < position, tokens[index].kind != .leftBrace {
            let (before, token, after) = (tokens[index - 1], tokens[index], tokens[index + 1].kind)
            let followsType = before.isWord || [.greater, .star, .ampersand].contains(before.kind)
            let isDeclarator = [.leftParen, .assign, .semicolon, .leftBrace, .leftBracket].contains(after)
            if token.kind == .identifier, followsType, isDeclarator, before.kind != .return, before.kind != .typename {
                return QualifiedName.Part(name: token.name, location: token.location)
            }
            if token.kind == .assign, tokens[start].kind != .template { break }
            index += 1
        }
        return nil
    }

    func parseDeclaration() throws -> [DeclarationSyntax] {
        switch current.kind {
        case .semicolon:
            advance()
            return []
        case .public, .private, .protected:
            advance()
            try expect(.colon)
            return []
        case .namespace: return [try parseNamespace(isInline: false)]
        case .inline where peek().kind == .namespace:
            advance()
            return [try parseNamespace(isInline: true)]
        case .extern where peek().kind == .string && peek(2).kind == .leftBrace:
            position += 2
            return try parseBracedDeclarations()
        case .using: return [try parseUsing()]
        case .template: return try scoped(parseTemplate)
        case .tilde: return try parseDestructor()
        case .staticAssert:
            advance()
            let arguments = try parseInitializerArguments()
            guard let condition = arguments.first else { throw expected("a condition") }
            try expect(.semicolon)
            guard case .string(let message)? = arguments.last?.kind else {
                return [.staticAssertion(condition, message: nil)]
            }
            return [.staticAssertion(condition, message: message)]
        default: return try parseSimpleDeclaration(attributes: [], isLocal: false)
        }
    }

    func parseBracedDeclarations() throws -> [DeclarationSyntax] {
        let open = try expect(.leftBrace)
        let declarations = try scoped { parseDeclarations(until: .rightBrace) }
        if accept(.rightBrace) { return declarations }
        return declarations + [
            .invalid(expected("'}'").noting("to match this '{'", at: open.location), nil, isEntryPoint: false)
        ]
    }

    private func parseNamespace(isInline: Bool) throws -> DeclarationSyntax {
        advance()
        if current.kind == .leftBrace { return .namespace(nil, isTransparent: true, try parseBracedDeclarations()) }
        let name = try parseName()
        if accept(.assign) {
            let target = try parseName()
            try expect(.semicolon)
            return .namespaceAlias(name.last.name, target)
        }
        guard name.qualifiers.count < Limits.typeNesting else { throw expected("fewer namespaces") }
        let inner = DeclarationSyntax.namespace(name.last.name, isTransparent: isInline, try parseBracedDeclarations())
        return name.qualifiers.reversed().reduce(inner) { .namespace($1.name, isTransparent: false, [$0]) }
    }

    private func parseUsing() throws -> DeclarationSyntax {
        advance()
        let declaration: DeclarationSyntax
        if accept(.namespace) {
            declaration = .usingNamespace(try parseName())
        } else if peek().kind == .assign {
            let token = try expect(.identifier)
            advance()
            declaration = .alias(VariableSyntax(name: token.name, type: try parseType(), location: token.location))
            declare(token.name, as: .type)
        } else {
            declaration = .using(try parseName())
        }
        try expect(.semicolon)
        return declaration
    }

    /// Nothing is ever destroyed, so only a destructor that does nothing will do.
    private func parseDestructor() throws -> [DeclarationSyntax] {
        let location = advance().location
        let function = FunctionSyntax(name: try parseName(), result: .auto)
        try parseFunctionRest(function)
        guard function.body?.isEmpty ?? true else { throw Problem.unsupported("destructors", at: location) }
        return []
    }

    // MARK: Templates

    private func parseTemplate() throws -> [DeclarationSyntax] {
        let location = advance().location
        guard accept(.less) else { return [try parseExplicitInstantiation()].compactMap { $0 } }
        let parameters = try list(until: .greater, parseTemplateParameter)
        markTemplateName()
        let isVariadic = parameters.contains { $0.isPack }
        return try parseDeclaration().map { declaration in
            switch declaration {
            case .function(let function):
                function.templateParameters = parameters + (function.templateParameters ?? [])
            case _ where isVariadic:
                throw Problem.unsupported("parameter packs outside function templates", at: location)
            case .structure(let structure):
                structure.templateParameters = parameters
            case .alias(var alias):
                alias.templateParameters = parameters
                return .alias(alias)
            case .variable(var variable):
                variable.templateParameters = parameters
                return .variable(variable)
            default:
                throw Problem("this declaration cannot be a template", at: location)
            }
            return declaration
        }
    }

    /// Makes the name that is about to be declared a template, in time for its own body.
    private func markTemplateName() {
        var (ahead, angles, parentheses) = (0, 0, 0)
        if current.kind == .struct || current.kind == .class { return declare(peek().name, as: .template) }
        while ![.end, .semicolon, .leftBrace, .template, .operator].contains(peek(ahead).kind) {
            let (token, next) = (peek(ahead), peek(ahead + 1).kind)
            if token.kind == .leftParen || token.kind == .leftBracket { parentheses += 1 }
            if token.kind == .rightParen || token.kind == .rightBracket { parentheses -= 1 }
            if token.kind == .less, parentheses == 0 { angles += 1 }
            if token.kind == .greater, parentheses == 0 { angles -= 1 }
            if angles == 0, parentheses == 0, token.kind == .identifier, next == .leftParen || next == .assign {
                return declare(token.name, as: .template)
            }
            ahead += 1
        }
    }

    private func parseTemplateParameter() throws -> TemplateParameterSyntax {
        var parameter = TemplateParameterSyntax()
        let isDependentType = peek().kind == .identifier && (peek(2).kind == .scope || peek(2).kind == .less)
        if current.kind == .template { throw Problem.unsupported("template template parameters", at: current.location) }
        if current.kind == .class || (current.kind == .typename && !isDependentType) {
            advance()
        } else {
            parameter.valueType = try parseType()
        }
        parameter.isPack = accept(.ellipsis)
        if current.kind == .identifier {
            let name = advance().name
            parameter.name = name
            if parameter.valueType == nil { declare(name, as: .type) } else { declareValue(name) }
        }
        if accept(.assign) { parameter.defaultArgument = try parseTemplateArgument() }
        return parameter
    }

    /// Of these, only an entry point's matters. Its type may be given by a `decltype` or a `typedef`.
    private func parseExplicitInstantiation() throws -> DeclarationSyntax? {
        let specifiers = try parseSpecifiers()
        if accept(.semicolon) { return nil }
        let result = try parsePointers(to: specifiers.type ?? .auto)
        let function = FunctionSyntax(name: try parseName(), result: result)
        (function.attributes, function.isExplicitInstantiation) = (specifiers.attributes, true)
        if !accept(.semicolon) { try parseFunctionRest(function) }
        return .function(function)
    }

    // MARK: Structs and enumerations

    func parseStruct(defining definition: inout DeclarationSyntax?) throws -> TypeSyntax {
        advance()
        let attributes = try parseAttributes()
        let isUnnamed = current.kind == .leftBrace
        let name = isUnnamed ? QualifiedName(last: inventName("unnamed struct")) : try parseName(expectsType: true)
        declare(name.last.name, as: .type)
        let structure = StructSyntax(name: name.last)
        structure.attributes = attributes
        if names[current.name] == "final" { advance() }
        if accept(.colon) {
            _ = accept(.public) || accept(.private) || accept(.protected)
            structure.base = .named(try parseName(expectsType: true))
            if current.kind == .comma { throw Problem.unsupported("multiple inheritance", at: current.location) }
        }
        if current.kind == .leftBrace {
            let outer = enclosingStruct
            enclosingStruct = name.last.name
            defer { enclosingStruct = outer }
            structure.members = try parseBracedDeclarations()
            if current.kind == .gnuAttribute { structure.attributes += try parseAttributes() }
            if isUnnamed, current.kind == .identifier { structure.displayName = current.name }
            if isUnnamed, outer != nil, current.kind == .semicolon {
                throw Problem.unsupported("anonymous structs", at: name.last.location)
            }
        }
        if structure.members != nil || (name.isSimple && name.last.arguments == nil) {
            definition = .structure(structure)
        }
        return .named(name)
    }

    func parseEnum(defining definition: inout DeclarationSyntax?) throws -> TypeSyntax {
        advance()
        let isScoped = accept(.class) || accept(.struct)
        _ = try parseAttributes()
        let isNamed = current.kind == .identifier
        let name = isNamed ? try parseName() : QualifiedName(last: inventName("unnamed enum"))
        declare(name.last.name, as: .type)
        var enumeration = EnumSyntax(name: name.last, isScoped: isScoped)
        if accept(.colon) { enumeration.underlying = try parseSpecifiers().type }
        // `enum Mode mode` only refers to an enumeration.
        let isDeclaration = isScoped || enumeration.underlying != nil || current.kind == .leftBrace
        if accept(.leftBrace) {
            enumeration.cases = try list(until: .rightBrace) {
                let token = try expect(.identifier)
                _ = try parseAttributes()
                if !isScoped { declareValue(token.name) }
                return (
                    QualifiedName.Part(name: token.name, location: token.location),
                    accept(.assign) ? try parseConditional() : nil
                )
            }
        }
        if name.isSimple, isDeclaration { definition = .enumeration(enumeration) }
        return .named(name)
    }
}
