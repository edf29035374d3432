import SwiftSyntax

/// A function or a computed property, which a library that is loaded later can replace.
///
/// Initialisers are not among them, since one in another module does not run the stored properties' own.
struct ReplaceableCode {
    /// The protocols that are marked `@_typeEraser`.
    private static let erased: Set<String> = ["View", "Scene", "ToolbarContent"]
    /// The others say who may see or override the original.
    private static let keptModifiers: Set<String> = [
        "static", "class", "mutating", "nonmutating", "nonisolated", "consuming", "borrowing",
    ]

    let name: String
    let noun: String
    let signature: String
    private let node: any WithAttributesSyntax & WithModifiersSyntax
    private let nameToken: TokenSyntax
    /// How the attribute names the original.
    private let selector: String
    private let result: TypeSyntax?

    init?(_ syntax: Syntax) {
        if let function = syntax.as(FunctionDeclSyntax.self), function.body != nil {
            let labels: [String] = function.signature.parameterClause.parameters.map { $0.firstName.text + ":" }
            node = function
            nameToken = function.name
            noun = "the function"
            selector = function.name.text + (function.name.isOperator ? "" : "(\(labels.joined()))")
            signature = function.with(\.body, nil).spacedTokens
            result = function.signature.returnClause?.type
        } else if let variable = syntax.as(VariableDeclSyntax.self), variable.isComputed, variable.bindings.count == 1,
            let binding = variable.bindings.first, let pattern = binding.pattern.as(IdentifierPatternSyntax.self)
        {
            let accessors: [String] = (binding.accessorBlock?.accessors.as(AccessorDeclListSyntax.self) ?? []).map {
                $0.with(\.body, nil).spacedTokens
            }
            let bare: VariableDeclSyntax = variable.with(\.bindings, [binding.with(\.accessorBlock, nil)])
            node = variable
            nameToken = pattern.identifier
            noun = "the property"
            selector = pattern.identifier.text
            signature = ([bare.spacedTokens] + accessors.filter { $0 != "get" }).joined(separator: " ")
            result = binding.typeAnnotation?.type
        } else {
            return nil
        }
        name = nameToken.name
    }

    /// Whether other code has been compiled for whatever type its body returns.
    var hasUnerasedResult: Bool {
        guard let result, result.tokens(viewMode: .sourceAccurate).contains(where: { $0.text == "some" }) else {
            return false
        }
        let constraint: TypeSyntax? = result.as(SomeOrAnyTypeSyntax.self)?.constraint
        return constraint?.lastName.map(Self.erased.contains) != true
    }

    /// Every word keeps its line.
    func replacement(suffix: String) -> String {
        let word: String =
            nameToken.isOperator ? "operator" + name.unicodeScalars.map { "_\($0.value)" }.joined() : name
        let introducer: TokenSyntax? = nameToken.previousToken(viewMode: .sourceAccurate)
        let dropped: [AbsolutePosition] = node.modifiers.flatMap { modifier in
            Self.keptModifiers.contains(modifier.name.text)
                ? [] : modifier.tokens(viewMode: .sourceAccurate).map(\.position)
        }
        var text: String = "@_dynamicReplacement(for: \(selector)) "
        for (index, token) in node.tokens(viewMode: .sourceAccurate).enumerated() {
            if index > 0 { text += token.leadingTrivia.description }
            if token.position == introducer?.position { text += "fileprivate " }
            if token.position == nameToken.position {
                text += " `\(word)\(suffix)`"
            } else if !dropped.contains(token.position) {
                text += token.text
            }
            text += token.trailingTrivia.description
        }
        return text
    }
}

extension TokenSyntax {
    fileprivate var isOperator: Bool {
        switch tokenKind {
        case .binaryOperator, .prefixOperator, .postfixOperator: true
        default: false
        }
    }
}
