extension ScalarKind {
    var isFloating: Bool { self == .float || self == .half }
    var isInteger: Bool { !isFloating && self != .bool }
    var isUnsigned: Bool { self == .uint || self == .ushort || self == .uchar || self == .ulong }
    /// Whether GLSL's 32 bits are more than the type holds.
    var isNarrow: Bool { isInteger && size < 4 }
    var isWide: Bool { size == 8 }
    var promoted: ScalarKind { isFloating || size >= 4 ? self : .int }

    /// The GLSL scalar that holds the type's values. For 64 bits there is none.
    var carrier: ScalarKind { isFloating ? .float : self == .bool || isWide ? self : isUnsigned ? .uint : .int }

    /// The position in `allCases`, which is also the rank in C++'s arithmetic conversions.
    var rank: UInt8 { unsafeBitCast(self, to: UInt8.self) }

    static func common(_ a: ScalarKind, _ b: ScalarKind) -> ScalarKind { (a.rank > b.rank ? a : b).promoted }

    /// The default would compare the raw strings.
    package static func == (left: ScalarKind, right: ScalarKind) -> Bool { left.rank == right.rank }
    package static func != (left: ScalarKind, right: ScalarKind) -> Bool { left.rank != right.rank }
}

/// A constant of a scalar type, with C's arithmetic. Like the shaders, it computes `half` as `float`.
struct Scalar: Hashable {
    let kind: ScalarKind
    private let bits: Int64

    private init(kind: ScalarKind, bits: Int64) {
        self.kind = kind
        self.bits = bits
    }

    init(_ value: Bool) {
        self.init(kind: .bool, bits: value ? 1 : 0)
    }

    /// Wraps `value` into an integer kind.
    init(_ value: Int64, _ kind: ScalarKind) {
        self.kind = kind
        let unused = Int64(64 - kind.size * 8)
        if kind.isFloating {
            bits = Int64(bitPattern: Double(Float(value)).bitPattern)
        } else if kind == .bool {
            bits = value == 0 ? 0 : 1
        } else if kind.isUnsigned {
            bits = Int64(bitPattern: UInt64(bitPattern: value << unused) >> UInt64(unused))
        } else {
            bits = (value << unused) >> unused
        }
    }

    /// Saturates `value` into an integer kind, as Apple's GPUs do.
    init(real value: Double, _ kind: ScalarKind) {
        if kind.isFloating {
            self.init(kind: kind, bits: Int64(bitPattern: Double(Float(value)).bitPattern))
        } else if kind == .bool {
            self.init(value != 0)
        } else {
            let greatest = Int128(1) << (kind.size * 8 - (kind.isUnsigned ? 0 : 1)) - 1
            let whole = Int128(value.isNaN ? 0 : min(max(value, -0x1p64), 0x1p64))
            self.init(Int64(truncatingIfNeeded: min(max(whole, kind.isUnsigned ? 0 : ~greatest), greatest)), kind)
        }
    }

    var integer: Int64 { kind.isFloating ? converted(to: .long).bits : bits }
    var isTrue: Bool { real != 0 }

    var real: Double {
        if kind.isFloating { return Double(bitPattern: UInt64(bitPattern: bits)) }
        return kind == .ulong ? Double(UInt64(bitPattern: bits)) : Double(bits)
    }

    func converted(to target: ScalarKind) -> Scalar {
        kind.isFloating || target.isFloating ? Scalar(real: real, target) : Scalar(bits, target)
    }

    func applying(_ operation: UnaryOperator) -> Scalar {
        switch operation {
        case .plus: self
        case .not: Scalar(!isTrue)
        case .negate: kind.isFloating ? Scalar(real: -real, kind) : Scalar(0 &- bits, kind)
        case .complement: Scalar(~bits, kind)
        }
    }

    /// Both operands have one kind, except in shifts. The result is `nil` where it is undefined.
    func applying(_ operation: BinaryOperator, _ other: Scalar) -> Scalar? {
        if operation.isLogical { return Scalar(operation == .and ? isTrue && other.isTrue : isTrue || other.isTrue) }
        if kind.isFloating { return applyingToReals(operation, other.real) }
        let (a, b) = (bits, other.bits)
        let (wideA, wideB) = (UInt64(bitPattern: a), UInt64(bitPattern: b))
        let shift = b & Int64(kind.size * 8 - 1)
        switch operation {
        case .add: return Scalar(a &+ b, kind)
        case .subtract: return Scalar(a &- b, kind)
        case .multiply: return Scalar(a &* b, kind)
        case .divide, .remainder:
            guard b != 0 else { return nil }
            let quotient =
                kind.isUnsigned ? Int64(bitPattern: wideA / wideB) : a.dividedReportingOverflow(by: b).partialValue
            return Scalar(operation == .divide ? quotient : a &- quotient &* b, kind)
        case .bitAnd: return Scalar(a & b, kind)
        case .bitOr: return Scalar(a | b, kind)
        case .bitXor: return Scalar(a ^ b, kind)
        case .shiftLeft: return Scalar(a << shift, kind)
        case .shiftRight: return Scalar(kind.isUnsigned ? Int64(bitPattern: wideA >> UInt64(shift)) : a >> shift, kind)
        default: return Scalar(kind.isUnsigned ? operation.compare(wideA, wideB) : operation.compare(a, b))
        }
    }

    private func applyingToReals(_ operation: BinaryOperator, _ b: Double) -> Scalar? {
        switch operation {
        case .add: Scalar(real: real + b, kind)
        case .subtract: Scalar(real: real - b, kind)
        case .multiply: Scalar(real: real * b, kind)
        case .divide: Scalar(real: real / b, kind)
        case _ where real.isNaN || b.isNaN: Scalar(operation == .notEqual)
        default: operation.isComparison ? Scalar(operation.compare(real, b)) : nil
        }
    }
}
