extension Lowering {
    /// A built-in function of 64-bit integers. The arguments can be written several times.
    func callWide(_ name: String, _ arguments: [Code]) throws -> Code {
        let (a, b, c) = (arguments[0], arguments[safe: 1] ?? arguments[0], arguments[safe: 2] ?? arguments[0])
        func least(_ x: Code, _ y: Code) -> Code { stable(.ternary(x.applyingWide(.less, y), x, y)) }
        func greatest(_ x: Code, _ y: Code) -> Code { stable(.ternary(x.applyingWide(.less, y), y, x)) }
        var halfDifference: Code { a.applyingWide(.bitXor, b).applyingWide(.shiftRight, .uint(1)) }
        switch name {
        case "abs": return a.scalarKind.isUnsigned ? a : WideIntegers.call("abs", [a], a.type)
        case "min": return least(a, b)
        case "max": return greatest(a, b)
        case "min3": return least(least(a, b), c)
        case "max3": return greatest(greatest(a, b), c)
        case "median3": return greatest(least(a, b), least(greatest(a, b), c))
        case "clamp": return least(greatest(a, b), c)
        case "select": return .ternary(c, b, a)
        case "absdiff": return greatest(a, b).applyingWide(.subtract, least(a, b))
        case "hadd": return a.applyingWide(.bitAnd, b).applyingWide(.add, halfDifference)
        case "rhadd": return a.applyingWide(.bitOr, b).applyingWide(.subtract, halfDifference)
        case "extract_bits":
            let field: Code = a.applyingWide(.shiftLeft, .uint(64) - b - c).applyingWide(.shiftRight, .uint(64) - c)
            return .ternary(c.applying(.equal, .uint(0)), a.number(0), field)
        case "popcount", "clz", "ctz", "reverse_bits", "rotate", "insert_bits":
            return WideIntegers.call(name, arguments, a.type)
        case "mulhi", "addsat", "subsat": return WideIntegers.call(Code.wideName(name, a.scalarKind), arguments, a.type)
        default: throw unsupported("'\(name)' of 64-bit integers")
        }
    }
}
