extension Lowering {
    private static let reporter: String = "sheen_report_loops"

    /// Gives a shader whose loops may be cut short its ``LoopReport``, and says whether it did. Call it last.
    func reportLoops() -> Bool {
        // A shader that is sure to loop this long can afford to check even a driver that has passed its probe. The
        // check also tells it from a build of the same shader that another program left, capped, in Mesa's cache.
        let mayReachCap: Bool =
            (options.driverLoopCap != .absent && frame.totalIterations >= Double(LoopReport.driverCap / 2))
            || (options.driverLoopCap == .present && !loopBudgets.isEmpty)
        guard options.reportsLoops, mayReachCap || !loopBudgets.isEmpty else { return false }
        bindings.shader.hasBudgetedLoops = !loopBudgets.isEmpty
        let report = bindings.loopReport()
        var cause: Code = .uint(0)
        var body: [Line] = []
        if mayReachCap {
            // Past the cap, every loop ends after one turn.
            let turns = Slot("turns", .uint)
            let isShort: Code = turns.code.applying(.less, report.two)
            body = [
                .declare(turns, .uint(0)),
                .loop(setup: nil, condition: isShort, step: [], body: [.assign(turns.code, .add, .uint(1))]),
            ]
            cause = .ternary(isShort, Self.code(for: .driver), cause)
        }
        for (total, budget) in loopBudgets.sorted(by: { $0.key < $1.key }) {
            let isSpent: Code = budget.code.applying(.less, .int(0))
            cause = .ternary(isSpent, Self.code(for: total == Limits.loopBudget ? .budget : .countedBudget), cause)
        }
        // Once the command has failed, its other threads need not spin as long. Reading that is too dear for all loops.
        if mayLoopForever, let budget = loopBudgets[Limits.loopBudget] {
            let hasFailed: Code = report.cause.applying(.notEqual, .uint(0))
            setup.insert(.branch(hasFailed, [.assign(budget.code, nil, .int(0))], []), at: 0)
        }
        let found = Slot("cause", .uint)
        let write = Code(.invoke("atomicMax", [report.cause, found.code]), .uint)
        body += [.declare(found, cause), .branch(found.code.applying(.notEqual, .uint(0)), [.evaluate(write)], [])]
        let call = Line.evaluate(Code(.invoke(Self.reporter, []), .void))
        for index in module.routines.indices where discardsFragments {
            module.routines[index].body = module.routines[index].body.precedingDiscards(with: call)
        }
        module.routines.insert(Routine(name: Self.reporter, result: .void, parameters: [], body: body), at: 0)
        emit(call)
        return true
    }

    private static func code(for cause: LoopReport.Cause) -> Code { .uint(Int(cause.rawValue)) }
}

extension [Line] {
    /// A discarded fragment can write nothing, so it has to report first.
    fileprivate func precedingDiscards(with extra: Line) -> [Line] {
        func inner(_ lines: [Line]) -> [Line] { lines.precedingDiscards(with: extra) }
        return flatMap { line -> [Line] in
            switch line {
            case .jump("discard"): [extra, line]
            case .branch(let condition, let first, let second): [.branch(condition, inner(first), inner(second))]
            case .loop(let setup, let condition, let step, let body):
                [.loop(setup: setup, condition: condition, step: step, body: inner(body))]
            case .doWhile(let body, let condition): [.doWhile(inner(body), condition)]
            case .select(let subject, let sections): [.select(subject, sections.map { ($0.labels, inner($0.body)) })]
            default: [line]
            }
        }
    }
}
