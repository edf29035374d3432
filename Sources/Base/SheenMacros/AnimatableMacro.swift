import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Writes `animatableData` for a type from its stored variables.
enum AnimatableMacro: MemberMacro, ExtensionMacro {
    static func expansion(
        of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax, conformingTo: [TypeSyntax],
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        let names: [String] = declaration.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }
            .flatMap(animatedNames)
        let additions: String = names.map { ".adding(self.\($0))" }.joined()
        let reads: [String] = names.enumerated().map { "newValue.read(\($0), into: &self.\($1))" }
        return [
            """
            public \(raw: isolation(in: declaration))var animatableData: _AnimatableFields {
                get { _AnimatableFields()\(raw: additions) }
                set { \(raw: reads.joined(separator: "; ")) }
            }
            """
        ]
    }

    /// The compiler lists only the conformances that the type lacks.
    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
        in context: some MacroExpansionContext
    ) throws -> [ExtensionDeclSyntax] {
        guard !protocols.isEmpty else { return [] }
        return [try ExtensionDeclSyntax("\(raw: isolation(in: declaration))extension \(type.trimmed): Animatable {}")]
    }

    /// A shape cannot conform on the main actor, where a project's default isolation would put it.
    private static func isolation(in declaration: some DeclGroupSyntax) -> String {
        declaration.is(StructDeclSyntax.self) ? "nonisolated " : ""
    }

    /// Variables with an attribute, such as `@State` or `@AnimatableIgnored`, are left out.
    private static func animatedNames(in variable: VariableDeclSyntax) -> [String] {
        let isStatic: Bool = variable.modifiers.contains { $0.name.tokenKind == .keyword(.static) }
        guard variable.bindingSpecifier.tokenKind == .keyword(.var), variable.attributes.isEmpty, !isStatic else {
            return []
        }
        return variable.bindings.filter(isStored).compactMap {
            $0.pattern.as(IdentifierPatternSyntax.self)?.identifier.text
        }
    }

    private static func isStored(_ binding: PatternBindingSyntax) -> Bool {
        guard let block = binding.accessorBlock else { return true }
        guard case .accessors(let list) = block.accessors else { return false }
        return list.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
    }
}
