import SourceFacts
import SwiftSyntax

extension RepairFinder {
    /// An argument for a property or parameter that is gone.
    func dropping(_ argument: LabeledExprSyntax) -> Repair? {
        guard let label = argument.label?.text, let call = argument.parent?.parent?.as(FunctionCallExprSyntax.self)
        else { return nil }
        let type: String? = ["init", "Self"].contains(call.calleeName) ? nil : call.calleeName
        let isGone: Bool = omissions.contains {
            $0.kind == .declaration && $0.name == label && $0.owner != nil && (type == nil || $0.owner == type)
        }
        return isGone ? Repair(.argument, argument, name: label) : nil
    }

    func droppingModifier(_ call: FunctionCallExprSyntax) -> Repair? {
        guard let member = call.calledExpression.as(MemberAccessExprSyntax.self), call.isModifier else { return nil }
        guard diagnosis.lacksModifier || call.chainRole?.buildsContent == true || call.startsWithView else {
            return nil
        }
        let name: String = member.declName.baseName.text
        // A control that may have to be off is off. After `#if`, a chain must go on with a dot.
        let text: String = name == "disabled" ? ".disabled(true)" : member.base == nil ? ".self" : ""
        let range: Range<Int> = member.period.bytes.lowerBound..<call.bytes.upperBound
        var repair = Repair(.modifier, member.declName, name: name, replacements: [Replacement(range, with: text)])
        if ["environmentObject", "environment"].contains(name), call.arguments.count == 1,
            let object = call.arguments.first?.expression
        {
            let variable: String? = object.lastToken(viewMode: .sourceAccurate)?.text
            repair.type = object.madeType ?? omissions.last { $0.kind == .declaration && $0.name == variable }?.type
        }
        return repair
    }

    /// The view at the start of a chain. Its modifiers stay, so that it keeps its size and its place.
    func replacingView(_ call: FunctionCallExprSyntax) -> Repair? {
        guard call.chainRole == .views, !Placeholder.isOne(call), let name = call.calleeName else { return nil }
        var repair = Repair(.view, call, name: name, with: placeholder(name).view)
        // A framework names its modifiers after its view, as `chartXAxis` is. Left to the compiler, each takes a round.
        let links: [MemberAccessExprSyntax] = call.ancestors.prefix { !$0.is(CodeBlockItemSyntax.self) }.compactMap {
            $0.as(MemberAccessExprSyntax.self)
        }
        let family: [MemberAccessExprSyntax] = links.filter { $0.declName.baseName.text.hasPrefix(name.lowercased()) }
        if diagnosis.cause.text == name { repair.dependents = family.map { Syntax($0.declName) } }
        return repair
    }

    func leavingOut(_ item: CodeBlockItemSyntax) -> Repair? {
        if let macro = item.item.as(MacroExpansionExprSyntax.self), item.statement == nil, item.owner == nil {
            return Repair(.declaration, item, name: "#" + macro.macroName.text)
        }
        let role = BlockRole(of: item)
        let subject: String = item.item.tokens(viewMode: .sourceAccurate).first { $0.identifier != nil }?.text ?? "code"
        let placeholder: Placeholder = placeholder(subject)
        // Without a `guard` that has been made to fail, the guarded code would run.
        if item.trimmedDescription.hasPrefix("if _failsLeftOut") { return nil }
        if let check = item.item.as(GuardStmtSyntax.self), role != .indivisible, role != .action {
            // What cannot be checked does not hold, so that the guarded code never runs.
            let head: Range<Int> = check.bytes.lowerBound..<check.elseKeyword.bytes.upperBound
            var repair = Repair(
                .statement, check, name: nil,
                replacements: [Replacement(head, with: "if _failsLeftOut\(placeholder.call)")])
            repair.dependents = item.laterUsesOfItsNames
            return repair
        }
        switch role {
        case .indivisible:
            return nil
        case .action:
            guard !item.isBareCall || diagnosis.needsStoppedValue else {
                return Repair(.statement, item.item, with: placeholder.skip)
            }
            // What follows may count on it, so the action stops here.
            let rest: Range<Int> = item.bytes.lowerBound..<(item.parent?.bytes ?? item.bytes).upperBound
            return Repair(
                .statement, item, name: nil, replacements: [Replacement(rest, with: "return " + placeholder.skip)])
        case .setUp:
            guard !item.item.is(ReturnStmtSyntax.self), !item.trimmedDescription.hasPrefix("self.init") else {
                return nil
            }
            var repair = Repair(.statement, item.item, with: placeholder.skip)
            repair.dependents = item.laterUsesOfItsNames + item.propertyThatItInitialises
            return repair
        case .views, .scenes, .toolbarItems, .commands:
            guard !item.item.is(DeclSyntax.self) else {
                var repair = Repair(.statement, item.item)
                repair.dependents = item.laterUsesOfItsNames
                return repair
            }
            let content: Syntax = item.item.as(ReturnStmtSyntax.self)?.expression.map(Syntax.init) ?? Syntax(item.item)
            return Repair(.view, content, name: subject, with: role.content(for: placeholder))
        }
    }
}

