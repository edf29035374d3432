/// What a token is. The raw value of a punctuator or keyword is its spelling.
enum TokenKind: String, CaseIterable {
    case identifier = "an identifier"
    case number = "a number"
    case string = "a string"
    case character = "a character"
    case stray = "a stray character"
    case end = "the end of the file"
    /// Marks where a macro's replacement ends, and so where the macro may be used again.
    case macroEnd = "the end of a macro"

    case leftParen = "("
    case rightParen = ")"
    case leftBracket = "["
    case rightBracket = "]"
    case leftBrace = "{"
    case rightBrace = "}"
    case comma = ","
    case semicolon = ";"
    case colon = ":"
    case scope = "::"
    case question = "?"
    case dot = "."
    case arrow = "->"
    case ellipsis = "..."
    case hash = "#"
    case paste = "##"
    case plus = "+"
    case minus = "-"
    case star = "*"
    case slash = "/"
    case percent = "%"
    case ampersand = "&"
    case bar = "|"
    case caret = "^"
    case tilde = "~"
    case bang = "!"
    case increment = "++"
    case decrement = "--"
    case shiftLeft = "<<"
    case shiftRight = ">>"
    case less = "<"
    case greater = ">"
    case lessEqual = "<="
    case greaterEqual = ">="
    case equal = "=="
    case notEqual = "!="
    case and = "&&"
    case or = "||"
    case assign = "="
    case plusAssign = "+="
    case minusAssign = "-="
    case starAssign = "*="
    case slashAssign = "/="
    case percentAssign = "%="
    case ampersandAssign = "&="
    case barAssign = "|="
    case caretAssign = "^="
    case shiftLeftAssign = "<<="
    case shiftRightAssign = ">>="

    case alignas, alignof, auto, `break`, `case`, `class`, const, constant, constexpr, `continue`, decltype
    case `default`, delete, device, `do`, `else`, `enum`, explicit, extern, `false`, `for`, friend, goto, `if`, inline
    case mutable, namespace, new, noexcept, nullptr, `operator`, `private`, protected, `public`, register, `return`
    case signed, sizeof, `static`, `struct`, `switch`, template, this, thread, threadgroup, `true`, typedef, typename
    case union, unsigned, using, virtual, volatile, `while`
    case staticAssert = "static_assert"
    case staticCast = "static_cast"
    case reinterpretCast = "reinterpret_cast"
    case constCast = "const_cast"
    case gnuAttribute = "__attribute__"

    /// The position in `allCases`.
    var ordinal: UInt8 { unsafeBitCast(self, to: UInt8.self) }

    var isKeyword: Bool { ordinal >= TokenKind.alignas.ordinal }

    /// The default would compare the raw strings.
    static func == (left: TokenKind, right: TokenKind) -> Bool { left.ordinal == right.ordinal }
    static func != (left: TokenKind, right: TokenKind) -> Bool { left.ordinal != right.ordinal }
}

struct Token {
    var kind: TokenKind
    var startsLine: Bool = false
    var followsSpace: Bool = false
    /// Named a macro while that macro was being expanded, so it is never replaced.
    var isExempt: Bool = false
    /// The spelling.
    var name: Name
    var location: Location

    /// To the preprocessor, keywords are identifiers too.
    var isWord: Bool { kind == .identifier || kind.isKeyword }
}

extension Token {
    init(_ kind: TokenKind, at location: Location) {
        self.init(kind: kind, name: Name(kind), location: location)
    }
}
