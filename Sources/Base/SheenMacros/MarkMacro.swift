import SwiftSyntax
import SwiftSyntaxMacros

/// An attribute that expands to nothing, since it is there for the enclosing macro to read.
enum MarkMacro: PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        []
    }
}
