extension Lowering {
    /// Every local has a name of its own, so blocks need no braces.
    func lower(_ statements: [Statement]) throws {
        try enter()
        defer { leave() }
        let start = frame.lines.count
        for statement in statements {
            try lower(statement)
            if frame.lines.count > start, frame.lines.last?.diverts == true { break }
        }
    }

    private func lower(_ statement: Statement) throws {
        switch statement {
        case .expression(let expression):
            try discard(expression)
        case .declare(let variable):
            try declare(variable)
        case .block(let statements):
            let start = frame.lines.count
            try lower(statements)
            if case .loop? = statements.last { moveDeclarationIntoLoop(at: start) }
        case .branch(let test, let first, let second):
            let condition = try code(test)
            if let known = condition.literal { return try lower(known.isTrue ? first : second) }
            emit(.branch(condition, try lines { try lower(first) }, try lines { try lower(second) }))
        case .loop(let loop):
            try lower(loop)
        case .select(let subject, let sections):
            try lowerSwitch(subject, sections)
        case .exit(let expression):
            try lowerReturn(expression.map(value) ?? .none)
        case .leave:
            emit(.jump("break"))
        case .next:
            lowerContinue()
        }
    }

    /// Mesa loses a `continue` within two switches. So it leaves the inner one with a flag set, and is repeated there.
    private func lowerContinue() {
        guard frame.continueFlags.count > 1, let flag = frame.continueFlags.last else { return emit(.jump("continue")) }
        flag.isElided = false
        emit(.assign(flag.code, nil, .literal(Scalar(true))))
        emit(.jump("break"))
    }

    func lowerReturn(_ value: Value) throws {
        guard let result = frame.result else { return emit(.exit(frame.resultType.isVoid ? nil : try data(value))) }
        try store(value, to: result, frame.resultType)
        emit(.exit(nil))
    }

    private func lowerSwitch(_ subject: Expression, _ sections: [SwitchSection]) throws {
        let value = try code(subject)
        let continues = Slot("continues", .bool)
        continues.isElided = true
        frame.continueFlags.append(continues)
        var lowered = try sections.filter { !$0.labels.isEmpty }.map { section in
            (labels: section.labels, body: try lines { try lower(section.body) })
        }
        frame.continueFlags.removeLast()
        guard let last = lowered.indices.last else { return emit(.evaluate(value)) }
        if lowered[last].body.last?.diverts != true { lowered[last].body.append(.jump("break")) }
        if continues.isElided { return emit(.select(value, lowered)) }
        emit(.declare(continues, .literal(Scalar(false))))
        emit(.select(value, lowered))
        emit(.branch(continues.code, lines(of: lowerContinue), []))
    }

    /// Turns `int i = 0; for (; ...)` into `for (int i = 0; ...)`.
    private func moveDeclarationIntoLoop(at start: Int) {
        guard frame.lines.count == start + 2, case .declare(let slot, _) = frame.lines[start], !slot.isConstant,
            case .loop(nil, let condition, let step, let body) = frame.lines[start + 1]
        else { return }
        frame.lines.replaceSubrange(
            start..., with: [.loop(setup: frame.lines[start], condition: condition, step: step, body: body)])
    }
}
