import SourceFacts
import SwiftSyntax

extension DispatchFacts.Member {
    init?(_ method: FunctionDeclSyntax) {
        self.init(method, named: method.name)
        let parameters: FunctionParameterListSyntax = method.signature.parameterClause.parameters
        selector = "\(name)(\(parameters.map { $0.firstName.text + ":" }.joined()))"
        head += "func \(method.name.text)\(method.signature.oneLine)"
        let specifiers: FunctionEffectSpecifiersSyntax? = method.signature.effectSpecifiers
        effects = (specifiers?.throwsClause == nil ? "" : "try ") + (specifiers?.asyncSpecifier == nil ? "" : "await ")
        let passed: [String] = parameters.map {
            ($0.firstName.text == "_" ? "" : $0.firstName.text + ": ") + ($0.secondName ?? $0.firstName).text
        }
        arguments = "(\(passed.joined(separator: ", ")))"
        // A parameter with no name cannot be passed on as it is written.
        if parameters.contains(where: { ($0.secondName ?? $0.firstName).text == "_" }) { return nil }
    }

    init?(_ property: VariableDeclSyntax) {
        guard let binding = property.bindings.first, case .getter = binding.accessorBlock?.accessors,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier, let type = binding.typeAnnotation
        else { return nil }
        self.init(property, named: name)
        selector = self.name
        head += "var \(name.text)\(type.oneLine)"
    }

    /// `nil` for a member that Swift dispatches by itself.
    private init?(_ member: some DeclSyntaxProtocol & WithModifiersSyntax & WithAttributesSyntax, named: TokenSyntax) {
        let override: DeclModifierSyntax? = member.modifiers.first { $0.name.text == "override" }
        let home: ExtensionDeclSyntax? = member.owner?.as(ExtensionDeclSyntax.self)
        let isInExtension: Bool = home != nil
        let isObjC: Bool = member.attributes.hasObjC || home?.attributes.hasObjC == true
        guard override != nil || (isObjC && isInExtension), member.parent?.is(MemberBlockItemSyntax.self) == true,
            !member.modifiers.contains(where: { ["static", "class"].contains($0.name.text) }),
            let owner = member.ownerName
        else { return nil }
        self.init()
        self.owner = owner
        self.isInExtension = isInExtension
        name = named.name
        start = member.bytes.lowerBound
        nameRange = named.bytes
        overrideRange = override?.bytes
        openRange = member.modifiers.first { $0.name.text == "open" }?.bytes
        head = member.modifiers.filter { $0 != override }.map { $0.oneLine + " " }.joined()
        superCalls = member.tokens(viewMode: .sourceAccurate).compactMap { token in
            let access: MemberAccessExprSyntax? = token.parent?.parent?.as(MemberAccessExprSyntax.self)
            return token.tokenKind == .keyword(.super) && access?.declName.baseName.name == named.name
                ? access?.bytes : nil
        }
    }
}

extension AttributeListSyntax {
    fileprivate var hasObjC: Bool { contains { $0.as(AttributeSyntax.self)?.attributeName.lastName == "objc" } }
}

extension FunctionCallExprSyntax {
    /// The `b?` of `a.b?(c)`.
    var optionalCallee: (member: MemberAccessExprSyntax, questionMark: TokenSyntax)? {
        guard let chain = calledExpression.as(OptionalChainingExprSyntax.self),
            let member = chain.expression.as(MemberAccessExprSyntax.self)
        else { return nil }
        return (member, chain.questionMark)
    }
}

extension MemberAccessExprSyntax {
    /// Whether it is a member of something that is called a delegate or a data source.
    var isOfDelegate: Bool { base?.trimmedDescription.contains(/(?i)delegate|datasource/) == true }
}

extension ProtocolDeclSyntax {
    /// Makes each optional method that returns nothing an ordinary one, with a default that does nothing.
    var optionalMethodDefaults: [Replacement] {
        let methods: [(word: DeclModifierSyntax, method: FunctionDeclSyntax)] = memberBlock.members.compactMap {
            guard let method = $0.decl.as(FunctionDeclSyntax.self), method.signature.returnClause == nil,
                let word = method.modifiers.first(where: { $0.name.text == "optional" })
            else { return nil }
            return (word, method)
        }
        guard !methods.isEmpty, owner == nil else { return [] }
        let access: String = modifiers.map { $0.oneLine + " " }.joined()
        let defaults: [String] = methods.map { "func \($0.method.name.text)\($0.method.signature.oneLine) {}" }
        let added: String = "}; \(access)extension \(name.text) { \(defaults.joined(separator: "; ")) }"
        return methods.map { Replacement($0.word.bytes, with: "") } + [
            Replacement(memberBlock.rightBrace.bytes, with: added)
        ]
    }
}

extension SyntaxProtocol {
    /// Its text with no comments or line breaks.
    fileprivate var oneLine: String {
        let tokens: [TokenSyntax] = Array(tokens(viewMode: .sourceAccurate))
        let gaps: [Bool] = zip(tokens, tokens.dropFirst()).map {
            !$0.trailingTrivia.isEmpty || !$1.leadingTrivia.isEmpty
        }
        return zip(tokens, gaps + [false]).map { $0.text + ($1 ? " " : "") }.joined()
    }
}
