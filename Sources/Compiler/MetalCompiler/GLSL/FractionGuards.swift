/// Finds the calls of `fract` in a colour's computation that can do without the guard that keeps them below 1.
///
/// The guard moves a result by one rounding step. That shows only if the result is later compared, truncated, divided
/// by or the like. Noise functions do none of that, and call `fract` so often that guards would slow them by a twentieth.
struct FractionGuards {
    static let guarded: String = "sheen_fract"

    /// The functions that hand on a small change as no more than that, or as noise.
    private static let forgiving: Set<String> = [
        guarded, "fract", "abs", "min", "max", "clamp", "mix", "smoothstep", "sheen_smoothstep", "dot", "sin", "cos",
        "sheen_sine", "exp", "exp2", "pow",
    ]
    /// Those whose own error is more than that step, so that nothing after them can depend on it.
    private static let rough: Set<String> = ["length", "distance"]
    /// A search that takes more passes than this keeps all guards.
    private static let mostPasses: Int = 16

    private let routines: [String: Routine]
    /// The variables, and the routines' results, whose last digit matters.
    private var exactSlots: Set<Slot> = []
    private var exactResults: Set<String> = []
    private var calls: Set<ObjectIdentifier> = []
    private var needed: Set<ObjectIdentifier> = []

    static func needless(in module: Module) -> Set<ObjectIdentifier> {
        var search = FractionGuards(routines: Dictionary(module.routines.map { ($0.name, $0) }) { first, _ in first })
        for _ in 0..<mostPasses {
            let known: Int = search.exactSlots.count + search.exactResults.count
            for routine in module.routines.reversed() { search.visit(routine.body, of: routine.name) }
            if search.calls.isEmpty || search.exactSlots.count + search.exactResults.count == known {
                return search.calls.subtracting(search.needed)
            }
        }
        return []
    }

    private init(routines: [String: Routine]) { self.routines = routines }

    private mutating func visit(_ lines: [Line], of routine: String) {
        for line in lines.reversed() {
            switch line {
            case .evaluate(let code): visit(code, isExact: false)
            case .declare(let slot, let value): if let value { visit(value, isExact: exactSlots.contains(slot)) }
            case .assign(let target, let operation, let value):
                visit(target, isExact: false)
                visit(value, isExact: operation == .divide || holdsExact(target))
            case .branch(let condition, let first, let second):
                visit([.evaluate(condition)] + first + second, of: routine)
            case .loop(let setup, let condition, let step, let body):
                visit([setup, condition.map(Line.evaluate)].compactMap { $0 } + body + step, of: routine)
            case .doWhile(let body, let condition): visit(body + [.evaluate(condition)], of: routine)
            case .select(let subject, let sections): visit([.evaluate(subject)] + sections.flatMap(\.body), of: routine)
            case .exit(let value): if let value { visit(value, isExact: exactResults.contains(routine)) }
            case .jump: break
            }
        }
    }

    private mutating func visit(_ code: Code, isExact: Bool) {
        switch code.kind {
        case .literal: break
        case .slot(let slot): if isExact { exactSlots.insert(slot) }
        case .field(let base, _), .prefix(_, let base), .postfix(_, let base): visit(base, isExact: isExact)
        case .index(let base, let index):
            visit(base, isExact: isExact)
            visit(index, isExact: false)
        case .binary(let operation, let left, let right):
            visit(left, isExact: isExact || operation.isComparison)
            visit(right, isExact: isExact || operation.isComparison || operation == .divide)
        case .ternary(let condition, let first, let second):
            for part in [condition, first, second] { visit(part, isExact: isExact) }
        case .construct(let parts):
            for part in parts { visit(part, isExact: isExact || code.type.scalarKind?.isFloating == false) }
        case .call(let name, let arguments), .invoke(let name, let arguments):
            if let routine = routines[name] { return visit(callOf: routine, arguments, isExact: isExact) }
            if name == Self.guarded {
                calls.insert(ObjectIdentifier(code))
                if isExact { needed.insert(ObjectIdentifier(code)) }
            }
            let isForgiving: Bool = Self.forgiving.contains(name) || name.hasPrefix("sheen_pow")
            let needsExact: Bool = !Self.rough.contains(name) && (isExact || !isForgiving)
            for argument in arguments { visit(argument, isExact: needsExact) }
        }
    }

    private mutating func visit(callOf routine: Routine, _ arguments: [Code], isExact: Bool) {
        if isExact { exactResults.insert(routine.name) }
        for (parameter, argument) in zip(routine.parameters, arguments) {
            if parameter.isInout, holdsExact(argument) { exactSlots.insert(parameter.slot) }
            visit(argument, isExact: exactSlots.contains(parameter.slot))
        }
    }

    private func holdsExact(_ target: Code) -> Bool {
        switch target.kind {
        case .slot(let slot): exactSlots.contains(slot)
        case .field(let base, _), .index(let base, _): holdsExact(base)
        default: true
        }
    }
}
