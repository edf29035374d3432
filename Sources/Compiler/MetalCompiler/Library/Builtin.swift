import Foundation

/// A function of the standard library that is generic over one scalar, vector or matrix type, `T`.
final class Builtin: Sendable {
    /// What `T` may be made of.
    enum Domain {
        case real, integer, number, bool, any, matrix, none
    }

    /// The type of a parameter or result.
    enum Slot: Character {
        case same = "T"
        case component = "S"
        case bools = "B"
        case ints = "I"
        case bool = "b"
        case uint = "u"
        case transposed = "M"
        case void = "v"

        func type(given generic: ValueType) -> ValueType {
            switch self {
            case .same: return generic
            case .component: return .scalar(generic.scalarKind ?? .float)
            case .bools: return generic.withKind(.bool)
            case .ints: return generic.withKind(.int)
            case .bool: return .bool
            case .uint: return .uint
            case .void: return .void
            case .transposed:
                guard case .matrix(let kind, let columns, let rows) = generic else { return generic }
                return .matrix(kind, columns: rows, rows: columns)
            }
        }
    }

    /// How it is written in GLSL. The parameters are `a` to `d`; `$T` is the type, and `$BITS`, `$MASK`,
    /// `$MIN` and `$MAX` describe an integer.
    enum Recipe {
        case native(String)
        /// Works on scalars and vectors alike. The last line is the result.
        case formula(String)
        /// The statements for one component.
        case perComponent(String)
        /// Depends on the stage or on the arguments: see `Lowering+Builtins.swift`.
        case special
    }

    let name: String
    let domain: Domain
    let parameters: [Slot]
    let result: Slot
    let recipe: Recipe
    /// Computes the function of scalars in a constant expression.
    let fold: (@Sendable ([Double]) -> Double)?

    /// `signature` is a slot for each parameter, and then one for the result.
    private init(
        _ name: String, _ domain: Domain, _ signature: String, _ recipe: Recipe? = nil,
        fold: (@Sendable ([Double]) -> Double)? = nil
    ) {
        let slots = signature.compactMap(Slot.init)
        self.name = name
        self.domain = domain
        parameters = slots.dropLast()
        result = slots.last ?? .void
        self.recipe = recipe ?? .native(name)
        self.fold = fold
    }

    static let byName: [String: Builtin] = Dictionary(
        (maths + common + geometry + relational + integers + stages).map { ($0.name, $0) }
    ) { first, _ in first }

    /// A division that rounds correctly.
    static let nearestQuotient: Builtin = Builtin(
        "__nearest_quotient", .real, "TT>T", .perComponent(Approximations.nearestQuotient))

