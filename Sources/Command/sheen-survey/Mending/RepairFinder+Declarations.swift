import SourceFacts
import SwiftSyntax

extension RepairFinder {
    /// The protocols that a conformance to the key comes with.
    private static let refinements: [String: [String]] = [
        "Decodable": ["Codable"], "Encodable": ["Codable"], "Equatable": ["Hashable", "Comparable"],
    ]

    /// An unknown macro or wrapper goes, if its property can do without. A list or an optional then starts empty.
    func dropping(_ attribute: AttributeSyntax) -> Repair? {
        guard diagnosis.message.hasPrefix("unknown attribute") else { return nil }
        var repair = Repair(.attribute, attribute, name: attribute.attributeName.trimmedDescription)
        guard let variable = attribute.parent?.parent?.as(VariableDeclSyntax.self),
            let binding = variable.bindings.first,
            binding.initializer == nil, !variable.isComputed
        else { return repair }
        guard let type = binding.typeAnnotation?.type else { return nil }
        let isSetByInitialiser: Bool = variable.owner?.is(ClassDeclSyntax.self) == true
        if type.is(ArrayTypeSyntax.self) {
            repair.replacements.append(Replacement(type.bytes.upperBound..<type.bytes.upperBound, with: " = []"))
        } else if !type.isOptional, !isSetByInitialiser {
            return nil
        }
        return repair
    }

    /// An unknown protocol or superclass. A type that wrapped a view of UIKit's stays a view.
    func dropping(_ entry: InheritedTypeSyntax) -> Repair? {
        guard let group = entry.ancestors.prefix(3).last?.asProtocol((any DeclGroupSyntax).self) else { return nil }
        return entry.isViewProtocol ? turningIntoPlaceholder(group) : removing(entry)
    }

    /// An initialiser does without a parameter of an unknown type, as a memberwise one does without such a property.
    func dropping(_ parameter: FunctionParameterSyntax) -> Repair? {
        guard parameter.ancestors.prefix(4).last?.is(InitializerDeclSyntax.self) == true,
            parameter.firstName.text != "_"
        else { return nil }
        return Repair(.declaration, parameter, name: parameter.firstName.text)
    }

