/// Builders that fold what is known and carry bounds along, so that later steps can leave out clamps and guards.
extension Code {
    static func literal(_ value: Scalar) -> Code {
        let isExact = value.kind.isWide ? abs(value.real) < 0x1p53 : value.real.isFinite
        return Code(.literal(value), .scalar(value.kind), bounds: isExact ? value.real...value.real : nil)
    }

    static func int(_ value: Int) -> Code { literal(Scalar(Int64(value), .int)) }
    static func uint(_ value: Int) -> Code { literal(Scalar(Int64(value), .uint)) }
    static func float(_ value: Double) -> Code { literal(Scalar(real: value, .float)) }

    /// A variable that GLSL or a declaration of ours provides.
    static func global(_ name: String, _ type: ValueType, isImmutable: Bool = true, bounds: Bounds? = nil) -> Code {
        let slot = Slot(name, type)
        (slot.name, slot.isGlobal, slot.isImmutable, slot.bounds) = (name, true, isImmutable, bounds)
        return slot.code
    }

    static func call(_ name: String, _ arguments: [Code], _ type: ValueType, bounds: Bounds? = nil) -> Code {
        Code(.call(name, arguments), type, bounds: bounds)
    }

    static func construct(_ type: ValueType, _ parts: [Code]) -> Code {
        if parts.count == 1, type.width == 1, parts[0].type == type { return parts[0] }
        return Code(.construct(parts), type, bounds: type.width > 0 ? .union(parts) : nil)
    }

    static func ternary(_ condition: Code, _ first: Code, _ second: Code) -> Code {
        if let known = condition.literal { return known.isTrue ? first : second }
        return Code(.ternary(condition, first, second), first.type, bounds: .union([first, second]))
    }

    var scalarKind: ScalarKind { type.scalarKind ?? .uint }

    var negated: Code {
        if let value = literal { return .literal(value.applying(.not)) }
        if case .prefix("!", let operand) = kind { return operand }
        return Code(.prefix("!", self), .bool)
    }

    func retyped(_ type: ValueType) -> Code { Code(kind, type, bounds: bounds) }

    func swizzled(_ lanes: [Int]) -> Code {
        let result = ValueType.numeric(scalarKind, lanes.count)
        if type.width == 1 { return lanes.count == 1 ? self : .construct(result, [self]) }
        if lanes.elementsEqual(0..<type.width) { return self }
        let letters = Array("xyzw")
        if case .field(let base, let earlier) = kind, base.type.width > 1 {
            let outer = earlier.compactMap { letters.firstIndex(of: $0) }
            return base.swizzled(lanes.map { outer[$0] })
        }
        return Code(.field(self, String(lanes.map { letters[$0] })), result, bounds: bounds)
    }

    func prefix(_ count: Int) -> Code { swizzled(Array(0..<count)) }

    /// GLSL's own operator. The result has the carrier type of the wider operand, unless `type` says otherwise.
    func applying(_ operation: BinaryOperator, _ other: Code, type: ValueType? = nil) -> Code {
        let natural = ValueType.numeric(scalarKind.carrier, max(self.type.width, other.type.width, 1))
        let result = type ?? (operation.isComparison ? .bool : natural)
        if let a = literal, let b = other.literal, let value = a.converted(to: a.kind.carrier).applying(operation, b) {
            return .literal(value)
        }
        if operation.isLogical, let known = literal { return known.isTrue == (operation == .and) ? other : self }
        if scalarKind.isInteger, let b = other.literal?.integer, self.type.width == result.width {
            let identity: Int64 = operation == .multiply || operation == .divide ? 1 : 0
            let hasIdentity = operation.precedence >= BinaryOperator.shiftLeft.precedence && operation != .remainder
            if hasIdentity, b == identity { return retyped(result) }
        }
        if operation == .add, scalarKind.isInteger, literal?.integer == 0 { return other.retyped(result) }
        return Code(
            .binary(operation, self, other), result,
            bounds: result.isMatrix || self.type.isMatrix || other.type.isMatrix ? nil : bounds(operation, other))
    }

