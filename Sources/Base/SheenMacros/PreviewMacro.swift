import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Turns `#Preview` into a type that conforms to `_PreviewRegistry`, by which it is found at run time.
enum PreviewMacro: DeclarationMacro {
    static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) throws
        -> [DeclSyntax]
    {
        guard let location = context.location(of: node.pound) else {
            throw MacroExpansionErrorMessage("#Preview belongs in a source file")
        }
        var arguments: LabeledExprListSyntax = node.arguments
        for index in arguments.indices {
            guard let body = arguments[index].expression.as(ClosureExprSyntax.self) else { continue }
            arguments[index].expression = ExprSyntax(try hostingVariables(of: body))
        }
        return [
            """
            struct \(context.makeUniqueName("PreviewRegistry")): _PreviewRegistry {
                nonisolated static var fileID: String { \(location.file) }
                nonisolated static var line: Int { \(location.line) }
                @MainActor static var preview: _Preview {
                    _Preview(\(arguments)) \(try node.trailingClosure.map(hostingVariables))
                }
            }
            """
        ]
    }

    /// Reformatting would change the text of a multi-line string.
    static var formatMode: FormatMode { .disabled }

    /// The body as written, except that `@Previewable` variables become properties of a view around the rest.
    private static func hostingVariables(of body: ClosureExprSyntax) throws -> ClosureExprSyntax {
        var properties: [VariableDeclSyntax] = []
        var statements: CodeBlockItemListSyntax = []
        for statement in body.statements {
            if let variable = statement.item.as(VariableDeclSyntax.self), variable.attributes.contains(where: isMark) {
                properties.append(variable.with(\.attributes, variable.attributes.filter { !isMark($0) }))
            } else {
                statements.append(statement)
            }
        }
        let isNested: Bool = statements.tokens(viewMode: .sourceAccurate).contains {
            $0.parent?.as(AttributeListSyntax.Element.self).map(isMark) == true
        }
        if isNested { throw MacroExpansionErrorMessage("@Previewable belongs at the top level of a #Preview's body") }
        guard !properties.isEmpty else { return body }
        return body.with(
            \.statements,
            """

            struct _Previewed: _PreviewContent {
            \(raw: properties.map(\.trimmedDescription).joined(separator: "\n"))
            var body: some View {
            \(raw: statements.description)
            }
            }
            return _Previewed()

            """)
    }

    private static func isMark(_ attribute: AttributeListSyntax.Element) -> Bool {
        attribute.as(AttributeSyntax.self)?.attributeName.trimmedDescription == "Previewable"
    }
}
