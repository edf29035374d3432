/// What comes before the declarators of a declaration.
struct Specifiers {
    var type: TypeSyntax?
    var attributes: [AttributeSyntax] = []
    var keywords: [TokenKind] = []
    /// A struct or enum that is defined on the spot.
    var definition: DeclarationSyntax?

    func has(_ keyword: TokenKind) -> Bool { keywords.contains { $0 == keyword } }
}

extension Parser {
    private static let integerWords: [String: ScalarKind] = [
        "char": .char, "short": .short, "int": .int, "long": .long,
    ]
    private static let unsignedKinds: [ScalarKind: ScalarKind] = [
        .char: .uchar, .short: .ushort, .int: .uint, .long: .ulong,
    ]

    var addressSpace: AddressSpace? {
        switch current.kind {
        case .thread: .thread
        case .device: .device
        case .constant: .constant
        case .threadgroup: .threadgroup
        default: nil
        }
    }

    var atAttribute: Bool {
        switch current.kind {
        case .leftBracket: peek().kind == .leftBracket
        case .gnuAttribute, .alignas: true
        default: false
        }
    }

    var atTypeKeyword: Bool {
        switch current.kind {
        case .const, .volatile, .thread, .device, .constant, .threadgroup, .unsigned, .signed, .auto, .decltype,
            .typename, .struct, .class, .enum, .union:
            true
        default: false
        }
    }

    func isType(_ name: QualifiedName) -> Bool {
        meaning(of: name.last.name, isQualified: !name.isSimple).contains(.type)
    }

    /// Whether a type begins here, as far as the parser knows.
    var atType: Bool {
        if atTypeKeyword { return true }
        guard current.kind == .identifier || current.kind == .scope else { return false }
        if current.kind == .identifier, peek().kind != .scope, peek().kind != .less {
            return meaning(of: current.name).contains(.type)
        }
        let start = position
        defer { position = start }
        return (try? parseName()).map(isType) ?? false
    }

    // MARK: Names

    /// With `expectsType`, a `<` always opens template arguments.
    func parseName(expectsType: Bool = false) throws -> QualifiedName {
        let isGlobal = accept(.scope)
        var name = QualifiedName(
            isGlobal: isGlobal, last: try parseNamePart(isQualified: isGlobal, expectsType: expectsType))
        while current.kind == .scope {
            advance()
            name.qualifiers.append(name.last)
            name.last = try parseNamePart(isQualified: true, expectsType: expectsType)
        }
        return name
    }

    func parseNamePart(isQualified: Bool, expectsType: Bool = false) throws -> QualifiedName.Part {
        let isMarked = isQualified && accept(.template)
        var part = QualifiedName.Part(name: current.name, location: current.location)
        if accept(.operator) {
            part.name = try parseOperatorName()
            return part
        }
        try expect(.identifier)
        guard current.kind == .less else { return part }
        if isMarked || expectsType || meaning(of: part.name, isQualified: isQualified).contains(.template) {
            part.arguments = try parseTemplateArguments(mustSucceed: expectsType)
        }
        return part
    }

    private func parseOperatorName() throws -> Name {
        let token = advance()
        guard !token.isWord, token.kind != .end else { throw Problem("expected an operator", at: token.location) }
        var spelling = names[token.name]
        if token.kind == .leftParen || token.kind == .leftBracket {
            spelling += names[try expect(token.kind == .leftParen ? .rightParen : .rightBracket).name]
        }
        if token.name == Name(.shiftRight) { advance() }
        return names.intern("operator" + spelling)
    }

    private func parseTemplateArguments(mustSucceed: Bool) throws -> [TemplateArgumentSyntax]? {
        let (start, outerDepth) = (position, depth)
        if let known = templateArgumentLists[start] {
            position = known.end
            return known.arguments
        }
        defer { depth = outerDepth }
        try deepen()
        var arguments: [TemplateArgumentSyntax]?
        defer { templateArgumentLists[start] = (arguments, arguments == nil ? start : position) }
        do {
            advance()
            arguments = try list(until: .greater, parseTemplateArgument)
        } catch {
            if mustSucceed { throw error }
            position = start
        }
        return arguments
    }

    func parseTemplateArgument() throws -> TemplateArgumentSyntax {
        let start = position
        if atType {
            let type = try parseType()
            if current.kind != .leftParen, current.kind != .leftBrace { return .type(type) }
            position = start
        }
        return .value(try parseConditional())
    }

    // MARK: Types

    /// A type with no name to declare, as in a cast.
    func parseType() throws -> TypeSyntax {
        guard let base = try parseSpecifiers().type else { throw expected("a type") }
        return try parseArraySuffixes(of: parsePointers(to: base))
    }

