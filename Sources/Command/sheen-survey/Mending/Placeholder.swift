import SourceFacts
import SwiftSyntax

/// The code that takes the place of what is left out. `SheenPartial` declares what it calls.
struct Placeholder {
    static let viewType: String = "_LeftOutView"
    private static let names: Set<String> = [
        viewType, "_skipLeftOut", "_stopAtLeftOut", "_failsLeftOut", "_throwAtLeftOut",
    ]

    let cause: Omission.Cause
    /// What is left out, in a word or two.
    let subject: String

    private var arguments: String { "\(subject.debugDescription), lacking: \(cause.text.debugDescription)" }

    var call: String { "(\(arguments))" }
    var view: String { "\(Self.viewType)(\(arguments))" }
    /// One that takes all the room it is offered, as a wrapped view of UIKit's does.
    var flexibleView: String { "\(Self.viewType)(\(arguments), isFlexible: true)" }
    var skip: String { "_skipLeftOut(\(arguments))" }
    var stop: String { "_stopAtLeftOut(\(arguments))" }

    /// Makes the compiler point out each use of a declaration that would stop the program.
    var stopAttribute: String {
        "@available(*, deprecated, message: \((Fault.stopMark + cause.text).debugDescription)) "
    }

    static func isOne(_ node: some SyntaxProtocol) -> Bool {
        node.as(FunctionCallExprSyntax.self).map { names.contains($0.calledExpression.trimmedDescription) } ?? false
    }

    /// Whether a body has been replaced already.
    static func fills(_ body: some SyntaxProtocol) -> Bool {
        body.tokens(viewMode: .sourceAccurate).dropFirst().first { $0.text != "try" }.map { names.contains($0.text) }
            ?? false
    }
}
