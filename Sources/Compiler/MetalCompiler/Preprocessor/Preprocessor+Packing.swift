/// `#pragma pack`, which reaches the parser as an attribute of each struct that it covers.
extension Preprocessor {
    static let packingAttribute: String = "pragma_pack"

    func obeyPack(_ operands: ArraySlice<Token>, at location: Location) throws {
        for token in operands where token.isWord {
            switch names[token.name] {
            case "push": pushedPackings.append(packing)
            case "pop": packing = pushedPackings.popLast() ?? packing
            default: throw Problem.unsupported("a name in '#pragma pack'", at: token.location)
            }
        }
        if let number = operands.first(where: { $0.kind == .number }) {
            guard ["1", "2", "4", "8", "16"].contains(names[number.name]) else {
                throw Problem("'#pragma pack' takes 1, 2, 4, 8 or 16", at: number.location)
            }
            packing = number
        } else if !operands.contains(where: \.isWord) {
            packing = nil
        }
    }

    /// Adds the attribute if `tokens` end with the keyword of a struct, and not of an enum or a template's parameter.
    func markPackedStruct(in tokens: inout [Token]) {
        guard let packing, let keyword = tokens.last, keyword.kind == .struct || keyword.kind == .class,
            ![.enum, .less, .comma].contains(tokens.dropLast().last?.kind)
        else { return }
        func marks(_ kinds: TokenKind...) -> [Token] { kinds.map { Token($0, at: keyword.location) } }
        let name = Token(kind: .identifier, name: names.intern(Self.packingAttribute), location: keyword.location)
        tokens += marks(.leftBracket, .leftBracket) + [name]
        tokens += marks(.leftParen) + [packing] + marks(.rightParen, .rightBracket, .rightBracket)
    }
}