    private static var maths: [Builtin] {
        [
            Builtin("asin", .real, "T>T", .perComponent(Approximations.asin)) { asin($0[0]) },
            Builtin("acos", .real, "T>T", .perComponent(Approximations.acos)) { acos($0[0]) },
            Builtin("atan", .real, "T>T", .perComponent(Approximations.atan)) { atan($0[0]) },
            Builtin("atan2", .real, "TT>T", .perComponent(Approximations.atan2)) { atan2($0[0], $0[1]) },
            Builtin("sinh", .real, "T>T", .perComponent(Approximations.sinh)) { sinh($0[0]) },
            Builtin("cosh", .real, "T>T", .perComponent(Approximations.cosh)) { cosh($0[0]) },
            Builtin("tanh", .real, "T>T", .perComponent(Approximations.tanh)) { tanh($0[0]) },
            Builtin("asinh", .real, "T>T", .perComponent(Approximations.asinh)) { asinh($0[0]) },
            Builtin("acosh", .real, "T>T", .perComponent(Approximations.acosh)) { acosh($0[0]) },
            Builtin("atanh", .real, "T>T", .perComponent(Approximations.atanh)) { atanh($0[0]) },
            Builtin("sin", .real, "T>T") { sin($0[0]) },
            Builtin("cos", .real, "T>T") { cos($0[0]) },
            Builtin("tan", .real, "T>T") { tan($0[0]) },
            Builtin("exp", .real, "T>T") { exp($0[0]) },
            Builtin("exp2", .real, "T>T") { exp2($0[0]) },
            Builtin("log", .real, "T>T") { log($0[0]) },
            Builtin("log2", .real, "T>T", .perComponent(Approximations.log2)) { log2($0[0]) },
            Builtin("sqrt", .real, "T>T") { $0[0].squareRoot() },
            Builtin("floor", .real, "T>T") { $0[0].rounded(.down) },
            Builtin("ceil", .real, "T>T") { $0[0].rounded(.up) },
            Builtin("trunc", .real, "T>T") { $0[0].rounded(.towardZero) },
            Builtin("round", .real, "T>T", .formula("trunc(a + sign(a) * 0.49999997)")) { $0[0].rounded() },
            Builtin("rint", .real, "T>T", .native("roundEven")),
            Builtin("fract", .real, "T>T", .special),
            Builtin("rsqrt", .real, "T>T", .native("inversesqrt")),
            Builtin("fabs", .real, "T>T", .native("abs")) { abs($0[0]) },
            Builtin("fmin", .real, "TT>T", .native("min")),
            Builtin("fmax", .real, "TT>T", .native("max")),
            Builtin("sinpi", .real, "T>T", .formula("sin(mod(a, 2.0) * 3.14159265)")),
            Builtin("cospi", .real, "T>T", .formula("cos(mod(a, 2.0) * 3.14159265)")),
            Builtin("tanpi", .real, "T>T", .formula("tan(fract(a) * 3.14159265)")),
            Builtin("exp10", .real, "T>T", .formula("exp2(a * 3.32192809)")),
            Builtin("log10", .real, "T>T", .formula("log2(a) * 0.301029996")),
            Builtin("powr", .real, "TT>T", .native("pow")),
            Builtin("pow", .real, "TT>T", .perComponent(power)) { pow($0[0], $0[1]) },
            Builtin("fmod", .real, "TT>T", .formula("a - b * trunc(a / b)")) { fmod($0[0], $0[1]) },
            Builtin("fma", .real, "TTT>T", .formula("a * b + c")),
            Builtin("divide", .real, "TT>T", .formula("a / b")),
            nearestQuotient,
            Builtin("fdim", .real, "TT>T", .formula("max(a - b, 0.0)")),
            Builtin("ldexp", .real, "TI>T", .perComponent(scaling)),
            Builtin("ilogb", .real, "T>I", .perComponent("return ((floatBitsToInt(a) >> 23) & 255) - 127;")),
            Builtin("copysign", .real, "TT>T", .perComponent("return floatBitsToInt(b) < 0 ? -abs(a) : abs(a);")),
            Builtin("nextafter", .real, "TT>T", .perComponent(nextAfter)),
        ]
    }

    private static var common: [Builtin] {
        ["", "f"].flatMap { prefix in
            [
                Builtin(prefix + "min3", .number, "TTT>T", .formula("min(min(a, b), c)")),
                Builtin(prefix + "max3", .number, "TTT>T", .formula("max(max(a, b), c)")),
                Builtin(prefix + "median3", .number, "TTT>T", .formula("max(min(a, b), min(max(a, b), c))")),
            ]
        } + [
            Builtin("abs", .number, "T>T") { abs($0[0]) },
            Builtin("min", .number, "TT>T") { min($0[0], $0[1]) },
            Builtin("max", .number, "TT>T") { max($0[0], $0[1]) },
            Builtin("clamp", .number, "TTT>T") { min(max($0[0], $0[1]), $0[2]) },
            Builtin("saturate", .real, "T>T", .special) { min(max($0[0], 0), 1) },
            Builtin("sign", .real, "T>T"),
            Builtin("mix", .real, "TTT>T"),
            Builtin("step", .real, "TT>T"),
            Builtin("smoothstep", .real, "TTT>T", .formula(smoothStep)),
        ]
    }

