import SourceFacts
import SwiftSyntax

/// The conditions of one `#if` and its `#elseif`s.
struct ConditionChain {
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

    /// A clause is taken if its own condition holds, and none before it does.
    func condition(ofClause index: Int) -> Condition {
        .all(conditions[..<index].map(Condition.not) + [conditions[index]])
    }

    private mutating func read(_ expression: ExprSyntax, lines: SourceLocationConverter) -> Condition {
        switch expression.as(ExprSyntaxEnum.self) {
        case .booleanLiteralExpr(let literal):
            return .constant(literal.literal.tokenKind == .keyword(.true))
        case .declReferenceExpr(let flag):
            return flag.baseName.text.hasPrefix("$") ? .constant(nil) : .flag(flag.baseName.text)
        case .tupleExpr(let brackets):
            return brackets.elements.first.map { read($0.expression, lines: lines) } ?? .constant(nil)
        case .prefixOperatorExpr(let negation):
            return .not(read(negation.expression, lines: lines))
        case .sequenceExpr(let sequence):
            // Its elements alternate between operands and operators, and `&&` binds more tightly than `||`.
            let alternatives = sequence.elements.split { $0.trimmedDescription == "||" }
            return .any(
                alternatives.map {
                    .all($0.filter { !$0.is(BinaryOperatorExprSyntax.self) }.map { read($0, lines: lines) })
                })
        case .functionCallExpr(let call):
            return read(call, lines: lines)
        default:
            return .constant(nil)
        }
    }

    private mutating func read(_ call: FunctionCallExprSyntax, lines: SourceLocationConverter) -> Condition {
        let argument: String = call.arguments.first?.firstToken(viewMode: .sourceAccurate)?.text ?? ""
        switch call.calledExpression.trimmedDescription {
        case "os":
            let test = SourceFacts.SystemTest(
                system: argument == "OSX" ? Platform.macOS.name : argument, range: call.bytes,
                line: call.startLocation(converter: lines).line, choosesCLibrary: choosesCLibrary)
            systemTests.append(test)
            return .system(test)
        case "canImport": return .canImport(argument)
        case "targetEnvironment": return .constant(false)
        default: return .constant(nil)
        }
    }
}
