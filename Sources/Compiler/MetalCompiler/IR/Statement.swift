enum Statement {
    case expression(Expression)
    case declare(Variable)
    case block([Statement])
    case branch(Expression, [Statement], [Statement])
    indirect case loop(Loop)
    case select(Expression, [SwitchSection])
    case exit(Expression?)
    case leave
    case next
}

struct Loop {
    var condition: Expression?
    var step: Expression?
    var body: [Statement]
    /// The body runs once before the condition is tested.
    var testsLast: Bool = false
    /// The span of the whole loop, less its initialiser, on the clock of ``Variable/writeTimes``.
    var times: Range<Int>
    var location: Location
}

struct SwitchSection {
    /// `nil` is `default`.
    var labels: [Scalar?]
    var body: [Statement] = []
}