    private static var geometry: [Builtin] {
        [
            Builtin("dot", .real, "TT>S"),
            Builtin("cross", .real, "TT>T"),
            Builtin("length", .real, "T>S"),
            Builtin("length_squared", .real, "T>S", .formula("dot(a, a)")),
            Builtin("distance", .real, "TT>S"),
            Builtin("distance_squared", .real, "TT>S", .formula("dot(a - b, a - b)")),
            Builtin("normalize", .real, "T>T"),
            Builtin("faceforward", .real, "TTT>T"),
            Builtin("reflect", .real, "TT>T"),
            Builtin("refract", .real, "TTS>T"),
            Builtin("transpose", .matrix, "T>M"),
            Builtin("determinant", .matrix, "T>S"),
        ]
    }

    private static var relational: [Builtin] {
        let exponent = "(floatBitsToUint(a) & 0x7F800000u)"
        return [
            Builtin("all", .bool, "T>b", .special),
            Builtin("any", .bool, "T>b", .special),
            Builtin("select", .any, "TTB>T", .perComponent("return c ? b : a;")),
            Builtin("isnan", .real, "T>B"),
            Builtin("isinf", .real, "T>B"),
            Builtin("isfinite", .real, "T>B", .perComponent("return \(exponent) != 0x7F800000u;")),
            Builtin("isnormal", .real, "T>B", .perComponent("return \(exponent) - 1u < 0x7F000000u;")),
            Builtin("isordered", .real, "TT>B", .perComponent("return !isnan(a) && !isnan(b);")),
            Builtin("isunordered", .real, "TT>B", .perComponent("return isnan(a) || isnan(b);")),
            Builtin("signbit", .real, "T>B", .perComponent("return floatBitsToInt(a) < 0;")),
        ]
    }

    private static var integers: [Builtin] {
        [
            Builtin("absdiff", .integer, "TT>T", .formula("max(a, b) - min(a, b)")),
            Builtin("hadd", .integer, "TT>T", .formula("(a & b) + ((a ^ b) >> 1)")),
            Builtin("rhadd", .integer, "TT>T", .formula("(a | b) - ((a ^ b) >> 1)")),
            Builtin("mul24", .integer, "TT>T", .formula("a * b")),
            Builtin("mad24", .integer, "TTT>T", .formula("a * b + c")),
            Builtin("addsat", .integer, "TT>T", .formula("a + clamp(b, $MIN - min(a, $T(0)), $MAX - max(a, $T(0)))")),
            Builtin("subsat", .integer, "TT>T", .perComponent(saturatedDifference)),
            Builtin("mulhi", .integer, "TT>T", .perComponent(highProduct)),
            Builtin("popcount", .integer, "T>T", .perComponent(bitCount(of: "uint(a) & $MASK"))),
            Builtin("ctz", .integer, "T>T", .perComponent(bitCount(of: "~uint(a) & (uint(a) - 1u) & $MASK"))),
            Builtin("clz", .integer, "T>T", .perComponent(smear + bitCount(of: "~s & $MASK"))),
            Builtin("reverse_bits", .integer, "T>T", .perComponent(reversal)),
            Builtin("rotate", .integer, "TT>T", .perComponent(rotation)),
            Builtin(
                "extract_bits", .integer, "Tuu>T",
                .perComponent("return c == 0u ? $T(0) : (a << ((32u - b - c) & 31u)) >> ((32u - c) & 31u);")),
            Builtin("insert_bits", .integer, "TTuu>T", .perComponent(insertion)),
        ]
    }

    private static var stages: [Builtin] {
        [
            Builtin("dfdx", .real, "T>T", .special),
            Builtin("dfdy", .real, "T>T", .special),
            Builtin("fwidth", .real, "T>T", .special),
            Builtin("discard_fragment", .none, ">v", .special),
            Builtin("__barrier", .none, ">v", .special),
            Builtin("__fence", .none, ">v", .special),
            Builtin("__emulates_fma", .none, ">b", .special),
            Builtin("__driver_fma", .real, "TTT>T", .special),
            Builtin("__publish", .integer, "T>v", .special),
            Builtin("__published", .integer, "T>u", .special),
            Builtin("__active_lanes", .none, ">u", .special),
            Builtin("__lane", .none, ">u", .special),
        ]
    }

