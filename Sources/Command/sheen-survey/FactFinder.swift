import SourceFacts
import SwiftParser
import SwiftSyntax

/// Gathers a file's facts in one walk, through all the branches of every `#if`.
final class FactFinder: SyntaxVisitor {
    private let file: SourceFileSyntax
    private var facts: SourceFacts = SourceFacts()
    /// Those of the enclosing `#if`s.
    private var conditions: [Condition] = []
    private lazy var lines: SourceLocationConverter = SourceLocationConverter(fileName: "", tree: file)

    private init(_ file: SourceFileSyntax) {
        self.file = file
        super.init(viewMode: .sourceAccurate)
    }

    static func facts(in file: SourceFileSyntax) -> SourceFacts {
        let finder = FactFinder(file)
        finder.walk(file)
        finder.facts.hasSyntaxError = file.hasError
        finder.facts.interface = InterfaceReader.interface(of: file)
        return finder.facts
    }

    override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
        if case .identifier = token.tokenKind { facts.words.insert(token.name) }
        return .skipChildren
    }

    override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
        let chain = ConditionChain(node, lines: lines)
        facts.systemTests += chain.systemTests
        for (index, clause) in node.clauses.enumerated() {
            conditions.append(chain.condition(ofClause: index))
            if let elements = clause.elements { walk(elements) }
            conditions.removeLast()
        }
        return .skipChildren
    }

    override func visitPost(_ node: ImportDeclSyntax) {
        guard let module = node.path.first?.name else { return }
        // In `import struct A.B` the rest of the path is a declaration, not a submodule.
        let range: Range<Int> = node.importKindSpecifier == nil ? node.path.bytes : module.bytes
        let framework: String? = Self.framework(holding: module.name)
        if let framework, range == module.bytes { replace(module, with: framework) }
        facts.imports.append(
            SourceFacts.Import(
                module: framework ?? module.name, range: range, statement: node.bytes,
                line: node.startLocation(converter: lines).line, condition: .all(conditions)))
        if module.name == "AppleProductTypes" { replace(node, with: "") }
    }

    override func visitPost(_ node: AttributeSyntax) {
        switch node.attributeName.trimmedDescription {
        case "main", "NSApplicationMain":
            facts.hasMainType = true
        case "UIApplicationMain":
            facts.hasMainType = true
            replace(node, with: "@main")
        case "objc" where node.marksObservedProperty:
            replace(node, with: "@_KVO")
            facts.words.insert("_KVO")
        case "NSManaged":
            replace(node, with: node.managedStandIn)
        case "objc", "objcMembers", "nonobjc", "IBOutlet", "IBAction", "IBInspectable", "IBDesignable":
            replace(node, with: "")
        default:
            break
        }
    }

    override func visitPost(_ node: SomeOrAnyTypeSyntax) { facts.replacements += node.needlessAny }

    override func visitPost(_ node: SequenceExprSyntax) { facts.replacements += node.erasedCasts }

    override func visitPost(_ node: MacroExpansionExprSyntax) {
        if let literal = node.keyPathLiteral { replace(node, with: literal) }
        guard node.macroName.text == "selector" else { return }
        facts.replacements += node.selectorReplacements
    }

    override func visitPost(_ node: InheritedTypeSyntax) {
        if let name = node.type.lastName { facts.supertypes.insert(name) }
        if let owner = node.ownerName { facts.inheritance[owner, default: []].append(node.type.lastName ?? "") }
        if node.type.lastName == "Identifiable", let name = node.ownerName { facts.identifiableTypes.insert(name) }
        guard node.isViewProtocol, let type = node.owner, !type.is(ProtocolDeclSyntax.self) else { return }
        let range: SourceRange = type.sourceRange(converter: lines)
        facts.views.append(SourceFacts.View(lines: range.start.line...range.end.line, condition: .all(conditions)))
    }

    override func visitPost(_ node: FunctionDeclSyntax) {
        // The name of an action alone, such as `post`, says too little.
        let owner: String? =
            node.signature.returnClause == nil
            ? sequence(first: Syntax(node), next: \.parent).lazy.compactMap(\.typeName).first : nil
        noteStandIn(node, named: node.name, of: owner)
        note(DispatchFacts.Member(node))
        noteTestMethod(node)
        let isModifier: Bool = node.signature.returnClause?.type.isOpaque == true
        if isModifier, node.body?.statements.trimmedDescription == "self" { facts.standIns.insert(node.name.name) }
    }

    override func visitPost(_ node: StructDeclSyntax) { facts.types.insert(node.name.name) }

    override func visitPost(_ node: EnumDeclSyntax) { facts.types.insert(node.name.name) }

    override func visitPost(_ node: ClassDeclSyntax) {
        facts.types.insert(node.name.name)
        if node.owner == nil, !node.modifiers.isPrivate, node.genericParameterClause == nil {
            facts.superclasses[node.name.name] = node.inheritanceClause?.inheritedTypes.first?.type.lastName
        }
        noteStandIn(node, named: node.name)
        facts.dispatch.classes[node.name.name] = DispatchFacts.Class(
            superclass: node.inheritanceClause?.inheritedTypes.first?.type.lastName,
            bodyStart: node.memberBlock.leftBrace.bytes.upperBound)
    }

    override func visitPost(_ node: ProtocolDeclSyntax) { facts.replacements += node.optionalMethodDefaults }

    override func visitPost(_ node: VariableDeclSyntax) {
        let name: TokenSyntax? = node.bindings.first?.pattern.as(IdentifierPatternSyntax.self)?.identifier
        noteStandIn(node, named: name)
        note(DispatchFacts.Member(node))
        if let name, node.parent?.is(MemberBlockItemSyntax.self) == true { facts.dispatch.properties.insert(name.name) }
    }

    override func visitPost(_ node: ExtensionDeclSyntax) {
        guard let type = node.extendedType.lastName else { return }
        for member in node.memberBlock.members {
            facts.extensionMembers.formUnion(Self.staticNames(in: member.decl).map { "\(type).\($0)" })
        }
    }

    override func visitPost(_ node: FunctionCallExprSyntax) {
        noteOptionalCall(node)
        guard let callee = node.calledExpression.as(MemberAccessExprSyntax.self) else { return }
        let name: String = callee.declName.baseName.text
        if name == "main", node.arguments.isEmpty { facts.callsMain = true }
        if name == "iOSApplication", facts.imports.contains(where: { $0.module == "AppleProductTypes" }) {
            takeApplication(node)
        }
    }

    /// An optional method is an ordinary one here, so its call loses the `?`. That of a closure has no labels.
    private func noteOptionalCall(_ call: FunctionCallExprSyntax) {
        guard let (member, questionMark) = call.optionalCallee,
            member.isOfDelegate || call.arguments.contains(where: { $0.label != nil })
        else { return }
        facts.dispatch.optionalCalls.append(
            DispatchFacts.OptionalCall(name: member.declName.baseName.name, questionMark: questionMark.bytes))
    }

    private func note(_ member: DispatchFacts.Member?) {
        guard var member else { return }
        member.condition = .all(conditions)
        facts.dispatch.members.append(member)
    }

    /// SwiftPM knows no such product, but has an executable one with the same first arguments.
    private func takeApplication(_ call: FunctionCallExprSyntax) {
        var kept: [String] = []
        var literals: [String: String] = [:]
        for argument in call.arguments {
            guard let label = argument.label?.text else { continue }
            literals[label] = argument.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
            if ["name", "targets"].contains(label) { kept.append("\(label): \(argument.expression.trimmed)") }
        }
        facts.application = literals
        replace(call, with: ".executable(\(kept.joined(separator: ", ")))")
    }

    private func noteTestMethod(_ node: FunctionDeclSyntax) {
        guard node.name.name.hasPrefix("test"), node.signature.parameterClause.parameters.isEmpty,
            node.signature.returnClause == nil, node.parent?.is(MemberBlockItemSyntax.self) == true,
            !node.modifiers.isPrivate, !node.modifiers.contains(where: { ["static", "class"].contains($0.name.text) }),
            let type = node.ownerName,
            node.owner?.asProtocol((any WithModifiersSyntax).self)?.modifiers.isPrivate != true
        else { return }
        let isAsync: Bool = node.signature.effectSpecifiers?.asyncSpecifier != nil
        facts.testMethods.append(
            SourceFacts.TestMethod(type: type, name: node.name.name, isAsync: isAsync, condition: .all(conditions)))
    }

    private func noteStandIn(_ declaration: some DeclSyntaxProtocol, named name: TokenSyntax?, of owner: String? = nil)
    {
        guard let name, declaration.leadingTrivia.description.contains(SourceFacts.standInPhrase) else { return }
        facts.standIns.insert(owner.map { "\($0).\(name.name)" } ?? name.name)
    }

    /// Where a module that Apple keeps apart is here. Xcode adds imports of these as it completes names.
    private static func framework(holding module: String) -> String? {
        let holders: [String: String] = [
            "AVFAudio": "AVFoundation", "CoreServices": "MobileCoreServices", "DeveloperToolsSupport": "SwiftUI",
            "ObjectiveC": "Foundation",
        ]
        return holders[module] ?? module.wholeMatch(of: /_(\w+)_SwiftUI/).map { String($0.1) }
    }

    private func replace(_ node: some SyntaxProtocol, with text: String) {
        facts.replacements.append(Replacement(node.bytes, with: text))
    }

    private static func staticNames(in member: DeclSyntax) -> [String] {
        if let block = member.as(IfConfigDeclSyntax.self) {
            let lists = block.clauses.compactMap { $0.elements?.as(MemberBlockItemListSyntax.self) }
            return lists.joined().flatMap { staticNames(in: $0.decl) }
        }
        if let named = member.asProtocol((any NamedDeclSyntax).self) { return [named.name.name] }
        guard let variable = member.as(VariableDeclSyntax.self),
            variable.modifiers.contains(where: { ["static", "class"].contains($0.name.text) })
        else { return [] }
        return variable.bindings.compactMap { $0.pattern.as(IdentifierPatternSyntax.self)?.identifier.name }
    }
}

extension Syntax {
    /// The name of the type that this declares or extends.
    fileprivate var typeName: String? {
        guard isProtocol((any DeclGroupSyntax).self) else { return nil }
        return self.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
            ?? asProtocol((any NamedDeclSyntax).self)?.name.text
    }
}
