import SwiftSyntax

extension SyntaxProtocol {
    /// Its place in the file, without the spaces and comments around it.
    var bytes: Range<Int> { trimmedRange.lowerBound.utf8Offset..<trimmedRange.upperBound.utf8Offset }
}

extension TokenSyntax {
    /// Its text, without backticks.
    var name: String { identifier?.name ?? text }
}

extension TypeSyntax {
    /// The `B` of `A.B<C>`.
    var lastName: String? {
        if let attributed = self.as(AttributedTypeSyntax.self) { return attributed.baseType.lastName }
        return (self.as(IdentifierTypeSyntax.self)?.name ?? self.as(MemberTypeSyntax.self)?.name)?.name
    }
}