extension BlockRole {
    func content(for placeholder: Placeholder) -> String {
        switch self {
        case .scenes: "WindowGroup { \(placeholder.view) }"
        case .toolbarItems: "ToolbarItem { \(placeholder.view) }"
        case .commands: "EmptyCommands()"
        default: placeholder.view
        }
    }
}

extension FunctionCallExprSyntax {
    /// The role of the block that has this call's chain as a statement; `nil` if the chain is part of something else.
    fileprivate var chainRole: BlockRole? {
        var inner = Syntax(self)
        for node in ancestors {
            if let item = node.as(CodeBlockItemSyntax.self) { return BlockRole(of: item) }
            let isLink: Bool =
                node.as(FunctionCallExprSyntax.self).map { $0.calledExpression.id == inner.id }
                ?? [
                    .memberAccessExpr, .returnStmt, .postfixIfConfigExpr, .ifConfigDecl, .ifConfigClauseList,
                    .ifConfigClause,
                ]
                .contains(node.kind)
            guard isLink else { return nil }
            inner = node
        }
        return nil
    }

    /// Whether its chain starts by making something that is named as views are, as in `let root = MainView().tint(…)`.
    fileprivate var startsWithView: Bool {
        let links = sequence(first: self) {
            $0.calledExpression.as(MemberAccessExprSyntax.self)?.base?.as(FunctionCallExprSyntax.self)
        }
        return Array(links).last?.calleeName?.wholeMatch(
            of: /(?!UI|NS|MK|WK|MTK)([A-Z]\w*)?(View|Stack|Screen)|Text|Image/) != nil
    }

    /// Whether it is a method of a value. `Item.preview()` and `model.makeView()` start a chain instead.
    fileprivate var isModifier: Bool {
        guard let member = calledExpression.as(MemberAccessExprSyntax.self) else { return false }
        guard let base = member.base else { return ancestors.contains { $0.is(PostfixIfConfigExprSyntax.self) } }
        return base.as(DeclReferenceExprSyntax.self)?.baseName.text.first?.isUppercase != true
    }
}

extension CodeBlockItemSyntax {
    /// Whether it is a bare call. What follows an assignment, a `try` or an `await` counts on its having happened.
    fileprivate var isBareCall: Bool { item.is(FunctionCallExprSyntax.self) }

    fileprivate var laterUsesOfItsNames: [Syntax] {
        let binders: [Syntax] =
            item.as(VariableDeclSyntax.self)?.bindings.map { Syntax($0.pattern) }
            ?? item.as(GuardStmtSyntax.self).map { [Syntax($0.conditions)] } ?? []
        let bound: [TokenSyntax] = binders.flatMap { $0.tokens(viewMode: .sourceAccurate) }
        let names = Set(bound.filter { $0.parent?.is(IdentifierPatternSyntax.self) == true }.map(\.text))
        guard !names.isEmpty, let block = parent else { return [] }
        return block.tokens(viewMode: .sourceAccurate).filter { token in
            guard token.position >= endPosition, names.contains(token.text) else { return false }
            return token.parent?.is(DeclReferenceExprSyntax.self) == true
                && token.parent?.keyPathInParent != \MemberAccessExprSyntax.declName
        }.map(Syntax.init)
    }

    /// The stored property that has no value without this assignment, in an initialiser.
    fileprivate var propertyThatItInitialises: [Syntax] {
        guard let elements = item.as(SequenceExprSyntax.self)?.elements,
            elements.dropFirst().first?.is(AssignmentExprSyntax.self) == true,
            let target = elements.first?.trimmedDescription.wholeMatch(of: /(?:self\.)?_?(\w+)/)?.1,
            let members = ancestors.lazy.compactMap({ $0.as(MemberBlockItemListSyntax.self) }).first
        else { return [] }
        return members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.filter { variable in
            guard let binding = variable.bindings.first, binding.initializer == nil else { return false }
            let startsNil: Bool =
                variable.bindingSpecifier.text == "var" && binding.typeAnnotation?.type.isOptional == true
            return binding.pattern.trimmedDescription == target && !startsNil && !variable.isComputed
        }.map { Syntax($0.bindingSpecifier) }
    }
}
