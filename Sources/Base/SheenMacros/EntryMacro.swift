import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Turns `@Entry var name: Type = value` into a key type, and accessors that go through it.
struct EntryMacro: AccessorMacro, PeerMacro {
    private static let keyProtocols: [String: String] = [
        "EnvironmentValues": "EnvironmentKey", "Transaction": "TransactionKey", "ContainerValues": "ContainerValueKey",
        "FocusedValues": "FocusedValueKey",
    ]

    private let keyName: String
    private let keyProtocol: String
    private let binding: PatternBindingSyntax

    static func expansion(
        of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) throws -> [AccessorDeclSyntax] {
        let key: String = try Self(declaration, in: context).keyName
        return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
    }

    /// Both roles are expanded, and the accessors' reports a fault.
    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        guard let entry = try? Self(declaration, in: context) else { return [] }
        return ["private struct \(raw: entry.keyName): \(raw: entry.keyProtocol) {\n\(entry.keyMember)\n}"]
    }

    private init(_ declaration: some DeclSyntaxProtocol, in context: some MacroExpansionContext) throws {
        let container: TypeSyntax? = context.lexicalContext.first?.as(ExtensionDeclSyntax.self)?.extendedType
        guard let keyProtocol = Self.keyProtocols[container?.lastToken(viewMode: .sourceAccurate)?.text ?? ""] else {
            throw MacroExpansionErrorMessage(
                "@Entry belongs in an extension of EnvironmentValues, Transaction, ContainerValues or FocusedValues")
        }
        guard let variable = declaration.as(VariableDeclSyntax.self),
            variable.bindingSpecifier.tokenKind == .keyword(.var), let binding = variable.bindings.first,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.identifier?.name
        else { throw MacroExpansionErrorMessage("@Entry needs a 'var' with a type or a default value") }
        guard binding.initializer != nil || binding.typeAnnotation?.type.wrapped != nil else {
            throw MacroExpansionErrorMessage("@Entry needs a default value, unless its type is optional")
        }
        keyName = "__Key_" + name
        self.keyProtocol = keyProtocol
        self.binding = binding
    }

    /// The default is stored, so that an object is made once and views do not see it change.
    private var keyMember: DeclSyntax {
        if keyProtocol == "FocusedValueKey", let wrapped = binding.typeAnnotation?.type.wrapped {
            return "typealias Value = \(wrapped)"
        }
        let value: ExprSyntax = binding.initializer?.value.trimmed ?? "nil"
        return "nonisolated(unsafe) static var defaultValue\(binding.typeAnnotation?.trimmed) = \(value)"
    }
}

extension TypeSyntax {
    /// The `T` of `T?` or `Optional<T>`.
    fileprivate var wrapped: Syntax? {
        if let optional = self.as(OptionalTypeSyntax.self) { return Syntax(optional.wrappedType) }
        guard let named = self.as(IdentifierTypeSyntax.self), named.name.text == "Optional" else { return nil }
        return named.genericArgumentClause?.arguments.first.map { Syntax($0.argument) }
    }
}
