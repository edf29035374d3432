import SourceFacts
import SwiftSyntax

/// Lists a file's declarations, in all the branches of every `#if`.
struct Outliner {
    private let lines: SourceLocationConverter
    /// Ends the names of replacements.
    private let suffix: String

    static func outline(of file: SourceFileSyntax, suffix: String) -> Outline {
        let outliner = Outliner(lines: SourceLocationConverter(fileName: "", tree: file), suffix: suffix)
        var outline = Outline()
        outline.declarations = file.statements.flatMap { outliner.declarations(in: Syntax($0.item), .init()) }
        outline.hasSyntaxError = file.hasError
        // Such as two previews, or two statements at the top level.
        var counts: [String: Int] = [:]
        for (index, declaration) in outline.declarations.enumerated() {
            counts[declaration.key, default: 0] += 1
            if let count = counts[declaration.key], count > 1 { outline.declarations[index].key += " #\(count)" }
        }
        return outline
    }

    private func declarations(in node: Syntax, _ scope: Declaration.Scope) -> [Declaration] {
        if let block = node.as(IfConfigDeclSyntax.self) { return declarations(inBranchesOf: block, scope) }
        if let extended = node.as(ExtensionDeclSyntax.self) { return declarations(extending: extended, scope) }
        if let group = node.asProtocol((any DeclGroupSyntax).self) { return declarations(ofType: group, scope) }
        return [declaration(of: node, scope)]
    }

    private func declarations(inBranchesOf block: IfConfigDeclSyntax, _ scope: Declaration.Scope) -> [Declaration] {
        var earlier: [String] = []
        return block.clauses.flatMap { clause -> [Declaration] in
            let own: [String] = clause.condition.map { ["(\($0.trimmedDescription))"] } ?? []
            var inner: Declaration.Scope = scope
            inner.conditions += earlier + own
            earlier += own.map { "!" + $0 }
            let items: [Syntax] =
                switch clause.elements {
                case .statements(let statements): statements.map { Syntax($0.item) }
                case .decls(let members): members.map { Syntax($0.decl) }
                default: []
                }
            return items.flatMap { declarations(in: $0, inner) }
        }
    }

    private func declarations(extending node: ExtensionDeclSyntax, _ scope: Declaration.Scope) -> [Declaration] {
        var inner: Declaration.Scope = scope
        inner.owner = node.extendedType.trimmedDescription
        let heading: ExtensionDeclSyntax = node.with(\.memberBlock.members, [])
        inner.heading = String(heading.with(\.inheritanceClause, nil).spacedTokens.dropLast(" { }".count))
        var members: [Declaration] = node.memberBlock.members.flatMap { declarations(in: Syntax($0.decl), inner) }
        for index in members.indices where node.modifiers.isPrivate { members[index].isPrivate = true }
        guard let inherited = node.inheritanceClause?.inheritedTypes else { return members }
        var place: Declaration.Scope = inner
        place.heading = nil
        let conformance = Declaration(.fixed, name: inherited.trimmedDescription, noun: "the conformance", scope: place)
        return [completed(conformance, from: Syntax(heading), signature: heading.spacedTokens)] + members
    }

    private func declarations(ofType node: some DeclGroupSyntax, _ scope: Declaration.Scope) -> [Declaration] {
        let name: TokenSyntax? = node.asProtocol((any NamedDeclSyntax).self)?.name
        var type: Declaration = completed(
            Declaration(.type, name: name?.name ?? "", noun: "the type", scope: scope), from: Syntax(node),
            signature: "type \(name?.name ?? "")")
        guard !node.is(ProtocolDeclSyntax.self) else { return [type] }
        var inner: Declaration.Scope = scope
        inner.owner = type.fullName
        inner.heading = "extension " + (scope.owner.map { $0 + "." } ?? "") + (name?.text ?? "")
        inner.containers.append(type.key)
        let members: [Declaration] = node.memberBlock.members.flatMap { declarations(in: Syntax($0.decl), inner) }
        // The order of stored properties and of cases counts too.
        let parts: [String] = members.filter { $0.kind == .fixed && $0.scope.owner == inner.owner }.map(\.key)
        let heading = Syntax(node.with(\.memberBlock.members, []))
        type.fingerprint = ([heading.spacedTokens] + parts).joined(separator: "\n")
        type.names = heading.names
        return [type] + members
    }

    private func declaration(of node: Syntax, _ scope: Declaration.Scope) -> Declaration {
        func make(_ kind: Declaration.Kind, _ noun: String, _ name: String, signature: String? = nil) -> Declaration {
            completed(
                Declaration(kind, name: name, noun: noun, scope: scope), from: node,
                signature: signature ?? "\(noun) \(name)")
        }
        if let code = ReplaceableCode(node) {
            var declaration: Declaration = make(.code, code.noun, code.name, signature: code.signature)
            declaration.replacement = code.replacement(suffix: suffix)
            declaration.resultShape = code.hasUnerasedResult ? node.shape : nil
            return declaration
        }
        switch node.as(SyntaxEnum.self) {
        case .importDecl(let statement):
            return make(.import, "the import", statement.path.first?.name.name ?? "", signature: node.spacedTokens)
        case .variableDecl(let variable):
            let isStatic: Bool = scope.owner == nil || variable.modifiers.contains { $0.name.text == "static" }
            let name: String = variable.bindings.first?.pattern.firstToken(viewMode: .sourceAccurate)?.name ?? ""
            return make(isStatic && variable.bindings.count == 1 ? .constant : .fixed, "the stored property", name)
        case .typeAliasDecl(let alias): return make(.constant, "the type alias", alias.name.name)
        case .enumCaseDecl(let cases): return make(.fixed, "the case", cases.elements.first?.name.name ?? "")
        case .initializerDecl(let initializer):
            return make(.fixed, "the initialiser", "init", signature: initializer.with(\.body, nil).spacedTokens)
        default:
            let macro: String? = node.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text
            if macro == "Preview" { return make(.preview, "the preview", "#Preview") }
            return make(.fixed, "the declaration", macro ?? node.firstToken(viewMode: .sourceAccurate)?.text ?? "")
        }
    }

    private func completed(_ start: Declaration, from node: Syntax, signature: String) -> Declaration {
        var declaration: Declaration = start
        let modifiers: DeclModifierListSyntax = node.asProtocol((any WithModifiersSyntax).self)?.modifiers ?? []
        declaration.key = (start.scope.conditions + [start.scope.heading ?? "", signature]).joined(separator: " | ")
        declaration.fingerprint = node.spacedTokens(keepingLines: true)
        declaration.names = node.names
        declaration.isPrivate = modifiers.isPrivate
        declaration.isOverride = modifiers.contains { $0.name.text == "override" }
        declaration.line = node.startLocation(converter: lines).line
        declaration.text = node.trimmedDescription
        return declaration
    }
}
