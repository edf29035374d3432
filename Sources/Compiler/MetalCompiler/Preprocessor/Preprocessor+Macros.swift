final class Macro {
    var parameters: [Name]?
    var isVariadic: Bool = false
    var body: [Token] = []
    /// Spells the replacement of `__LINE__` and its kin.
    var compute: ((Preprocessor, Location) -> String)?
    var isExpanding: Bool = false
}

extension Preprocessor {
    func defineDynamicMacros() {
        func define(_ name: String, _ compute: @escaping (Preprocessor, Location) -> String) {
            let macro = Macro()
            macro.compute = compute
            macros[names.intern(name)] = macro
        }
        define("__LINE__") { String($0.map.position(of: $1).line) }
        define("__FILE__") { $0.map.position(of: $1).file.debugDescription }
        define("__COUNTER__") { preprocessor, _ in
            preprocessor.counter += 1
            return String(preprocessor.counter - 1)
        }
        define("__has_include") { _, _ in "__has_include" }
    }

    func define(_ operands: [Token], at location: Location) throws {
        let name = try macroName(in: operands, at: location)
        let macro = Macro()
        var rest = operands.dropFirst()
        if let open = rest.first, open.kind == .leftParen, !open.followsSpace {
            guard let close = rest.firstIndex(where: { $0.kind == .rightParen }) else {
                throw Problem("missing ')' in macro parameter list", at: open.location)
            }
            let groups = operands[2..<close].split { $0.kind == .comma }.map(Array.init)
            macro.isVariadic = groups.last?.last?.kind == .ellipsis
            macro.parameters = try groups.map { group in
                if group[0].kind == .ellipsis { return names.intern("__VA_ARGS__") }
                guard group[0].isWord else { throw Problem("invalid macro parameter", at: group[0].location) }
                return group[0].name
            }
            rest = operands[(close + 1)...]
        }
        if let edge = [rest.first, rest.last].compactMap({ $0 }).first(where: { $0.kind == .paste }) {
            throw Problem("'##' cannot appear at either end of a macro expansion", at: edge.location)
        }
        macro.body = Array(rest)
        macros[name] = macro
    }

    func nextExpanded() throws -> Token? {
        while var token = try nextUnexpanded() {
            guard !token.isExempt, let macro = macros[token.name], token.isWord else { return token }
            if macro.isExpanding {
                token.isExempt = true
                return token
            }
            if let compute = macro.compute { return try lexOne(compute(self, token.location), at: token.location) }
            var arguments: [[Token]] = []
            if let parameters = macro.parameters {
                let next = try nextUnexpanded()
                guard next?.kind == .leftParen else {
                    if let next { pending.append(next) }
                    return token
                }
                arguments = try readArguments(count: parameters.count, isVariadic: macro.isVariadic, of: token)
            }
            var replacement = try substitute(macro.body, of: macro, arguments: arguments, use: token)
            if !replacement.isEmpty { replacement[0].followsSpace = token.followsSpace }
            macro.isExpanding = true
            pending.append(Token(kind: .macroEnd, name: token.name, location: token.location))
            pending += replacement.reversed()
        }
        return nil
    }

    /// Expands `tokens` by themselves, as an argument or a directive's operand is.
    func expand(_ tokens: [Token], at location: Location) throws -> [Token] {
        guard tokens.contains(where: { macros[$0.name] != nil }) else { return tokens }
        argumentDepth += 1
        defer { argumentDepth -= 1 }
        guard argumentDepth < Limits.nesting else {
            throw Problem.limit("the nesting of macro arguments", Limits.nesting, at: location)
        }
        pending.append(Token(.end, at: location))
        pending += tokens.reversed()
        var result: [Token] = []
        while let token = try nextExpanded(), token.kind != .end { result.append(token) }
        return result
    }

