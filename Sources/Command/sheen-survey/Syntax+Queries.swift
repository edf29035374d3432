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

extension SyntaxProtocol {
    /// From its parent outwards.
    var ancestors: [Syntax] { parent.map { Array(sequence(first: $0, next: \.parent)) } ?? [] }

    /// The statement that it is part of.
    var statement: CodeBlockItemSyntax? { ancestors.lazy.compactMap { $0.as(CodeBlockItemSyntax.self) }.first }

    /// The type or extension that it lies in.
    var owner: Syntax? { ancestors.first { $0.isProtocol((any DeclGroupSyntax).self) } }

    var ownerName: String? {
        owner?.as(ExtensionDeclSyntax.self)?.extendedType.lastName
            ?? owner?.asProtocol((any NamedDeclSyntax).self)?.name.name
    }
}

extension TypeSyntax {
    var isOptional: Bool { self.is(OptionalTypeSyntax.self) || self.is(ImplicitlyUnwrappedOptionalTypeSyntax.self) }

    var isOpaque: Bool { self.as(SomeOrAnyTypeSyntax.self)?.someOrAnySpecifier.text == "some" }
}

extension InheritedTypeSyntax {
    /// Whether it is `View`, or one of the protocols that make a view of one of UIKit's or AppKit's.
    var isViewProtocol: Bool { type.lastName?.wholeMatch(of: /View|\w*View(Controller)?Representable/) != nil }
}

extension FunctionCallExprSyntax {
    /// The `b` of `a.b<C>(d)`.
    var calleeName: String? {
        let callee: ExprSyntax =
            calledExpression.as(GenericSpecializationExprSyntax.self)?.expression ?? calledExpression
        return (callee.as(MemberAccessExprSyntax.self)?.declName ?? callee.as(DeclReferenceExprSyntax.self))?.baseName
            .name
    }
}

extension VariableDeclSyntax {
    var isComputed: Bool {
        guard let block = bindings.first?.accessorBlock else { return false }
        guard case .accessors(let list) = block.accessors else { return true }
        return list.contains { $0.accessorSpecifier.text == "get" }
    }
}

extension ExprSyntax {
    /// The `A` of `A(b)` and of `A.shared`.
    var madeType: String? {
        firstToken(viewMode: .sourceAccurate).map(\.text).flatMap { $0.first?.isUppercase == true ? $0 : nil }
    }
}

extension DeclModifierListSyntax {
    var isPrivate: Bool { contains { ["private", "fileprivate"].contains($0.name.text) && $0.detail == nil } }
}
