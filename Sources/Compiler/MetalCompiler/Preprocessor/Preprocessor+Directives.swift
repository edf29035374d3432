extension Preprocessor {
    func obeyDirective() throws {
        let line = restOfLine()
        guard let directive = line.first, directive.kind != .number else { return }
        let (operands, location) = (Array(line.dropFirst()), directive.location)
        switch names[directive.name] {
        case "define":
            try define(operands, at: location)
        case "undef":
            macros[try macroName(in: operands, at: location)] = nil
        case "include", "include_next", "import":
            try include(operands, once: names[directive.name] == "import", at: location)
        case "if", "ifdef", "ifndef":
            let holds = try test(directive, operands)
            files[files.count - 1].conditions.append(Condition(location: location, hasChosen: holds))
            if !holds { skipBranch() }
        case "elif", "elifdef", "elifndef", "else", "endif":
            try continueCondition(directive, operands)
        case "pragma":
            if spelling(of: operands) == "once" { includedOnce.insert(ObjectIdentifier(files[files.count - 1].text)) }
            if spelling(of: operands.prefix(1)) == "pack" { try obeyPack(operands.dropFirst(), at: location) }
        case "error":
            problems.append(Problem(spelling(of: operands), at: location))
        case "warning":
            problems.append(Problem(spelling(of: operands), at: location, kind: .warning))
        case "line":
            // Diagnostics quote the real line, so they give its real number.
            break
        default:
            problems.append(Problem("invalid preprocessing directive '#\(names[directive.name])'", at: location))
        }
    }

    func macroName(in operands: [Token], at location: Location) throws -> Name {
        guard let token = operands.first, token.isWord else {
            throw Problem("macro name must be an identifier", at: operands.first?.location ?? location)
        }
        return token.name
    }

    // MARK: Conditions

    private func test(_ directive: Token, _ operands: [Token]) throws -> Bool {
        let word = names[directive.name]
        if word == "else" { return true }
        guard word.hasSuffix("def") else { return try evaluateCondition(operands, at: directive.location) }
        return (macros[try macroName(in: operands, at: directive.location)] == nil) == word.hasSuffix("ndef")
    }

    private func continueCondition(_ directive: Token, _ operands: [Token]) throws {
        let word = names[directive.name]
        guard var condition = files[files.count - 1].conditions.popLast() else {
            throw Problem("#\(word) without #if", at: directive.location)
        }
        if word == "endif" { return }
        if condition.hasSeenElse { throw Problem("#\(word) after #else", at: directive.location) }
        let holds = try !condition.hasChosen && test(directive, operands)
        condition.hasChosen = condition.hasChosen || holds
        condition.hasSeenElse = word == "else"
        files[files.count - 1].conditions.append(condition)
        if !holds { skipBranch() }
    }

    /// Moves to the directive that ends the current branch.
    private func skipBranch() {
        let tokens = files[files.count - 1].tokens
        var position = files[files.count - 1].position
        var depth = 0
        while position < tokens.count {
            if tokens[position].kind == .hash, tokens[position].startsLine, let next = tokens[safe: position + 1] {
                let word = next.startsLine ? "" : names[next.name]
                if depth == 0, word == "endif" || word == "else" || word.hasPrefix("elif") { break }
                if word.hasPrefix("if") { depth += 1 }
                if word == "endif" { depth -= 1 }
            }
            position += 1
        }
        files[files.count - 1].position = position
    }

    // MARK: Includes

    func headerName(_ tokens: [Token]) -> String? {
        guard let first = tokens.first else { return nil }
        if first.kind == .string { return String(names[first.name].dropFirst().dropLast()) }
        guard first.kind == .less, let end = tokens.firstIndex(where: { $0.kind == .greater }) else { return nil }
        return spelling(of: tokens[1..<end])
    }

    func findHeader(_ name: String, at location: Location) throws -> SourceText? {
        try spend(64, at: location)
        return try store.header(named: name, includedFrom: files.reversed().map(\.text.path), at: location)
    }

    private func include(_ operands: [Token], once: Bool, at directive: Location) throws {
        let location = operands.first?.location ?? directive
        guard let name = try headerName(operands) ?? headerName(expand(operands, at: location)) else {
            throw Problem("expected \"FILENAME\" or <FILENAME>", at: location)
        }
        if let source = SystemHeaders.source(of: name) {
            guard systemHeadersRead.insert(source).inserted else { return }
            return try open(SourceText(path: "<\(name)>", contents: Array(source.utf8)), includedAt: nil)
        }
        guard let text = try findHeader(name, at: location) else {
            let framework = SystemHeaders.unsupportedFramework(of: name)
            let refusal = framework.map { Problem.unsupported("\($0) shaders ('\(name)')", at: location) }
            return problems.append(refusal ?? Problem("'\(name)' file not found", at: location))
        }
        let identity = ObjectIdentifier(text)
        let isRepeat = !included.insert(identity).inserted
        if includedOnce.contains(identity) || (once && isRepeat) { return }
        if once { includedOnce.insert(identity) }
        guard files.count < Limits.includeDepth else {
            guard files.contains(where: { $0.text === text }) else {
                throw Problem.limit("the depth of #include", Limits.includeDepth, at: location)
            }
            throw Problem("#include cycle: '\(name)' includes itself, and has no include guard", at: location)
        }
        try open(text, includedAt: location)
    }
}
