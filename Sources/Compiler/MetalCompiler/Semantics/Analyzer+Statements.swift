extension Analyzer {
    /// Checks each statement, whatever is wrong with the others.
    func check(_ statements: [StatementSyntax]) -> [Statement] {
        var result: [Statement] = []
        for statement in statements {
            do {
                try check(statement, into: &result)
            } catch {
                report(error)
            }
        }
        return result
    }

    private func inBlock<Result>(_ work: () throws -> Result) rethrows -> Result {
        try within(makeScope(in: scope, function: scope.function), work)
    }

    private func body(_ statement: StatementSyntax) -> [Statement] {
        inBlock { if case .block(let statements) = statement { check(statements) } else { check([statement]) } }
    }

    private func loopBody(_ statement: StatementSyntax) -> [Statement] {
        let outer = context?.isInLoop ?? false
        context?.isInLoop = true
        defer { context?.isInLoop = outer }
        return body(statement)
    }

    /// A faulty condition is reported here, so that what it guards is still checked.
    private func checkedCondition(_ syntax: ExpressionSyntax) -> Expression {
        do {
            return try condition(syntax)
        } catch {
            report(error)
            return Expression(Scalar(false), at: syntax.location)
        }
    }

    private func check(_ statement: StatementSyntax, into result: inout [Statement]) throws {
        try enter(at: context?.function.location ?? Location(raw: 0))
        defer { leave() }
        switch statement {
        case .expression(let syntax):
            result.append(.expression(try value(syntax)))
        case .declarations(let declarations):
            for declaration in declarations { result += declareReportingProblems(declaration) }
        case .block:
            result.append(.block(body(statement)))
        case .branch(let syntax, let first, let second, let isConstant):
            let condition = checkedCondition(syntax)
            if isConstant {
                let holds = try constant(condition, "the condition of 'if constexpr'").scalar?.isTrue == true
                result.append(.block((holds ? first : second).map(body) ?? []))
            } else {
                result.append(.branch(condition, body(first), second.map(body) ?? []))
            }
        case .loop(let condition, let step, let body, let testsLast, let location):
            let start = clock
            let (test, advance, statements) = (condition.map(checkedCondition), try step.map(value), loopBody(body))
            result.append(
                .loop(
                    Loop(
                        condition: test, step: advance, body: statements, testsLast: testsLast, times: start..<clock,
                        location: location)))
        case .rangeLoop(let variable, let range, let body):
            result.append(.block(try inBlock { try checkRangeLoop(variable, over: range, body) }))
        case .select(let subject, let body):
            result.append(try inBlock { try checkSwitch(subject, body) })
        case .label(_, let location):
            throw Problem("a 'case' or 'default' label must stand directly in a switch statement", at: location)
        case .exit(let syntax, let location):
            result += try checkReturn(syntax, at: location)
        case .leave(let location):
            guard context?.isInLoop == true || context?.isInSwitch == true else {
                throw Problem("'break' is not in a loop or switch statement", at: location)
            }
            result.append(.leave)
        case .next(let location):
            guard context?.isInLoop == true else { throw Problem("'continue' is not in a loop", at: location) }
            result.append(.next)
        case .invalid(let problem, let name):
            invalidate(name, because: problem)
            throw problem
        }
    }

    private func checkReturn(_ syntax: ExpressionSyntax?, at location: Location) throws -> [Statement] {
        guard let context else { return [] }
        self.context?.hasReturn = true
        let (callable, function) = (context.callable, context.function)
        let value = try syntax.map(check)
        if callable.syntax.role == .constructor, value == nil { return [.exit(implicitObject)] }
        if !callable.isResultKnown {
            function.result =
                try value.map { resultType(try deduceAuto(callable.syntax.result, from: $0, at: location).type) }
                ?? .void
            callable.isResultKnown = true
        }
        guard let value else {
            guard function.result.isVoid else {
                throw Problem("non-void function '\(function.name)' should return a value", at: location)
            }
            return [.exit(nil)]
        }
        // As in clang, a local that is returned is the result itself.
        if case .variable(let local) = value.kind, !local.isGlobal, !local.isParameter, value.type == function.result {
            return [.exit(value)]
        }
        guard function.result.isVoid else { return [.exit(try convert(value, to: function.result))] }
        guard value.type.isVoid else {
            throw Problem("void function '\(function.name)' should not return a value", at: location)
        }
        return [.expression(value), .exit(nil)]
    }

    private func checkSwitch(_ syntax: ExpressionSyntax, _ body: [StatementSyntax]) throws -> Statement {
        let subject = try check(syntax)
        guard subject.type.width == 1, var kind = subject.type.scalarKind?.promoted, kind.isInteger else {
            throw Problem("a switch statement requires an integer, not '\(subject.type.name)'", at: syntax.location)
        }
        if kind.isWide, subject.type == .scalar(kind) {
            throw Problem.unsupported("switching on a 64-bit integer", at: syntax.location)
        }
        if kind.isWide { kind = .int }
        let outer = context?.isInSwitch ?? false
        context?.isInSwitch = true
        defer { context?.isInSwitch = outer }
        var sections = [SwitchSection(labels: [])]
        var seen: Set<Scalar?> = []
        for statement in body {
            guard case .label(let value, let location) = statement else {
                sections[sections.count - 1].body += check([statement])
                continue
            }
            let label = try value.map { Scalar(try integer($0, "a case value"), kind) }
            guard seen.insert(label).inserted else {
                throw Problem(label == nil ? "multiple default labels" : "duplicate case value", at: location)
            }
            if !sections[sections.count - 1].body.isEmpty { sections.append(SwitchSection(labels: [])) }
            sections[sections.count - 1].labels.append(label)
        }
        return .select(cast(subject, to: .scalar(kind)), sections)
    }

    /// Becomes a counted loop over a reference to the array.
    private func checkRangeLoop(_ syntax: VariableSyntax, over range: ExpressionSyntax, _ body: StatementSyntax) throws
        -> [Statement]
    {
        let location = syntax.location
        var array = try check(range)
        if case .list(let elements) = array.kind, let first = elements.first {
            array = try convert(array, to: arrayType(of: first.value.type, count: nil, decays: false, at: location))
        }
        guard case .array(_, let count, _) = array.type else {
            throw Problem("a range-based loop requires an array, not '\(array.type.name)'", at: range.location)
        }
        var target = array.qualifiedType
        if case .reference = syntax.type {} else { target.isConst = true }
        if array.storage == nil { target.isConst = true }
        let elements = Variable(name: "elements", declared: QualifiedType(type: .reference(target)), location: location)
        elements.initializer = try convert(array, to: elements.type)
        let counter = Variable(name: "index", declared: QualifiedType(type: .int), location: location)
        counter.initializer = Expression(Scalar(0, .int), at: location)
        let (start, index) = (clock, use(counter, at: location))
        let condition = try binary(.less, index, Expression(Scalar(Int64(count), .int), at: location), at: location)
        let step = try update(.add, index, Expression(Scalar(1, .int), at: location), isPostfix: true, at: location)
        let element = try subscripting(use(elements, at: location), index, at: location)
        let type =
            try syntax.type.usesAuto
            ? deduceAuto(syntax.type, from: element, at: location) : resolve(syntax.type, at: location)
        let variable = Variable(name: syntax.name.map { names[$0] } ?? "", declared: type, location: location)
        variable.initializer = try convert(element, to: type.type)
        if let name = syntax.name { try bind(name, to: .variable(variable), at: location) }
        let statements = [.declare(variable)] + loopBody(body)
        return [
            .declare(elements), .declare(counter),
            .loop(Loop(condition: condition, step: step, body: statements, times: start..<clock, location: location)),
        ]
    }
}
