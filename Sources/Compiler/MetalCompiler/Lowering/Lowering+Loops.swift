import SheenSupport

extension Lowering {
    /// A pointer that trades targets within a loop settles after a few passes.
    private static let mostPasses: Int = 8

    func lower(_ loop: Loop) throws {
        location = loop.location
        let proof = try prove(loop)
        // The driver moves its own sine of a constant angle out of a loop, but not a polynomial.
        let outer = (frame.iterations, exchange(&needsDriversSine, with: true))
        defer { (frame.iterations, needsDriversSine) = outer }
        let outerFlags: [Slot] = exchange(&frame.continueFlags, with: [])
        defer { frame.continueFlags = outerFlags }
        var budget: Int?
        if let proof, frame.iterations * proof.mostIterations <= Double(Limits.countedIterations) {
            countIterations(proof.mostIterations + 1)
            frame.iterations *= proof.mostIterations
        } else if options.budgetsLoops {
            // One thread of a kernel may well walk a whole buffer.
            budget = proof != nil && stage == .kernel ? Limits.countedIterations : Limits.loopBudget
            if !Self.countsSteadily(loop) { mayLoopForever = true }
        }
        frame.startValues = [:]
        frame.loopsToRedo.append(false)
        defer { frame.loopsToRedo.removeLast() }
        for _ in 0..<Self.mostPasses {
            frame.loopsToRedo[frame.loopsToRedo.count - 1] = false
            let result = try lines { try emitLoop(loop, proof, budget: budget) }
            if frame.loopsToRedo.last == false { return result.forEach(emit) }
        }
        throw Problem.unsupported("a pointer that gains a new target in each iteration", at: loop.location)
    }

    private func emitLoop(_ loop: Loop, _ proof: LoopProof?, budget: Int?) throws {
        var (test, condition) = try capture { try loop.condition.map(code) ?? .literal(Scalar(true)) }
        if test.isEmpty { condition = hoistingLimit(of: condition) }
        if let budget, condition.literal?.isTrue != false { condition = condition.applying(.and, spend(from: budget)) }
        let step = try lines { try loop.step.map(discard) }
        proof?.counter.bounds = proof?.bounds
        let body = try lines { try lower(loop.body) }
        proof?.counter.bounds = nil
        if loop.testsLast, test.isEmpty, condition.literal?.isTrue == false { return emit(.doWhile(body, condition)) }
        if !loop.testsLast, test.isEmpty, step.allSatisfy(\.fitsLoopHead), fitsLoopHead(condition) {
            return emit(.loop(setup: nil, condition: condition, step: step, body: body))
        }
        // llvmpipe goes on working out a loop's values for threads that have left it, and gives their loads as zero. What
        // is used afterwards survives only if the loop can be left before that is worked out. So the head tests a flag.
        let goesOn: Code = declare("goes_on", .bool, .literal(Scalar(true))).code
        test.append(.assign(goesOn, nil, condition))
        // `continue` has to reach the step, so the step opens every iteration but the first.
        let isRepeat = Slot("repeats", .bool)
        let head = loop.testsLast ? [Line.branch(isRepeat.code, test, [])] : [.branch(isRepeat.code, step, [])] + test
        let mark = Line.assign(isRepeat.code, nil, .literal(Scalar(true)))
        emit(
            .loop(
                setup: .declare(isRepeat, .literal(Scalar(false))), condition: goesOn, step: [mark],
                body: head + [.branch(goesOn, body, [])]))
    }

    /// Whether every driver works `condition` out anew in each iteration, and keeps the loop's results after it.
    private func fitsLoopHead(_ condition: Code) -> Bool {
        switch condition.kind {
        // These may read a storage buffer or threadgroup memory.
        case .invoke: false
        case .call(let name, _) where name.contains(Self.wordsSuffix): false
        case .slot(let slot): !slot.isGlobal || slot.isImmutable || loopBudgets.values.contains(slot)
        // NVIDIA would choose the component once, before the loop.
        case .index(let base, let index) where base.type.width > 1 && index.literal == nil: false
        case .literal: true
        case .call(_, let parts), .construct(let parts): parts.allSatisfy(fitsLoopHead)
        case .field(let base, _), .prefix(_, let base), .postfix(_, let base): fitsLoopHead(base)
        case .index(let a, let b), .binary(_, let a, let b): [a, b].allSatisfy(fitsLoopHead)
        case .ternary(let a, let b, let c): [a, b, c].allSatisfy(fitsLoopHead)
        }
    }

