extension Parser {
    /// Statements in braces. One that cannot be parsed is skipped, so that the rest are still checked.
    func parseBlock() throws -> [StatementSyntax] {
        let open = try expect(.leftBrace)
        let outer = (greaterCloses, enclosingStruct)
        (greaterCloses, enclosingStruct) = (false, nil)
        defer { (greaterCloses, enclosingStruct) = outer }
        return try scoped {
            var statements: [StatementSyntax] = []
            while !accept(.rightBrace) {
                guard current.kind != .end else { throw expected("'}'").noting("to match this '{'", at: open.location) }
                let start = position
                do {
                    statements.append(try parseStatement())
                } catch {
                    recover(from: start)
                    statements.append(.invalid(Problem(error), guessDeclaredName(from: start)?.name))
                }
                while let problem = missingSemicolons.popLast() { statements.append(.invalid(problem, nil)) }
            }
            return statements
        }
    }

    /// Whether a declaration begins here, rather than an expression.
    var atDeclaration: Bool {
        let start = position
        defer { position = start }
        switch current.kind {
        case .identifier, .scope: break
        // These may also begin a cast, as in `unsigned(x)`.
        case .decltype, .typename, .unsigned, .signed:
            return (try? parseSpecifiers()) == nil || (current.kind != .leftParen && current.kind != .leftBrace)
        default: return atTypeKeyword || atSpecifierKeyword
        }
        guard let name = try? parseName() else { return false }
        if current.kind == .identifier || atTypeKeyword || atSpecifierKeyword { return true }
        return isType(name) && (current.kind == .star || current.kind == .ampersand || current.kind == .and)
    }

    private func parseStatement() throws -> StatementSyntax {
        let attributes = try parseAttributes()
        let location = current.location
        switch current.kind {
        case .leftBrace: return .block(try parseBlock())
        case .semicolon: return try ending(.declarations([]))
        case .if: return try scoped(parseIf)
        case .for: return try scoped(parseFor)
        case .while, .switch: return try scoped(parseWhileOrSwitch)
        case .do:
            advance()
            let body = try scoped(parseStatement)
            try expect(.while)
            try expect(.leftParen)
            return try ending(
                .loop(condition: parseParenthesizedRest(), step: nil, body: body, testsLast: true, location))
        case .case, .default:
            let value = advance().kind == .case ? try parseConditional() : nil
            try expect(.colon)
            return .label(value, location)
        case .return:
            advance()
            return try ending(
                .exit(current.kind == .semicolon ? nil : parseExpression(), location), "after return statement")
        case .break, .continue: return try ending(advance().kind == .break ? .leave(location) : .next(location))
        case .goto: throw Problem("'goto' is not allowed in Metal", at: location)
        case .using, .staticAssert, .namespace: return .declarations(try parseDeclaration())
        default:
            if atDeclaration { return .declarations(try parseSimpleDeclaration(attributes: attributes, isLocal: true)) }
            return try ending(.expression(parseExpression()), "after expression")
        }
    }

    private func ending(_ statement: StatementSyntax, _ context: String = "") throws -> StatementSyntax {
        try expect(.semicolon, context)
        return statement
    }

    /// `(condition)`, which may declare a variable or follow an initialising statement.
    private func parseCondition() throws -> (setup: [StatementSyntax], value: ExpressionSyntax) {
        try expect(.leftParen)
        guard atDeclaration else { return ([], try parseParenthesizedRest()) }
        let declarations = try parseDeclarators(parseSpecifiers(), isLocal: true)
        if accept(.semicolon) { return ([.declarations(declarations)], try parseParenthesizedRest()) }
        guard case .variable(let variable)? = declarations.last, let name = variable.name else {
            throw expected("a condition")
        }
        try expect(.rightParen)
        let use = QualifiedName(last: QualifiedName.Part(name: name, location: variable.location))
        return ([.declarations(declarations)], ExpressionSyntax(.name(use), at: variable.location))
    }

    private func parseIf() throws -> StatementSyntax {
        advance()
        let isConstant = accept(.constexpr)
        let (setup, condition) = try parseCondition()
        let first = try parseStatement()
        let branch = StatementSyntax.branch(
            condition, first, accept(.else) ? try parseStatement() : nil, isConstant: isConstant)
        return setup.isEmpty ? branch : .block(setup + [branch])
    }

    private func parseWhileOrSwitch() throws -> StatementSyntax {
        let keyword = advance()
        let (setup, condition) = try parseCondition()
        if keyword.kind == .switch {
            let select = StatementSyntax.select(condition, try parseBlock())
            return setup.isEmpty ? select : .block(setup + [select])
        }
        let body = try parseStatement()
        if setup.isEmpty {
            return .loop(condition: condition, step: nil, body: body, testsLast: false, keyword.location)
        }
        let test = StatementSyntax.branch(condition, body, .leave(keyword.location), isConstant: false)
        return .loop(condition: nil, step: nil, body: .block(setup + [test]), testsLast: false, keyword.location)
    }

    private func parseFor() throws -> StatementSyntax {
        let location = advance().location
        try expect(.leftParen)
        var setup = StatementSyntax.declarations([])
        if atDeclaration {
            let declarations = try parseDeclarators(parseSpecifiers(), isLocal: true)
            if case .variable(let variable)? = declarations.first, accept(.colon) {
                return .rangeLoop(variable, try parseParenthesizedRest(), try parseStatement())
            }
            setup = .declarations(declarations)
        } else if current.kind != .semicolon {
            setup = .expression(try parseExpression())
        }
        try expect(.semicolon, "in 'for' statement")
        let condition = current.kind == .semicolon ? nil : try parseExpression()
        try expect(.semicolon, "in 'for' statement")
        let step = accept(.rightParen) ? nil : try parseParenthesizedRest()
        return .block([
            setup, .loop(condition: condition, step: step, body: try parseStatement(), testsLast: false, location),
        ])
    }
}