    func parseSpecifiers() throws -> Specifiers {
        var result = Specifiers()
        var (isConst, space): (Bool, AddressSpace?) = (false, nil)
        while result.definition == nil || !atNextDeclaration {
            if atAttribute {
                result.attributes += try parseAttributes()
            } else if let named = addressSpace {
                space = named
                advance()
            } else if current.kind == .const {
                isConst = accept(.const)
            } else if atSpecifierKeyword {
                result.keywords.append(advance().kind)
                if result.has(.extern), current.kind == .string { advance() }
            } else if result.type != nil {
                break
            } else if let stage = stageKeyword {
                result.attributes.append(AttributeSyntax(name: stage, location: advance().location))
            } else if let type = try parseBaseType(defining: &result.definition) {
                result.type = type
            } else {
                break
            }
        }
        if let type = result.type, isConst || space != nil {
            result.type = .qualified(type, isConst: isConst, space: space)
        }
        return result
    }

    /// Whether, just after a struct's closing brace, something else begins where a semicolon should be.
    var atNextDeclaration: Bool {
        guard current.startsLine, tokens[position - 1].kind == .rightBrace else { return false }
        return current.kind == .end || current.kind == .leftBracket || (current.isWord && peek().isWord)
    }

    var atSpecifierKeyword: Bool {
        switch current.kind {
        case .static, .inline, .extern, .constexpr, .typedef, .explicit, .friend, .mutable, .volatile, .register: true
        default: false
        }
    }

    private var stageKeyword: String? {
        let next = peek()
        guard current.kind == .identifier, next.isWord || next.kind == .leftBracket || next.kind == .scope else {
            return nil
        }
        let word = names[current.name]
        return word == "kernel" || word == "vertex" || word == "fragment" ? word : nil
    }

    private func parseBaseType(defining definition: inout DeclarationSyntax?) throws -> TypeSyntax? {
        switch current.kind {
        case .auto:
            advance()
            return .auto
        case .decltype:
            advance()
            try expect(.leftParen)
            if current.kind == .auto, peek().kind == .rightParen {
                position += 2
                return .auto
            }
            return .decltype(try parseParenthesizedRest())
        case .typename:
            advance()
            return .named(try parseName(expectsType: true))
        case .struct, .class: return try parseStruct(defining: &definition)
        case .enum: return try parseEnum(defining: &definition)
        case .union: throw Problem.unsupported("unions", at: current.location)
        case .virtual: throw Problem("virtual functions are not allowed in Metal", at: current.location)
        case .signed, .unsigned: return parseIntegerWords()
        case .identifier, .scope:
            if atConstructor { return nil }
            if peek().isWord, Self.integerWords[names[current.name]] != nil { return parseIntegerWords() }
            return .named(try parseName(expectsType: true))
        default: return nil
        }
    }

    private var atConstructor: Bool {
        if peek().kind == .scope { return peek(2).name == current.name && peek(3).kind == .leftParen }
        return current.name == enclosingStruct && peek().kind == .leftParen
    }

    private func parseIntegerWords() -> TypeSyntax {
        var (kind, isUnsigned) = (ScalarKind.int, false)
        while true {
            if let word = Self.integerWords[names[current.name]] {
                if word != .int { kind = word }
            } else if current.kind == .unsigned {
                isUnsigned = true
            } else if current.kind != .signed {
                return .scalar(isUnsigned ? Self.unsignedKinds[kind] ?? kind : kind)
            }
            advance()
        }
    }

    func parsePointers(to base: TypeSyntax) throws -> TypeSyntax {
        let outerDepth = depth
        defer { depth = outerDepth }
        var type = base
        while true {
            switch current.kind {
            case .star: type = .pointer(type)
            case .ampersand, .and: type = .reference(type, isRvalue: current.kind == .and)
            case .const, .thread, .device, .constant, .threadgroup:
                type = .qualified(type, isConst: current.kind == .const, space: addressSpace)
            case .volatile: break
            default: return type
            }
            advance()
            try deepen()
        }
    }

    func parseArraySuffixes(of element: TypeSyntax) throws -> TypeSyntax {
        guard current.kind == .leftBracket, !atAttribute else { return element }
        return try scoped {
            advance()
            let count = try list(until: .rightBracket, parseAssignment).last
            return .array(try parseArraySuffixes(of: element), count)
        }
    }

    // MARK: Attributes

    func parseAttributes() throws -> [AttributeSyntax] {
        var attributes: [AttributeSyntax] = []
        while atAttribute {
            if current.kind == .alignas {
                attributes.append(try parseAttribute())
                continue
            }
            let close: TokenKind = accept(.gnuAttribute) ? .rightParen : .rightBracket
            for _ in 0..<2 { try expect(close == .rightParen ? .leftParen : .leftBracket) }
            attributes += try list(until: close, parseAttribute)
            try expect(close)
        }
        return attributes
    }

    private func parseAttribute() throws -> AttributeSyntax {
        if peek().kind == .scope { position += 2 }
        guard current.isWord else { throw expected("an attribute") }
        let token = advance()
        let arguments = accept(.leftParen) ? try list(until: .rightParen, parseAssignment) : []
        let spelling = names[token.name]
        let bare = spelling.hasPrefix("__") ? String(spelling.dropFirst(2).dropLast(2)) : spelling
        return AttributeSyntax(
            name: token.kind == .alignas ? "aligned" : bare, arguments: arguments, location: token.location)
    }
}