    /// Works out the right side of `i < int(count)` before the loop. llvmpipe would convert it in each iteration.
    private func hoistingLimit(of condition: Code) -> Code {
        guard case .binary(let operation, let counter, let limit) = condition.kind, operation.isComparison,
            case .call(_, let arguments) = limit.kind, arguments.allSatisfy(\.isStable)
        else { return condition }
        return Code(.binary(operation, counter, stable(limit)), condition.type)
    }

    private func spend(from total: Int) -> Code {
        let budget = loopBudgets[total] ?? module.addGlobal("loop_budget", .int, value: .int(total))
        loopBudgets[total] = budget
        return Code(.postfix("--", budget.code), .int).applying(.greater, .int(0))
    }

    // MARK: Proving that a loop ends

    func noteStart(of variable: Variable, _ value: Code) {
        if !variable.writeTimes.isEmpty, variable.type.width == 1 { frame.startValues[variable] = value.bounds }
    }

    private struct LoopProof {
        var counter: Slot
        /// Of the counter, within the body.
        var bounds: Bounds?
        var mostIterations: Double
    }

    /// Looks for a counter that only the step changes, and that the condition stops soonest.
    private func prove(_ loop: Loop) throws -> LoopProof? {
        guard let step = loop.step, let condition = loop.condition else { return nil }
        var best: LoopProof?
        for (variable, operation, amount) in Self.counters(in: step) {
            let writes =
                variable.writeTimes.partitionPoint { $0 >= loop.times.upperBound }
                - variable.writeTimes.partitionPoint { $0 >= loop.times.lowerBound }
            guard !variable.isAliased, writes == 1, variable.type.width == 1,
                case .memory(let access)? = frame.places[variable], let slot = access.base.slot
            else { continue }
            let start = frame.startValues[variable] ?? variable.type.scalarKind?.bounds
            for (comparison, limit) in Self.limits(of: variable, in: condition) {
                let (stride, bound) = try capture { (try code(amount), try code(limit)) }.result
                let count = Count(
                    kind: slot.code.scalarKind, start: start, operation: operation, stride: stride.bounds,
                    comparison: comparison, limit: bound)
                guard count.ends, count.mostIterations < best?.mostIterations ?? .infinity else { continue }
                best = LoopProof(counter: slot, bounds: count.bounds, mostIterations: count.mostIterations)
            }
        }
        return best
    }

    /// Whether the loop moves a counter towards a limit by a constant.
    private static func countsSteadily(_ loop: Loop) -> Bool {
        guard let step = loop.step, let condition = loop.condition else { return false }
        return counters(in: step).contains { $2.constant?.isTrue == true && !limits(of: $0, in: condition).isEmpty }
    }

    private static func counters(in step: Expression) -> [(Variable, BinaryOperator, Expression)] {
        switch step.kind {
        case .sequence(let first, let second):
            return counters(in: first) + counters(in: second)
        case .update(let operation, let target, let amount, let working, _):
            guard case .variable(let variable) = target.kind,
                working.scalarKind?.isFloating == target.type.scalarKind?.isFloating
            else { return [] }
            return [(variable, operation, amount)]
        case .assign(let target, let source):
            guard case .variable(let variable) = target.kind,
                case .binary(let operation, let left, let amount) = source.kind,
                case .variable(variable) = left.kind
            else { return [] }
            return [(variable, operation, amount)]
        default:
            return []
        }
    }

