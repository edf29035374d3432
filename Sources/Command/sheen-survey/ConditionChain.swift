import SourceFacts
import SwiftSyntax

/// The conditions of one `#if` and its `#elseif`s.
///
/// Only `os(…)` is known before the build's settings are, so a condition is true, false, or `nil` for unknown.
struct ConditionChain {
    private indirect enum Condition {
        case system(SourceFacts.SystemTest)
        case constant(Bool?)
        case not(Condition)
        case and(Condition, Condition)
        case or(Condition, Condition)

        func value(for platform: Platform) -> Bool? {
            switch self {
            case .system(let test): test.holds(for: platform)
            case .constant(let value): value
            case .not(let inner): inner.value(for: platform).map(!)
            case .or(let left, let right): Self.not(.and(.not(left), .not(right))).value(for: platform)
            case .and(let left, let right):
                switch (left.value(for: platform), right.value(for: platform)) {
                case (false, _), (_, false): false
                case (true, true): true
                default: nil
                }
            }
        }
    }

    private(set) var systemTests: [SourceFacts.SystemTest] = []
    private var conditions: [Condition] = []
    private let choosesCLibrary: Bool

    init(_ block: IfConfigDeclSyntax, lines: SourceLocationConverter) {
        choosesCLibrary = block.clauses.compactMap(\.condition).contains { condition in
            condition.tokens(viewMode: .sourceAccurate).contains { $0.text == "Darwin" }
        }
        for clause in block.clauses {
            conditions.append(clause.condition.map { read($0, lines: lines) } ?? .constant(true))
        }
    }

    /// Whether the clause's own condition may hold, and none before it must.
    func mayTake(clause index: Int, for platform: Platform) -> Bool {
        conditions[index].value(for: platform) != false
            && !conditions[..<index].contains { $0.value(for: platform) == true }
    }

    private mutating func read(_ expression: ExprSyntax, lines: SourceLocationConverter) -> Condition {
        switch expression.as(ExprSyntaxEnum.self) {
        case .booleanLiteralExpr(let literal):
            return .constant(literal.literal.tokenKind == .keyword(.true))
        case .tupleExpr(let brackets):
            return brackets.elements.first.map { read($0.expression, lines: lines) } ?? .constant(nil)
        case .prefixOperatorExpr(let negation):
            return .not(read(negation.expression, lines: lines))
        case .sequenceExpr(let sequence):
            // Its elements alternate between operands and operators, and `&&` binds more tightly than `||`.
            let alternatives = sequence.elements.split { $0.trimmedDescription == "||" }
            return alternatives.reduce(.constant(false)) { earlier, elements in
                let operands: [ExprSyntax] = elements.filter { !$0.is(BinaryOperatorExprSyntax.self) }
                return .or(earlier, operands.reduce(.constant(true)) { .and($0, read($1, lines: lines)) })
            }
        case .functionCallExpr(let call) where call.calledExpression.trimmedDescription == "os":
            let system: String = call.arguments.trimmedDescription
            let test = SourceFacts.SystemTest(
                system: system == "OSX" ? Platform.macOS.name : system, range: call.bytes,
                line: call.startLocation(converter: lines).line, choosesCLibrary: choosesCLibrary)
            systemTests.append(test)
            return .system(test)
        default:
            return .constant(nil)
        }
    }
}
