typealias Bounds = ClosedRange<Double>

/// A GLSL variable. Locals get their names when they are printed.
final class Slot: Unique {
    let hint: String
    let type: ValueType
    var name: String?
    var isGlobal: Bool = false
    /// Never changes once it has its value.
    var isImmutable: Bool = false
    /// Declared `const`.
    var isConstant: Bool = false
    /// Turned out not to be needed: its declaration and assignments are not printed.
    var isElided: Bool = false
    var bounds: Bounds?

    init(_ hint: String, _ type: ValueType) {
        self.hint = hint
        self.type = type
    }

    var code: Code { Code(.slot(self), type, bounds: bounds) }
}

/// A GLSL expression. It keeps its Metal type, from which the printer derives the GLSL one.
final class Code {
    enum Kind {
        case literal(Scalar)
        case slot(Slot)
        case field(Code, String)
        case index(Code, Code)
        case call(String, [Code])
        /// A call of a function that may do more than return a value.
        case invoke(String, [Code])
        case construct([Code])
        case prefix(String, Code)
        case postfix(String, Code)
        case binary(BinaryOperator, Code, Code)
        case ternary(Code, Code, Code)
    }

    let kind: Kind
    let type: ValueType
    /// What every component lies within. Integers always have bounds, if only those of their type.
    let bounds: Bounds?
    let hasEffects: Bool
    /// Whether GLSL takes it as a constant expression.
    let isConstant: Bool

    init(_ kind: Kind, _ type: ValueType, bounds: Bounds? = nil) {
        self.kind = kind
        self.type = type
        let whole = type.scalarKind?.bounds
        self.bounds = bounds.flatMap { whole?.contains($0) == false ? nil : $0 } ?? whole
        switch kind {
        case .literal: (hasEffects, isConstant) = (false, true)
        case .slot(let slot): (hasEffects, isConstant) = (false, slot.isConstant)
        case .field(let base, _), .prefix(_, let base): (hasEffects, isConstant) = (base.hasEffects, base.isConstant)
        case .index(let a, let b), .binary(_, let a, let b):
            (hasEffects, isConstant) = (a.hasEffects || b.hasEffects, a.isConstant && b.isConstant)
        case .ternary(let a, let b, let c):
            (hasEffects, isConstant) = (a.hasEffects || b.hasEffects || c.hasEffects, false)
        case .call(_, let arguments): (hasEffects, isConstant) = (arguments.contains { $0.hasEffects }, false)
        case .construct(let parts):
            (hasEffects, isConstant) = (parts.contains { $0.hasEffects }, parts.allSatisfy { $0.isConstant })
        case .invoke, .postfix: (hasEffects, isConstant) = (true, false)
        }
    }

    var literal: Scalar? { if case .literal(let value) = kind { value } else { nil } }
    var slot: Slot? { if case .slot(let slot) = kind { slot } else { nil } }
    var isNonNegative: Bool { bounds.map { $0.lowerBound >= 0 } ?? false }

    /// The one value that all components are known to have.
    var uniformValue: Double? { bounds.flatMap { $0.lowerBound == $0.upperBound && !hasEffects ? $0.lowerBound : nil } }

    /// Cheap enough to write twice.
    var isSimple: Bool {
        switch kind {
        case .literal, .slot: true
        case .field(let base, _): base.isSimple
        case .index(let base, let index): base.isSimple && index.isSimple
        case .construct(let parts): parts.count == 1 && type.width > 0 && parts[0].isSimple
        default: false
        }
    }

    /// Simple, and the same whenever it is evaluated.
    var isStable: Bool {
        switch kind {
        case .literal: true
        case .slot(let slot): slot.isImmutable
        case .field(let base, _): base.isStable
        case .construct(let parts): parts.count == 1 && type.width > 0 && parts[0].isStable
        default: false
        }
    }
}

extension ScalarKind {
    /// The values that the type's GLSL carrier can hold for it; `nil` for reals.
    var bounds: Bounds? {
        switch self {
        case .bool: 0...1
        case .char: -128...127
        case .uchar: 0...255
        case .short: -32768...32767
        case .ushort: 0...65535
        case .long: -0x1p63...0x1p63
        case .ulong: 0...0x1p64
        case .int: -2_147_483_648...2_147_483_647
        case .uint: 0...4_294_967_295
        case .half, .float: nil
        }
    }
}

extension Bounds {
    func contains(_ other: Bounds) -> Bool { lowerBound <= other.lowerBound && other.upperBound <= upperBound }

    static func hull(_ values: [Double]) -> Bounds? {
        guard let low = values.min(), let high = values.max(), values.allSatisfy(\.isFinite) else { return nil }
        return low...high
    }

    static func union(_ codes: [Code]) -> Bounds? {
        let all = codes.compactMap(\.bounds)
        return all.count == codes.count ? hull(all.flatMap { [$0.lowerBound, $0.upperBound] }) : nil
    }
}

/// A GLSL statement.
indirect enum Line {
    case evaluate(Code)
    case declare(Slot, Code?)
    case assign(Code, BinaryOperator?, Code)
    case branch(Code, [Line], [Line])
    case loop(setup: Line?, condition: Code?, step: [Line], body: [Line])
    case doWhile([Line], Code)
    case select(Code, [(labels: [Scalar?], body: [Line])])
    case exit(Code?)
    /// `break`, `continue` or `discard`.
    case jump(String)

    /// Whether the next line cannot be reached. None is written: NVIDIA would run it after a switch that returns.
    var diverts: Bool {
        switch self {
        case .exit: true
        case .jump(let word): word != "discard"
        case .branch(_, let first, let second): first.last?.diverts == true && second.last?.diverts == true
        case .select(_, let sections):
            sections.contains { $0.labels.contains(nil) } && sections.last?.body.last?.diverts == true
                && !sections.contains { $0.body.contains(where: \.mayBreak) }
        default: false
        }
    }

    /// Whether it holds a `break` that leaves the loop or switch around it.
    private var mayBreak: Bool {
        switch self {
        case .jump(let word): word == "break"
        case .branch(_, let first, let second): first.contains(where: \.mayBreak) || second.contains(where: \.mayBreak)
        default: false
        }
    }
}

struct Routine {
    var name: String
    var result: ValueType
    var parameters: [(slot: Slot, isInout: Bool)]
    var body: [Line]
}