    /// The comparisons of `variable` that have to hold, each with the variable on its left.
    private static func limits(of variable: Variable, in condition: Expression) -> [(BinaryOperator, Expression)] {
        guard case .binary(let operation, let left, let right) = condition.kind else { return [] }
        if operation == .and { return limits(of: variable, in: left) + limits(of: variable, in: right) }
        func isCounter(_ side: Expression) -> Bool {
            var bare = side
            // Only the conversion that the comparison itself brings about keeps the order.
            if case .convert(let operand) = side.kind, let from = operand.type.scalarKind,
                let to = side.type.scalarKind, to.rank > from.rank
            {
                bare = operand
            }
            if case .variable(variable) = bare.kind { return true }
            return false
        }
        let mirrored: [BinaryOperator: BinaryOperator] = [
            .less: .greater, .greater: .less, .lessEqual: .greaterEqual, .greaterEqual: .lessEqual,
        ]
        guard let mirror = mirrored[operation] else { return [] }
        return isCounter(left) ? [(operation, right)] : isCounter(right) ? [(mirror, left)] : []
    }
}

/// A counter that goes from `start`, by `operation` and `stride`, while `comparison` with `limit` holds.
private struct Count {
    /// Below this, adding to a `float` is sure to change it.
    static let exactSteps: Double = 4_194_304

    var kind: ScalarKind
    var start: Bounds?
    var operation: BinaryOperator
    var stride: Bounds?
    var comparison: BinaryOperator
    var limit: Code

    private var rises: Bool { comparison == .less || comparison == .lessEqual }
    private var isStrict: Bool { comparison == .less || comparison == .greater }

    /// How far each step moves towards the limit.
    private var progress: Bounds? {
        guard let stride, operation == .add || operation == .subtract else { return nil }
        let signed = (operation == .add) == rises ? stride : -stride.upperBound ... -stride.lowerBound
        return signed.lowerBound > 0 ? signed : nil
    }

    /// The furthest value for which the body runs.
    private var last: Double? {
        let slack: Double = isStrict && kind.isInteger && limit.scalarKind.isInteger ? 1 : 0
        return limit.bounds.map { rises ? $0.upperBound - slack : $0.lowerBound + slack }
    }

    /// Whether the counter passes the limit before it can wrap or stall.
    private var passesLimit: Bool {
        guard let last, let start else { return false }
        // A negative counter looks huge to an unsigned comparison.
        if limit.scalarKind.isUnsigned, !kind.isUnsigned, start.lowerBound < 0 || !rises { return false }
        if let progress {
            let reach = max(abs(last), abs(start.lowerBound), abs(start.upperBound))
            if kind.isFloating || limit.scalarKind.isFloating, reach / progress.lowerBound >= Self.exactSteps {
                return false
            }
            return kind.bounds?.contains(rises ? last + progress.upperBound : last - progress.upperBound) ?? true
        }
        guard kind.isInteger, let stride, stride.lowerBound >= (operation.isShift ? 1 : 2), stride.upperBound < 16
        else { return false }
        if operation == .divide || operation == .shiftRight { return !rises && last >= 1 }
        return rises && (operation == .multiply || operation == .shiftLeft) && start.lowerBound >= 1 && last <= 32768
            && kind.size >= 4
    }

    /// How often the body can run, given that the count ``ends``.
    var mostIterations: Double {
        guard let bounds else { return 0x1p32 }
        // A counter that is multiplied or divided runs out of bits.
        return progress.map { (bounds.upperBound - bounds.lowerBound) / $0.lowerBound + 1 } ?? 64
    }

    /// Counting by ones meets every value, so a strict comparison of integers fails at some point.
    var ends: Bool {
        passesLimit
            || (progress == 1...1 && isStrict && kind.size == 4 && kind.isInteger && limit.scalarKind.isInteger
                && !limit.scalarKind.isWide)
    }

    var bounds: Bounds? {
        guard passesLimit, let start, let last else { return nil }
        return rises ? start.lowerBound...max(last, start.lowerBound) : min(last, start.upperBound)...start.upperBound
    }
}

extension Line {
    fileprivate var fitsLoopHead: Bool {
        switch self {
        // WebGL allows the comma operator on neither nothing nor arrays.
        case .evaluate(let code), .assign(let code, _, _): code.type.scalarKind != nil
        default: false
        }
    }
}
