import SwiftSyntax

extension SyntaxProtocol {
    /// Its tokens, with one space between them.
    var spacedTokens: String { spacedTokens(keepingLines: false) }

    /// A line break, or a space beside an operator, can change what code means, and comments cannot.
    func spacedTokens(keepingLines: Bool) -> String {
        var text: String = ""
        var wasSpaced: Bool = false
        for token in tokens(viewMode: .sourceAccurate) {
            if !text.isEmpty {
                let isSpaced: Bool = wasSpaced || !token.leadingTrivia.isEmpty
                let breaks: Bool = token.leadingTrivia.contains(where: \.isNewline)
                text += !keepingLines ? " " : breaks ? "\n" : isSpaced ? " " : ""
            }
            text += token.text
            wasSpaced = !token.trailingTrivia.isEmpty
        }
        return text
    }

    /// Its tokens, without the values of its literals.
    var shape: String {
        tokens(viewMode: .sourceAccurate).map { token in
            switch token.tokenKind {
            case .integerLiteral: "0"
            case .floatLiteral: "0.0"
            case .stringSegment: "…"
            case .keyword(.false): "true"
            default: token.text
            }
        }.joined(separator: " ")
    }

    /// Its identifiers and operators, without argument labels.
    var names: Set<String> {
        Set(
            tokens(viewMode: .sourceAccurate).compactMap { token in
                guard token.keyPathInParent != \LabeledExprSyntax.label else { return nil }
                switch token.tokenKind {
                case .identifier, .binaryOperator, .prefixOperator, .postfixOperator: return token.name
                default: return nil
                }
            })
    }
}
