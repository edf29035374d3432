/// Turns one translation unit into the tokens that the parser reads.
final class Preprocessor {
    struct OpenFile {
        var text: SourceText
        var tokens: [Token]
        var position: Int = 0
        /// The `#if`s that this file has opened.
        var conditions: [Condition] = []
    }

    struct Condition {
        var location: Location
        var hasChosen: Bool
        var hasSeenElse: Bool = false
    }

    let map: SourceMap
    let names: NameTable
    let store: FileStore
    var files: [OpenFile] = []
    var macros: NameMap<Macro> = NameMap()
    /// Tokens that come before the rest of the file, the next one last.
    var pending: [Token] = []
    var includedOnce: Set<ObjectIdentifier> = []
    var included: Set<ObjectIdentifier> = []
    var systemHeadersRead: Set<String> = []
    var argumentDepth: Int = 0
    var counter: Int = 0
    /// The number that `#pragma pack` has set, and those that it has pushed.
    var packing: Token?
    var pushedPackings: [Token?] = []
    /// Any error here leaves the meaning of the whole unit in doubt.
    var problems: [Problem] = []
    private var tokensSpent: Int = 0

    init(map: SourceMap, store: FileStore) {
        self.map = map
        self.store = store
        names = map.names
    }

    /// The unit's tokens. After a fatal problem they stop early.
    func run(_ text: SourceText, definitions: [String: String]) -> [Token] {
        var output: [Token] = []
        do {
            defineDynamicMacros()
            try open(text, includedAt: nil)
            let given = definitions.sorted { $0.key < $1.key }.map { "#define \($0.key) \($0.value)\n" }
            let prelude = SystemHeaders.predefined + given.joined()
            try open(SourceText(path: "<built-in>", contents: Array(prelude.utf8)), includedAt: nil)
            while let token = try nextExpanded() {
                output.append(token)
                if packing != nil { markPackedStruct(in: &output) }
            }
        } catch {
            problems.append(Problem(error))
        }
        return output
    }

    func open(_ text: SourceText, includedAt includer: Location?) throws {
        let site = includer ?? Location(raw: 0)
        guard let start = map.add(text, includedAt: includer) else {
            throw Problem("the library is too large", at: site)
        }
        let tokens = try Lexer.tokens(of: text.bytes, at: start, names: names)
        // Comments cost time too, when a header is included over and over.
        try spend(max(tokens.count, text.bytes.count / 64) + 16, at: includer ?? start)
        files.append(OpenFile(text: text, tokens: tokens))
    }

    func spend(_ count: Int, at location: Location) throws {
        tokensSpent += count
        if tokensSpent > Limits.tokens {
            throw Problem.limit("the number of tokens from includes and macro expansion", Limits.tokens, at: location)
        }
    }

    /// The next token as it stands, after obeying any directives before it.
    func nextUnexpanded() throws -> Token? {
        while true {
            if let token = pending.popLast() {
                guard token.kind == .macroEnd else { return token }
                macros[token.name]?.isExpanding = false
                continue
            }
            let top = files.count - 1
            guard top >= 0 else { return nil }
            guard files[top].position < files[top].tokens.count else {
                if let open = files.removeLast().conditions.last {
                    throw Problem("unterminated conditional directive", at: open.location)
                }
                continue
            }
            let token = files[top].tokens[files[top].position]
            files[top].position += 1
            guard token.kind == .hash, token.startsLine else { return token }
            try obeyDirective()
        }
    }

    func restOfLine() -> [Token] {
        let top = files.count - 1
        let line = Array(files[top].tokens[files[top].position...].prefix { !$0.startsLine })
        files[top].position += line.count
        return line
    }

    func spelling(of tokens: some Sequence<Token>) -> String {
        tokens.reduce(into: "") { $0 += ($1.followsSpace && !$0.isEmpty ? " " : "") + names[$1.name] }
    }
}