    private func bounds(_ operation: BinaryOperator, _ other: Code) -> Bounds? {
        guard let a = bounds, let b = other.bounds else { return nil }
        func corners(_ combine: (Double, Double) -> Double) -> Bounds? {
            let exact = [
                combine(a.lowerBound, b.lowerBound), combine(a.lowerBound, b.upperBound),
                combine(a.upperBound, b.lowerBound), combine(a.upperBound, b.upperBound),
            ]
            // The shader rounds, so that 0.7 * 10 is 7 and not just below it.
            return .hull(scalarKind.isFloating ? exact.map { Double(Float($0)) } : exact)
        }
        let scale: (Double) -> Double = { Double(sign: .plus, exponent: Int(min(max($0, 0), 32)), significand: 1) }
        switch operation {
        case .add: return corners(+)
        case .subtract: return corners(-)
        case .multiply: return corners(*)
        case .divide where b.lowerBound > 0:
            return scalarKind.isFloating ? corners(/) : corners { ($0 / $1).rounded(.towardZero) }
        case .remainder where a.lowerBound >= 0 && b.lowerBound > 0: return 0...min(a.upperBound, b.upperBound - 1)
        case .bitAnd: return [a, b].filter { $0.lowerBound >= 0 }.map(\.upperBound).min().map { 0...$0 }
        case .bitOr, .bitXor: return a.lowerBound >= 0 && b.lowerBound >= 0 ? 0...(a.upperBound + b.upperBound) : nil
        case .shiftLeft: return corners { $0 * scale($1) }
        case .shiftRight: return corners { ($0 / scale($1)).rounded(.down) }
        default: return nil
        }
    }

    static func + (left: Code, right: Code) -> Code { left.applying(.add, right) }
    static func - (left: Code, right: Code) -> Code { left.applying(.subtract, right) }
    static func * (left: Code, right: Code) -> Code { left.applying(.multiply, right) }
    static func / (left: Code, right: Code) -> Code { left.applying(.divide, right) }

    /// A literal of this value's kind.
    func number(_ value: Double) -> Code { .literal(Scalar(real: value, scalarKind.carrier)) }

    /// Kept within `range`, by as little work as its bounds allow.
    func clamped(to range: Bounds) -> Code {
        if let value = literal { return number(min(max(value.real, range.lowerBound), range.upperBound)) }
        let needsLow = bounds.map { $0.lowerBound < range.lowerBound } ?? true
        let needsHigh = range.upperBound.isFinite && bounds.map { $0.upperBound > range.upperBound } ?? true
        guard needsLow || needsHigh else { return self }
        let limits = (needsLow ? [number(range.lowerBound)] : []) + (needsHigh ? [number(range.upperBound)] : [])
        let name = needsLow && needsHigh ? "clamp" : needsLow ? "max" : "min"
        return .call(
            name, [self] + limits, type, bounds: range.upperBound.isFinite ? bounds?.clamped(to: range) ?? range : nil)
    }

    /// Metal's conversion between numbers, or from a scalar to a vector.
    func converted(to target: ValueType) -> Code {
        guard let to = target.scalarKind, !target.isMatrix else { return retyped(target) }
        let (from, shape) = (scalarKind, type.withKind(to))
        var result = self
        if let value = literal {
            result = .literal(value.converted(to: to))
        } else if from.isWide || to.isWide {
            result = convertedWide(to: to)
        } else if from.isFloating, to.isInteger {
            result = truncated(to: to)
        } else {
            if from.carrier != to.carrier {
                result = Code(.construct([self]), type.withKind(to.carrier), bounds: to == .bool ? nil : bounds)
            }
            result = result.wrapped(to: to).retyped(shape)
        }
        return target.width > type.width ? .construct(target, [result]) : result
    }

    /// Cuts a 32-bit value down to an 8- or 16-bit one.
    private func wrapped(to kind: ScalarKind) -> Code {
        guard kind.isNarrow, let range = kind.bounds, bounds.map(range.contains) != true else { return self }
        if kind.isUnsigned { return applying(.bitAnd, number(range.upperBound)) }
        let unused = Code.int(32 - kind.size * 8)
        return applying(.shiftLeft, unused).applying(.shiftRight, unused)
    }

    /// The same number of components, of another kind.
    func cast(to kind: ScalarKind) -> Code { converted(to: type.withKind(kind)) }
}