    private func readArguments(count: Int, isVariadic: Bool, of use: Token) throws -> [[Token]] {
        var arguments: [[Token]] = [[]]
        var depth = 0
        while true {
            guard var token = try nextUnexpanded(), token.kind != .end else {
                throw Problem("unterminated invocation of macro '\(names[use.name])'", at: use.location)
            }
            try spend(1, at: use.location)
            if token.kind == .rightParen, depth == 0 { break }
            if token.kind == .leftParen { depth += 1 }
            if token.kind == .rightParen { depth -= 1 }
            if token.kind == .comma, depth == 0, !isVariadic || arguments.count < count {
                arguments.append([])
            } else {
                if macros[token.name]?.isExpanding == true { token.isExempt = true }
                arguments[arguments.count - 1].append(token)
            }
        }
        if count == 0, arguments.count == 1, arguments[0].isEmpty { return [] }
        if isVariadic, arguments.count == count - 1 { arguments.append([]) }
        guard arguments.count == count else {
            let amount = arguments.count < count ? "few" : "many"
            throw Problem("too \(amount) arguments provided to macro '\(names[use.name])'", at: use.location)
        }
        return arguments
    }

    private func substitute(_ body: [Token], of macro: Macro, arguments: [[Token]], use: Token) throws -> [Token] {
        let body = macro.isVariadic ? resolvingOptions(in: body, hasRest: arguments.last?.isEmpty == false) : body
        var expanded = [[Token]?](repeating: nil, count: arguments.count)
        var result: [Token] = []
        var (index, isPasting, leftIsEmpty) = (0, false, false)
        while index < body.count {
            var token = body[index]
            index += 1
            if token.kind == .paste {
                isPasting = true
                continue
            }
            token.location = map.expansion(of: token.location, by: use.name, at: use.location)
            var piece = [token]
            if token.kind == .hash, let next = body[safe: index], let slot = macro.parameters?.firstIndex(of: next.name)
            {
                index += 1
                let text = spelling(of: arguments[slot]).debugDescription
                try spend(text.utf8.count, at: use.location)
                (piece[0].kind, piece[0].name) = (.string, names.intern(text))
            } else if let slot = macro.parameters?.firstIndex(of: token.name) {
                if isPasting || body[safe: index]?.kind == .paste {
                    piece = arguments[slot]
                } else {
                    piece = try expanded[slot] ?? expand(arguments[slot], at: use.location)
                    expanded[slot] = piece
                }
                if !piece.isEmpty { piece[0].followsSpace = token.followsSpace }
                // In `, ## __VA_ARGS__` the comma goes when there are no arguments, and nothing is pasted.
                if isPasting, macro.isVariadic, slot == arguments.count - 1, result.last?.kind == .comma {
                    if piece.isEmpty { result.removeLast() }
                    isPasting = false
                }
            }
            try spend(piece.count + 1, at: use.location)
            if isPasting, !leftIsEmpty, let right = piece.first, let left = result.popLast() {
                piece[0] = try lexOne(names[left.name] + names[right.name], at: token.location)
                piece[0].followsSpace = left.followsSpace
            }
            leftIsEmpty = piece.isEmpty && (leftIsEmpty || !isPasting)
            isPasting = false
            result += piece
        }
        return result
    }

    /// Keeps or drops the contents of each `__VA_OPT__(...)`.
    private func resolvingOptions(in body: [Token], hasRest: Bool) -> [Token] {
        let option = names.intern("__VA_OPT__")
        var result: [Token] = []
        var depth: Int?
        for token in body {
            guard let open = depth else {
                if token.name == option { depth = 0 } else { result.append(token) }
                continue
            }
            let next = open + (token.kind == .leftParen ? 1 : 0) - (token.kind == .rightParen ? 1 : 0)
            if hasRest, open > 0, next > 0 { result.append(token) }
            depth = next > 0 ? next : nil
        }
        return result
    }

    private func lexOne(_ text: String, at location: Location) throws -> Token {
        try spend(text.utf8.count / 4, at: location)
        let tokens = try? Lexer.tokens(of: Array(text.utf8), at: Location(raw: 0), names: names)
        guard var token = tokens?.first, tokens?.count == 1 else {
            throw Problem("pasting formed '\(text)', an invalid preprocessing token", at: location)
        }
        (token.location, token.startsLine) = (location, false)
        return token
    }
}
