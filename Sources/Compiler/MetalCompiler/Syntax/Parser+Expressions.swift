extension Parser {
    private static let binaryOperators: [BinaryOperator?] = TokenKind.allCases.map {
        BinaryOperator(rawValue: $0.rawValue)
    }

    private static let compoundOperators: [BinaryOperator?] = TokenKind.allCases.map { kind in
        let isCompound = (TokenKind.plusAssign.ordinal...TokenKind.shiftRightAssign.ordinal).contains(kind.ordinal)
        return isCompound ? BinaryOperator(rawValue: String(kind.rawValue.dropLast())) : nil
    }

    func parseExpression() throws -> ExpressionSyntax {
        let outerDepth = depth
        defer { depth = outerDepth }
        var result = try parseAssignment()
        while current.kind == .comma, peek().kind != .ellipsis {
            let location = advance().location
            try deepen()
            result = ExpressionSyntax(.sequence(result, try parseAssignment()), at: location)
        }
        return result
    }

    func parseAssignment() throws -> ExpressionSyntax {
        let outerDepth = depth
        defer { depth = outerDepth }
        try deepen()
        if current.kind == .leftBrace { return try parseBracedList() }
        let target = try parseConditional()
        let operation = Self.compoundOperators[Int(current.kind.ordinal)]
        guard operation != nil || current.kind == .assign else { return target }
        let location = advance().location
        return ExpressionSyntax(.assign(operation, target, try parseAssignment()), at: location)
    }

    func parseConditional() throws -> ExpressionSyntax {
        let condition = try parseBinary(tighterThan: 0)
        guard current.kind == .question else { return condition }
        let location = advance().location
        let first = try parseExpression()
        try expect(.colon)
        return ExpressionSyntax(.conditional(condition, first, try parseAssignment()), at: location)
    }

    /// The expression after an opening parenthesis, and the closing one.
    func parseParenthesizedRest() throws -> ExpressionSyntax {
        guard let expression = try list(until: .rightParen, parseExpressionOrFold).first else {
            throw Problem("expected an expression", at: tokens[position - 1].location)
        }
        return expression
    }

    func parseBracedList() throws -> ExpressionSyntax {
        let location = try expect(.leftBrace).location
        let elements = try list(until: .rightBrace) { () -> (label: Name?, value: ExpressionSyntax) in
            guard accept(.dot) else { return (nil, try parseArgument()) }
            let label = try expect(.identifier).name
            if current.kind != .leftBrace { try expect(.assign) }
            return (label, try parseAssignment())
        }
        return ExpressionSyntax(.list(elements), at: location)
    }

    /// `(a, b)` or `{a, b}`, after the name of a type or of what is initialised.
    func parseInitializerArguments() throws -> [ExpressionSyntax] {
        if current.kind == .leftBrace { return [try parseBracedList()] }
        try expect(.leftParen)
        return try list(until: .rightParen, parseArgument)
    }

    private func parseArgument() throws -> ExpressionSyntax {
        let argument = try parseAssignment()
        return accept(.ellipsis) ? ExpressionSyntax(.expansion(argument), at: argument.location) : argument
    }

    /// What parentheses may hold: an expression, or a fold of a parameter pack.
    private func parseExpressionOrFold() throws -> ExpressionSyntax {
        let left = current.kind == .ellipsis ? nil : try parseExpression()
        if let left, current.kind == .rightParen || peek().kind != .ellipsis { return left }
        let symbol = left == nil ? peek() : advance()
        let operation = Self.binaryOperators[Int(symbol.kind.ordinal)]
        guard operation != nil || symbol.kind == .comma else {
            throw Problem("expected an operator to fold with", at: symbol.location)
        }
        advance()
        return ExpressionSyntax(
            .fold(operation, left, accept(symbol.kind) ? try parseAssignment() : nil), at: symbol.location)
    }

    private func parseBinary(tighterThan floor: Int) throws -> ExpressionSyntax {
        let outerDepth = depth
        defer { depth = outerDepth }
        var left = try parseUnary()
        while var operation = Self.binaryOperators[Int(current.kind.ordinal)] {
            if current.kind == .greater, greaterCloses { break }
            let isSplitShift = current.name == Name(.shiftRight)
            if isSplitShift { operation = .shiftRight }
            guard operation.precedence > floor, peek().kind != .ellipsis else { break }
            let location = advance().location
            if isSplitShift { advance() }
            try deepen()
            left = ExpressionSyntax(
                .binary(operation, left, try parseBinary(tighterThan: operation.precedence)), at: location)
        }
        return left
    }

    private func parseUnary() throws -> ExpressionSyntax {
        let token = current
        func operand() throws -> ExpressionSyntax {
            advance()
            try deepen()
            return try parseUnary()
        }
        let kind: ExpressionSyntax.Kind
        switch token.kind {
        case .plus: kind = .unary(.plus, try operand())
        case .minus: kind = .unary(.negate, try operand())
        case .bang: kind = .unary(.not, try operand())
        case .tilde: kind = .unary(.complement, try operand())
        case .star: kind = .dereference(try operand())
        case .ampersand: kind = .address(try operand())
        case .increment: kind = .step(.add, try operand(), isPostfix: false)
        case .decrement: kind = .step(.subtract, try operand(), isPostfix: false)
        case .sizeof where peek().kind == .ellipsis:
            position += 2
            try expect(.leftParen)
            kind = .packLength(try expect(.identifier).name)
            try expect(.rightParen)
        case .sizeof, .alignof:
            advance()
            try deepen()
            let type = parseParenthesizedType()
            kind = .measure(try type.map { .type($0) } ?? .value(parseUnary()), isAlignment: token.kind == .alignof)
        default:
            guard let type = parseParenthesizedType() else { return try parsePostfix(of: parsePrimary()) }
            try deepen()
            guard current.kind != .leftBrace else {
                return try parsePostfix(of: ExpressionSyntax(.cast(type, [parseBracedList()]), at: token.location))
            }
            kind = .cast(type, [try parseUnary()])
        }
        return ExpressionSyntax(kind, at: token.location)
    }

    private func parseParenthesizedType() -> TypeSyntax? {
        let start = position
        if accept(.leftParen), atType, peek().kind != .leftParen || current.kind == .decltype,
            let type = try? parseType(),
            accept(.rightParen)
        {
            return type
        }
        position = start
        return nil
    }

    private func parsePostfix(of primary: ExpressionSyntax) throws -> ExpressionSyntax {
        var result = primary
        while true {
            let token = current
            switch token.kind {
            case .leftParen:
                result = ExpressionSyntax(.call(result, try parseInitializerArguments()), at: result.location)
            case .leftBracket where !atAttribute:
                advance()
                guard let index = try list(until: .rightBracket, parseExpression).first else {
                    throw Problem("expected an index", at: token.location)
                }
                result = ExpressionSyntax(.index(result, index), at: token.location)
            case .dot, .arrow:
                advance()
                let member = try parseNamePart(isQualified: atMemberTemplate)
                result = ExpressionSyntax(.member(result, member, isArrow: token.kind == .arrow), at: member.location)
            case .increment, .decrement:
                let operation: BinaryOperator = advance().kind == .increment ? .add : .subtract
                result = ExpressionSyntax(.step(operation, result, isPostfix: true), at: token.location)
            default:
                return result
            }
            try deepen()
        }
    }

    private var atMemberTemplate: Bool {
        current.kind == .template || meaning(of: current.name, isQualified: true) == .template
    }

    private func parsePrimary() throws -> ExpressionSyntax {
        let token = current
        let kind: ExpressionSyntax.Kind
        switch token.kind {
        case .number: kind = .literal(try Scalar(number: names[advance().name], at: token.location))
        case .character: kind = .literal(try Scalar(character: names[advance().name], at: token.location))
        case .true, .false: kind = .literal(Scalar(advance().kind == .true))
        case .this, .nullptr: kind = advance().kind == .this ? .this : .null
        case .string:
            var text = ""
            while current.kind == .string { text += names[advance().name].dropFirst().dropLast() }
            kind = .string(text)
        case .leftParen:
            advance()
            return try parseParenthesizedRest()
        case .identifier, .scope, .operator:
            let name = try parseName()
            let isBraced = current.kind == .leftBrace && isType(name)
            kind = isBraced ? .cast(.named(name), [try parseBracedList()]) : .name(name)
        case .staticCast, .reinterpretCast, .constCast:
            advance()
            try expect(.less)
            let type = try parseType()
            try expect(.greater)
            try expect(.leftParen)
            kind = .cast(type, [try parseParenthesizedRest()])
        case .unsigned, .signed, .typename, .decltype:
            kind = .cast(try parseType(), try parseInitializerArguments())
        case .leftBracket: kind = .lambda(try scoped(parseLambda))
        case .new, .delete: throw Problem("'\(token.kind.rawValue)' is not allowed in Metal", at: token.location)
        default: throw expected("an expression")
        }
        return ExpressionSyntax(kind, at: token.location)
    }

    private func parseLambda() throws -> LambdaSyntax {
        let name = QualifiedName.Part(name: names.intern("operator()"), location: advance().location)
        var lambda = LambdaSyntax(function: FunctionSyntax(name: QualifiedName(last: name), result: .auto))
        _ = try list(until: .rightBracket) {
            let isReference = accept(.ampersand)
            if current.kind == .identifier {
                let token = advance()
                let value = accept(.assign) ? try parseAssignment() : nil
                lambda.captures.append(
                    .init(name: token.name, isReference: isReference, initializer: value, location: token.location))
            } else if isReference || accept(.assign) {
                lambda.capturesByReference = isReference
            } else {
                try expect(.this, "or a variable to capture")
            }
        }
        lambda.function.isConst = true
        if current.kind == .leftParen { try parseSignature(of: lambda.function) }
        let start = position
        lambda.function.body = try parseBlock()
        var seen: Set<Name> = []
        for index in start..<position where tokens[index].kind == .identifier && tokens[index - 1].kind != .dot {
            if seen.insert(tokens[index].name).inserted { lambda.mentionedNames.append(tokens[index].name) }
        }
        return lambda
    }
}