    /// `start` is where the error is.
    func leavingOut(_ declaration: DeclSyntax, start: Syntax) -> Repair? {
        // A local declaration is a statement of its function.
        let isLocal: Bool =
            declaration.parent?.is(CodeBlockItemSyntax.self) == true
            && declaration.ancestors.contains {
                $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self) || $0.is(AccessorBlockSyntax.self)
            }
        switch declaration.as(DeclSyntaxEnum.self) {
        case .ifConfigDecl: return nil
        case .importDecl(let statement): return Repair(.import, statement, name: statement.path.first?.name.text)
        case .functionDecl(let function): return leavingOut(function, start: start)
        case .variableDecl(let variable): return isLocal ? nil : leavingOut(variable, start: start)
        case .initializerDecl(let initialiser):
            return stopping(initialiser, body: initialiser.body, name: "init", start: start)
                ?? Repair(.declaration, initialiser, name: "init")
        case .subscriptDecl(let lookup):
            return stopping(lookup, body: lookup.accessorBlock, name: "subscript", start: start)
                ?? Repair(.declaration, lookup, name: "subscript")
        case .deinitializerDecl(let finaliser): return Repair(.function, finaliser, name: "deinit")
        case .accessorDecl(let accessor):
            guard accessor.accessorSpecifier.text != "get", let body = accessor.body, !Placeholder.fills(body) else {
                return nil
            }
            let name: String = accessor.accessorSpecifier.text
            return Repair(.function, body, name: name, with: "{ \(placeholder(name).skip) }")
        case .enumCaseDecl(let cases):
            let element = start.ancestors.lazy.compactMap { $0.as(EnumCaseElementSyntax.self) }.first
            guard let element, cases.elements.count > 1 else {
                return Repair(.declaration, cases, name: cases.elements.first?.name.text)
            }
            return Repair(.declaration, element, name: element.name.text, replacements: [removal(of: element)])
        default:
            if let group = declaration.asProtocol((any DeclGroupSyntax).self),
                let repair = droppingUnmetProtocol(of: group)
            {
                return repair
            }
            return Repair(
                .declaration, declaration, name: declaration.asProtocol((any NamedDeclSyntax).self)?.name.text)
        }
    }

    private func leavingOut(_ function: FunctionDeclSyntax, start: Syntax) -> Repair {
        let name: String = function.name.text
        let result: TypeSyntax? = function.signature.returnClause?.type
        // SwiftUI calls these itself, so a stop in one would end the app.
        if name.hasPrefix("make"), let owner = function.owner?.asProtocol((any DeclGroupSyntax).self), owner.wrapsView,
            let repair = turningIntoPlaceholder(owner)
        {
            return repair
        }
        let removal = Repair(.declaration, function, name: name)
        guard let body = function.body, canReplace(body, of: function, start: start) else { return removal }
        if let role = BlockRole(returning: result) {
            return Repair(.view, body, name: name, with: "{ \(role.content(for: placeholder(name))) }")
        }
        guard let result, !["Void", "()"].contains(result.trimmedDescription) else {
            // A caller takes it that one which has not thrown has worked, and may wait for an `async` one in a loop.
            let effects: FunctionEffectSpecifiersSyntax? = function.signature.effectSpecifiers
            let call: String =
                effects?.throwsClause == nil ? placeholder(name).skip : "try _throwAtLeftOut" + placeholder(name).call
            let pause: String = effects?.asyncSpecifier == nil ? "" : "; await _pauseAtLeftOut()"
            return Repair(.function, body, name: name, with: "{ \(call)\(pause) }")
        }
        return (result.isOpaque ? nil : stopping(function, body: body, name: name, start: start)) ?? removal
    }

    private func leavingOut(_ variable: VariableDeclSyntax, start: Syntax) -> Repair {
        let name: String? = variable.bindings.first?.pattern.firstToken(viewMode: .sourceAccurate)?.name
        var removal = Repair(.declaration, variable, name: name)
        removal.type = variable.bindings.first.flatMap {
            $0.typeAnnotation?.type.lastName ?? $0.initializer?.value.madeType
        }
        guard variable.isComputed, let name, let binding = variable.bindings.first, let body = binding.accessorBlock,
            let type = binding.typeAnnotation?.type, canReplace(body, of: variable, start: start)
        else { return removal }
        if let role = BlockRole(returning: type) {
            let subject: String = name == "body" ? variable.ownerName ?? name : name
            return Repair(.view, body, name: subject, with: "{ \(role.content(for: placeholder(subject))) }")
        }
        return (type.isOpaque ? nil : stopping(variable, body: body, name: name, start: start)) ?? removal
    }

    /// The declaration stays, since a protocol may need it, and the compiler is made to point out who uses it.
    private func stopping(
        _ declaration: some DeclSyntaxProtocol, body: (some SyntaxProtocol)?, name: String, start: Syntax
    ) -> Repair? {
        guard let body, canReplace(body, of: declaration, start: start) else { return nil }
        let placeholder: Placeholder = placeholder(
            [declaration.ownerName, name].compactMap(\.self).joined(separator: "."))
        let front: Int = declaration.bytes.lowerBound
        let replacements: [Replacement] = [
            Replacement(front..<front, with: placeholder.stopAttribute),
            Replacement(body.bytes, with: "{ \(placeholder.stop) }"),
        ]
        return Repair(.value, declaration, name: name, replacements: replacements)
    }

    /// Whether the body is at fault, and not the signature. An error about a whole body is put at the declaration's name.
    private func canReplace(_ body: some SyntaxProtocol, of declaration: some DeclSyntaxProtocol, start: Syntax) -> Bool
    {
        let isAboutBody: Bool = diagnosis.message.contains(
            /opaque return type|^missing return|without initializing|result builder/)
        return !Placeholder.fills(body) && (body.bytes.contains(start.bytes.lowerBound) || isAboutBody)
    }

    // MARK: Conformances

    private func droppingUnmetProtocol(of group: any DeclGroupSyntax) -> Repair? {
        guard let unmet = diagnosis.unmetProtocol, let entries = group.inheritanceClause?.inheritedTypes else {
            return nil
        }
        let names: [String] = [unmet] + (Self.refinements[unmet] ?? [])
        let named: InheritedTypeSyntax? = entries.first { names.contains($0.type.lastName ?? "") }
        return dropping(
            named ?? entries.first(where: \.isViewProtocol) ?? entries[entries.index(before: entries.endIndex)])
    }

    private func removing(_ entry: InheritedTypeSyntax) -> Repair {
        Repair(.conformance, entry, name: entry.type.lastName, replacements: [removal(of: entry)])
    }

    /// An element of a list with commas, with the comma or colon that it alone needs.
    private func removal(of element: some WithTrailingCommaSyntax) -> Replacement {
        let before: TokenSyntax? = element.trailingComma == nil ? element.previousToken(viewMode: .sourceAccurate) : nil
        return Replacement((before?.bytes ?? element.bytes).lowerBound..<element.bytes.upperBound, with: "")
    }

    /// Its properties stay, so that it can still be made.
    private func turningIntoPlaceholder(_ group: any DeclGroupSyntax) -> Repair? {
        guard let entry = group.inheritanceClause?.inheritedTypes.first(where: \.isViewProtocol) else { return nil }
        let members: [DeclSyntax] = group.memberBlock.members.map(\.decl)
        let name: String = group.memberBlock.ownerName ?? "View"
        let bodies: [DeclSyntax] = members.filter {
            $0.as(VariableDeclSyntax.self)?.bindings.first?.pattern.trimmedDescription == "body"
        }
        guard !bodies.contains(where: { $0.description.contains(Placeholder.viewType + "(\(name.debugDescription)") })
        else { return nil }
        let methods: [DeclSyntax] = members.filter {
            $0.as(FunctionDeclSyntax.self)?.name.text.contains(
                /^(make|update|dismantle)(UI|NS|Coordinator)|^sizeThatFits/) == true
        }
        let end: Int = group.memberBlock.rightBrace.bytes.lowerBound
        let body: String = "public var body: some View { \(placeholder(name).flexibleView) } "
        let replacements: [Replacement] =
            [Replacement(entry.type.bytes, with: "View"), Replacement(end..<end, with: body)]
            + (bodies + methods).map { Replacement($0.bytes, with: "") }
        return Repair(.view, entry, name: name, replacements: replacements)
    }
}

extension DeclGroupSyntax {
    fileprivate var wrapsView: Bool {
        inheritanceClause?.inheritedTypes.contains { $0.isViewProtocol && $0.type.lastName != "View" } == true
    }
}
