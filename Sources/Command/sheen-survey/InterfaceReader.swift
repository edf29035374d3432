import SheenSupport
import SwiftSyntax

/// Reads a file's tokens, and passes over the bodies of its functions and accessors.
final class InterfaceReader: SyntaxVisitor {
    private var tokens: [String] = []

    static func interface(of file: SourceFileSyntax) -> String {
        let reader = InterfaceReader(viewMode: .sourceAccurate)
        reader.walk(file)
        return digest(of: reader.tokens)
    }

    override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
        tokens.append(token.text)
        return .skipChildren
    }

    override func visit(_ node: CodeBlockItemListSyntax) -> SyntaxVisitorContinueKind {
        let owner: SyntaxKind? = node.parent?.kind == .codeBlock ? node.parent?.parent?.kind : node.parent?.kind
        let isBody: Bool = [.functionDecl, .initializerDecl, .deinitializerDecl, .accessorDecl, .accessorBlock]
            .contains(owner)
        return isBody ? .skipChildren : .visitChildren
    }
}
