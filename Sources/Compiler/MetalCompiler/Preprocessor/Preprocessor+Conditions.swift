extension Preprocessor {
    /// Whether the operand of `#if` or `#elif` is true.
    func evaluateCondition(_ operands: [Token], at location: Location) throws -> Bool {
        pending.append(Token(.end, at: location))
        pending += operands.reversed()
        var tokens: [Token] = []
        while let token = try nextExpanded(), token.kind != .end {
            guard token.isWord, token.kind != .true else {
                tokens.append(token)
                continue
            }
            tokens.append(Token(try holds(token) ? .true : .false, at: token.location))
        }
        let parser = Parser(tokens: tokens, names: names, endingAt: location)
        let expression = try parser.parseExpression()
        guard parser.current.kind == .end else {
            throw Problem("unexpected token in preprocessor expression", at: parser.current.location)
        }
        return try value(of: expression).isTrue
    }

    /// What a word that is left after expansion stands for.
    private func holds(_ word: Token) throws -> Bool {
        switch names[word.name] {
        case "defined":
            return macros[try macroName(in: operand(of: word), at: word.location)] != nil
        case "__has_include":
            guard let name = headerName(try operand(of: word)) else { return false }
            return try SystemHeaders.source(of: name) != nil || findHeader(name, at: word.location) != nil
        default:
            return false
        }
    }

    /// One token, or those in parentheses, unexpanded.
    private func operand(of word: Token) throws -> [Token] {
        var tokens: [Token] = []
        while let token = try nextUnexpanded(), token.kind != .end {
            if tokens.isEmpty, token.kind != .leftParen { return [token] }
            if token.kind == .rightParen { return Array(tokens.dropFirst()) }
            tokens.append(token)
        }
        throw Problem("incomplete operand of '\(names[word.name])'", at: word.location)
    }

    private func value(of expression: ExpressionSyntax) throws -> Scalar {
        var result: Scalar?
        switch expression.kind {
        case .literal(let scalar) where !scalar.kind.isFloating:
            result = scalar
        case .unary(let operation, let operand):
            result = try value(of: operand).applying(operation)
        case .conditional(let condition, let first, let second):
            result = try value(of: value(of: condition).isTrue ? first : second)
        case .binary(.and, let left, let right):
            result = Scalar(try value(of: left).isTrue && value(of: right).isTrue)
        case .binary(.or, let left, let right):
            result = Scalar(try value(of: left).isTrue || value(of: right).isTrue)
        case .binary(let operation, let left, let right):
            let (a, b) = (try value(of: left), try value(of: right))
            let kind = ScalarKind.common(a.kind, b.kind)
            result = a.converted(to: kind).applying(operation, b.converted(to: kind))
        default:
            break
        }
        guard let result else { throw Problem("invalid preprocessor expression", at: expression.location) }
        return result.converted(to: result.kind.isUnsigned ? .ulong : .long)
    }
}