    // MARK: Longer recipes

    /// GLSL leaves a negative base undefined, and also zero to the power of zero.
    private static let power: String = """
        float p = b == 0.0 ? 1.0 : pow(b == floor(b) ? abs(a) : a, b);
        return a < 0.0 && fract(b * 0.5) == 0.5 ? -p : p;
        """

    /// GLSL leaves reversed and equal edges undefined, and Mesa makes rubbish of a division by a constant zero.
    private static let smoothStep: String = """
        $T t = clamp((c - a) / (b - a + 1e-30), 0.0, 1.0);
        t * t * (3.0 - 2.0 * t)
        """

    /// Works on the exponent's bits, since the power of two itself may be beyond a `float`.
    private static let scaling: String = """
        int bits = floatBitsToInt(a), old = (bits >> 23) & 255, exponent = clamp(old + clamp(b, -255, 255), 0, 255);
        int kept = exponent == 0 || exponent == 255 ? int(0x80000000u) : int(0x807FFFFFu);
        return old == 0 || old == 255 ? a : intBitsToFloat((bits & kept) | (exponent << 23));
        """

    private static let nextAfter: String = """
        if (a == b) return b;
        if (a == 0.0) return b > 0.0 ? 1.17549435e-38 : -1.17549435e-38;
        return intBitsToFloat(floatBitsToInt(a) + ((b > a) == (a > 0.0) ? 1 : -1));
        """

    private static let saturatedDifference: String = """
        if (b > $T(0)) return a < $MIN + b ? $MIN : a - b;
        return a > $MAX + b ? $MAX : a - b;
        """

    private static let highProduct: String = """
        if ($BITS < 32u) return (a * b) >> ($BITS & 31u);
        uint x = uint(a), y = uint(b);
        uint first = (x >> 16) * (y & 0xFFFFu) + (((x & 0xFFFFu) * (y & 0xFFFFu)) >> 16);
        uint second = (x & 0xFFFFu) * (y >> 16) + (first & 0xFFFFu);
        uint high = (x >> 16) * (y >> 16) + (first >> 16) + (second >> 16);
        return $T(high - (a < $T(0) ? y : 0u) - (b < $T(0) ? x : 0u));
        """

    private static let smear: String = """
        uint s = uint(a) & $MASK;
        for (int i = 1; i < 32; i *= 2) s |= s >> i;

        """

    private static let reversal: String = """
        uint x = uint(a);
        x = (x & 0x55555555u) << 1 | (x >> 1) & 0x55555555u;
        x = (x & 0x33333333u) << 2 | (x >> 2) & 0x33333333u;
        x = (x & 0x0F0F0F0Fu) << 4 | (x >> 4) & 0x0F0F0F0Fu;
        x = (x & 0x00FF00FFu) << 8 | (x >> 8) & 0x00FF00FFu;
        return $T((x << 16 | x >> 16) >> (32u - $BITS));
        """

    private static let rotation: String = """
        uint x = uint(a) & $MASK, n = uint(b) & ($BITS - 1u);
        return $T(x << n | x >> (($BITS - n) & ($BITS - 1u)));
        """

    private static let insertion: String = """
        uint m = d >= 32u ? 0xFFFFFFFFu : (1u << d) - 1u;
        return $T(uint(a) & ~(m << c) | (uint(b) & m) << c);
        """

    private static func bitCount(of bits: String) -> String {
        """
        uint x = \(bits);
        x -= (x >> 1) & 0x55555555u;
        x = (x & 0x33333333u) + ((x >> 2) & 0x33333333u);
        return $T((((x + (x >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24);
        """
    }
}
