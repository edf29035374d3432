/// A recursive-descent parser for the C++ that Metal allows.
///
/// C++ cannot be parsed without knowing which names are types and templates, so the parser keeps a rough table of
/// its own. The analyser looks every name up again, properly.
final class Parser {
    struct Meaning: OptionSet {
        let rawValue: UInt8

        static let type: Meaning = Meaning(rawValue: 1)
        static let template: Meaning = Meaning(rawValue: 2)
    }

    /// Backtracking reads a token a few times. Only contrived input comes near this.
    private static let movesPerToken: Int = 24

    let names: NameTable
    let tokens: [Token]
    private(set) var current: Token
    var position: Int = 0 {
        didSet {
            moves += 1
            if moves == Self.movesPerToken * (tokens.count + 1000) { gaveUpAt = current.location }
            current = tokens[gaveUpAt == nil ? min(position, tokens.count - 1) : tokens.count - 1]
        }
    }
    /// Where backtracking became too costly. From there on the parser sees only the end of the file.
    private(set) var gaveUpAt: Location?
    private var moves: Int = 0
    /// Inside template arguments, `>` closes the list.
    var greaterCloses: Bool = false
    /// What followed the `<` at each position, so that no list is parsed twice.
    var templateArgumentLists: [Int: (arguments: [TemplateArgumentSyntax]?, end: Int)] = [:]
    /// Errors past which parsing went on as if they were mended. The enclosing list reports them.
    var missingSemicolons: [Problem] = []
    var enclosingStruct: Name?
    var depth: Int = 0
    /// What a name has ever been declared as, for use after `::` or `.`.
    private var declared: NameMap<Meaning> = NameMap()
    /// The variables in scope, which hide types and templates.
    private var hiders: NameMap<Int> = NameMap()
    private var hidden: [Name] = []

    init(tokens source: [Token], names: NameTable, endingAt end: Location) {
        var tokens: [Token] = []
        tokens.reserveCapacity(source.count + 1)
        for token in source {
            guard token.kind == .shiftRight else {
                tokens.append(token)
                continue
            }
            // `>>` may close two template lists. The first half keeps the spelling, to be joined again.
            tokens.append(Token(kind: .greater, name: token.name, location: token.location))
            tokens.append(Token(.greater, at: token.location.advanced(by: 1)))
        }
        tokens.append(Token(.end, at: source.last?.location ?? end))
        self.tokens = tokens
        self.names = names
        current = tokens[0]
    }

    func peek(_ ahead: Int = 1) -> Token { tokens[min(position + ahead, tokens.count - 1)] }

    @discardableResult
    func advance() -> Token {
        let token = current
        if token.kind != .end { position += 1 }
        return token
    }

    func accept(_ kind: TokenKind) -> Bool {
        guard current.kind == kind else { return false }
        position += 1
        return true
    }

    @discardableResult
    func expect(_ kind: TokenKind, _ context: String = "") throws -> Token {
        if current.kind == kind { return advance() }
        let wanted =
            (kind == .identifier ? kind.rawValue : "'\(kind.rawValue)'") + (context.isEmpty ? "" : " " + context)
        guard kind == .semicolon, position > 0, current.kind != .stray else { throw expected(wanted) }
        let previous = tokens[position - 1]
        let problem = Problem("expected \(wanted)", at: previous.location.advanced(by: names[previous.name].utf8.count))
        guard current.startsLine || current.kind == .rightBrace else { throw problem }
        missingSemicolons.append(problem)
        return previous
    }

    func expected(_ what: String) -> Problem {
        if current.kind == .stray { return Problem("unexpected character in the source", at: current.location) }
        return Problem("expected \(what)", at: current.location)
    }

    /// Counts one more level of the tree. The caller restores `depth`.
    func deepen() throws {
        depth += 1
        if depth > Limits.nesting { throw Problem.limit("nesting", Limits.nesting, at: current.location) }
    }

    /// Parses items separated by commas, up to and including `close`.
    func list<Item>(until close: TokenKind, _ item: () throws -> Item) throws -> [Item] {
        let outer = greaterCloses
        greaterCloses = close == .greater
        defer { greaterCloses = outer }
        var items: [Item] = []
        while current.kind != close || (!items.isEmpty && close != .rightBrace) {
            items.append(try item())
            if !accept(.comma) { break }
        }
        try expect(close)
        return items
    }

    /// Moves from `start` past the statement or declaration that begins there, after an error at `current`.
    func recover(from start: Int) {
        let failure = position
        position = start
        var (braces, parentheses) = (0, 0)
        while current.kind != .end, current.kind != .rightBrace || braces > 0 || position == start {
            let kind = advance().kind
            if kind == .leftBrace { braces += 1 }
            if kind == .rightBrace { braces -= 1 }
            if kind == .leftParen { parentheses += 1 }
            if kind == .rightParen { parentheses -= 1 }
            guard braces <= 0, position > failure, current.kind != .else else { continue }
            if kind == .semicolon, parentheses <= 0 || tokens[start].kind != .for { return }
            if kind == .rightBrace, parentheses <= 0 || braces < 0 || current.startsLine { return }
        }
    }

    // MARK: Names

    func meaning(of name: Name, isQualified: Bool = false) -> Meaning {
        if !isQualified, let count = hiders[name], count > 0 { return [] }
        if let known = declared[name] { return known }
        let standard = StandardLibrary.meaning(of: names[name])
        declared[name] = standard
        return standard
    }

    func declare(_ name: Name, as new: Meaning) {
        declared[name] = meaning(of: name, isQualified: true).union(new)
        hiders[name] = nil
    }

    func declareValue(_ name: Name) {
        hiders[name] = (hiders[name] ?? 0) + 1
        hidden.append(name)
    }

    func scoped<Result>(_ parse: () throws -> Result) throws -> Result {
        let (mark, outerDepth) = (hidden.count, depth)
        defer {
            depth = outerDepth
            while hidden.count > mark, let name = hidden.popLast() { hiders[name] = max((hiders[name] ?? 0) - 1, 0) }
        }
        try deepen()
        return try parse()
    }

    /// A name that no source can spell.
    func inventName(_ description: String) -> QualifiedName.Part {
        QualifiedName.Part(name: names.intern("(\(description) \(position))"), location: current.location)
    }
}
