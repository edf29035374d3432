import SourceFacts
import SwiftSyntax

/// The edits that leave out one thing.
struct Repair {
    let kind: Omission.Kind
    let name: String?
    /// What is left out.
    let node: Syntax
    var replacements: [Replacement]
    /// That of a variable, or of the object that a modifier would have put in the environment.
    var type: String?
    /// Code that goes with it, though the compiler has not said so yet.
    var dependents: [Syntax] = []

    /// Puts `text` in the place of the node.
    init(_ kind: Omission.Kind, _ node: some SyntaxProtocol, name: String? = nil, with text: String = "") {
        self.kind = kind
        self.name = name
        self.node = Syntax(node)
        replacements = [Replacement(node.bytes, with: text)]
    }

    /// Replaces only some of the node's bytes.
    init(_ kind: Omission.Kind, _ node: some SyntaxProtocol, name: String?, replacements: [Replacement]) {
        self.init(kind, node, name: name)
        self.replacements = replacements
    }

    /// Whether other code sees a type differently afterwards.
    var changesInterface: Bool {
        [.declaration, .conformance, .attribute].contains(kind) || node.is(InheritedTypeSyntax.self)
    }

    /// All the bytes that it touches.
    var range: Range<Int> {
        let ranges: [Range<Int>] = replacements.map(\.range)
        return (ranges.map(\.lowerBound).min() ?? 0)..<(ranges.map(\.upperBound).max() ?? 0)
    }
}

/// Finds the smallest piece of code around an error that the rest can do without.
struct RepairFinder {
    let diagnosis: Diagnosis
    /// What has been left out so far.
    let omissions: [Omission]

    func repair(at start: Syntax) -> Repair? {
        // Where a placeholder does not fit either, more has to go.
        let misfit: Syntax? = ([start] + start.ancestors).first(where: Placeholder.isOne)?.statement?.parent
        var inner: Syntax = misfit ?? start
        var isWithinBase: Bool = false
        for node in inner.ancestors {
            if let member = node.as(MemberAccessExprSyntax.self) { isWithinBase = member.base?.id == inner.id }
            let isCallee: Bool = node.as(FunctionCallExprSyntax.self)?.calledExpression.id == inner.id
            if !(isCallee && isWithinBase), let found = repair(leavingOut: node, from: inner, start: start) {
                return found
            }
            inner = node
        }
        return nil
    }

    func placeholder(_ subject: String) -> Placeholder { Placeholder(cause: diagnosis.cause, subject: subject) }

    /// `inner` is the child of `node` that the error is in.
    private func repair(leavingOut node: Syntax, from inner: Syntax, start: Syntax) -> Repair? {
        switch node.as(SyntaxEnum.self) {
        case .labeledExpr(let argument): dropping(argument)
        case .functionCallExpr(let call): droppingModifier(call) ?? replacingView(call)
        case .switchCase(let branch) where inner.id == branch.label.id && diagnosis.cause.isIndirect:
            Repair(.statement, branch)
        case .codeBlockItem(let item): leavingOut(item)
        case .attribute(let attribute): dropping(attribute)
        case .inheritedType(let entry): dropping(entry)
        case .functionParameter(let parameter): dropping(parameter)
        default: node.as(DeclSyntax.self).flatMap { leavingOut($0, start: start) }
        }
    }
}
