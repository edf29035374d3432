/// The `precise::` forms of the functions that drivers compute less exactly, as Metal source.
///
/// A driver may fuse or reorder any arithmetic on reals, so each step that has to be exact is done in integers.
/// Subnormal numbers count as zero, as Metal allows.
package enum PreciseMath {
    /// Starts the name of each function here.
    static let prefix: String = "__precise_"
    /// Defining it makes every call take the precise form.
    package static let macro: String = "__SHEEN_PRECISE_MATH__"

    static func hasForm(of name: String) -> Bool { bodies[name] != nil }

    static var sources: [StandardLibrary.Source] {
        let functions: [StandardLibrary.Source] = bodies.map { name, body in
            let names: [String] = Array(["x", "y", "z"].prefix(Builtin.byName[name]?.parameters.count ?? 1))
            func list(_ format: (String) -> String) -> String { names.map(format).joined(separator: ", ") }
            let text = """
                float \(prefix)\(name)(\(list { "float \($0)" })) { \(body) }
                template <int N> vec<float, N> \(prefix)\(name)(\(list { "vec<float, N> \($0)" })) {
                    for (int i = 0; i < N; i++) x[i] = \(prefix)\(name)(\(list { "\($0)[i]" }));
                    return x;
                }
                """
            return ([prefix + name], [], text)
        }
        return functions + [bits, turns, exponential, logarithm]
    }

    private static let nan: String = "as_type<float>(0x7FC00000)"
    private static let infinity: String = "as_type<float>(0x7F800000)"

    private static let bodies: [String: String] = [
        "sin": "return __signed(__sine(__reduce(x), 0), x);",
        "cos": "return __sine(__reduce(x), 1);",
        "tan": "return __signed(__tangent(__reduce(x)), x);",
        "sinpi": "return __signed(__sine(__reduce_pi(x), 0), x);",
        "cospi": "return __sine(__reduce_pi(x), 1);",
        "tanpi": "return __signed(__tangent(__reduce_pi(x)), x);",
        "exp": "return __is_nan(x) ? x : __exp2_product(x, 0x5C551D94AE0BF8L);",
        "exp2": "return __is_nan(x) ? x : __exp2_product(x, 1L << 54);",
        "exp10": "return __is_nan(x) ? x : __exp2_product(x, 0xD49A784BCD1B8BL);",
        "log": "return __logarithm(x, 0.693147181f);",
        "log2": "return __logarithm(x, 1);",
        "log10": "return __logarithm(x, 0.301029996f);",
        "pow": """
        bool is_zero = __exponent(x) == -127, is_odd = fract(abs(y) * 0.5f) == 0.5f;
        float size = isnormal(x) ? __exp2_product(y, __log2_fixed(x)) : is_zero == (y > 0) ? 0 : \(infinity);
        if (__is_nan(x) || __is_nan(y) || (x < 0 && isnormal(x) && y != floor(y))) size = \(nan);
        return y == 0 || x == 1 ? 1 : is_odd ? __signed(size, x) : size;
        """,
        "powr": """
        bool is_undefined = x < 0 || (y == 0 && !isnormal(x)) || (x == 1 && !isfinite(y));
        return is_undefined ? \(nan) : \(prefix)pow(abs(x), y);
        """,
        // The driver's root is within a few steps of the nearest, which the remainder then tells.
        "sqrt": """
        int e = __exponent(x);
        uint m = __mantissa(x) << (e & 1);
        int root = int(sqrt(float(m) * 0x1p23f)), rest = int((m << 23) - uint(root) * uint(root));
        for (int i = 0; i < 4; i++) {
            int change = rest > root ? 1 : rest <= -root ? -1 : 0;
            rest -= change * (2 * root + change);
            root += change;
        }
        return isnormal(x) && x > 0 ? ldexp(float(root), (e >> 1) - 23) : sqrt(x);
        """,
        // A midpoint's square times the mantissa is near 2⁷³, so its low 64 bits tell on which side it lies.
        "rsqrt": """
        int e = __exponent(x);
        uint m = __mantissa(x) << (e & 1), root = uint(rsqrt(float(m) * 0x1p-71f));
        for (int i = 0; i < 3; i++) {
            ulong above = 2 * root + 1, below = 2 * root - 1;
            root += long(above * above * m) < 0 ? 1 : long(below * below * m) > 0 ? -1 : 0;
        }
        return isnormal(x) && x > 0 ? ldexp(float(root), -(e >> 1) - 24) : rsqrt(x);
        """,
        "divide": "return __nearest_quotient(x, y);",
        "fmod": """
        if (!isfinite(x) || __is_nan(y) || __exponent(y) == -127) return \(nan);
        if (abs(x) < abs(y)) return x;
        uint b = __mantissa(y), rest = __mantissa(x) % b;
        int left = __exponent(x) - __exponent(y);
        for (int i = 0; i < 32 && left > 0; i++, left -= 8) rest = (rest << min(left, 8)) % b;
        return __signed(ldexp(float(rest), __exponent(y) - 23), x);
        """,
        // Both terms are moved up to bit 59 or 60. Any bit that the smaller then loses sticks to its last.
        "fma": """
        if (isfinite(x) && isfinite(y) && !isfinite(z)) return z;
        if (!isnormal(x) || !isnormal(y) || !isnormal(z)) return x * y + z;
        long product = long(__mantissa(x)) * __mantissa(y) << 13, addend = long(__mantissa(z)) << 37;
        int e = __exponent(x) + __exponent(y) - 59, f = __exponent(z) - 60, gap = min(abs(e - f), 63);
        if (signbit(x) != signbit(y)) product = -product;
        if (signbit(z)) addend = -addend;
        long larger = e > f ? product : addend, smaller = e > f ? addend : product, kept = smaller >> gap;
        float sum = float(larger + (kept | long(kept << gap != smaller)));
        return ldexp(sum, max(e, f));
        """,
    ]

    private static var bits: StandardLibrary.Source {
        (
            ["__mantissa", "__exponent", "__is_nan", "__signed"], [],
            """
            uint __mantissa(float x) { return (as_type<uint>(x) & 0x7FFFFF) | 0x800000; }
            int __exponent(float x) { return (as_type<int>(x) >> 23 & 255) - 127; }
            bool __is_nan(float x) { return (as_type<int>(x) & 0x7FFFFFFF) > 0x7F800000; }
            float __signed(float x, float by) { return as_type<float>(as_type<uint>(x) ^ (as_type<uint>(by) & 0x80000000u)); }
            """
        )
    }

    /// An angle's size is reduced to radians within an eighth of a turn, and a count of quarter turns. Payne and
    /// Hanek's method multiplies the mantissa by only those bits of 1/2π that matter to a fraction of a turn.
    private static var turns: StandardLibrary.Source {
        (
            ["__reduce", "__reduce_pi", "__sine", "__tangent"], [],
            """
            float2 __quarters(ulong turns, float x) {
                ulong count = (turns + (1UL << 61)) >> 62;
                float angle = float(mulhi(long(turns - (count << 62)), 0x6487ED5110B4611AL)) * 0x1p-60f;
                return float2(isfinite(x) ? angle : \(nan), uint(count));
            }
            float2 __reduce(float x) {
                const uint digits[8] = { 0, 0x28BE60DB, 0x9391054A, 0x7F09D5F4, 0x7D4D3770, 0x36D8A566, 0x4F10E410, 0x7F9458EA };
                uint start = max(__exponent(x), -1) + 9, first = start >> 5, shift = start & 31, m = __mantissa(x);
                uint3 high(digits[first], digits[first + 1], digits[first + 2]);
                uint3 window = high << shift | uint3(high.yz, digits[first + 3]) >> 1 >> (31 - shift);
                ulong turns = (ulong(m * window.x) << 32) + ulong(m) * window.y + mulhi(m, window.z);
                return abs(x) < 0.785f ? float2(abs(x), 0) : __quarters(turns, x);
            }
            float2 __reduce_pi(float x) {
                int shift = __exponent(x) + 40;
                ulong turns = shift > 63 ? 0 : ulong(__mantissa(x)) << shift;
                return abs(x) < 0.25f ? float2(abs(x) * 3.14159265f, 0) : __quarters(turns, x);
            }
            float __sine(float2 reduced, int more_quarters) {
                float x = reduced.x, z = x * x;
                int count = int(reduced.y) + more_quarters;
                float odd = x + x * z * (-1 / 6.0f + z * (1 / 120.0f + z * (-1 / 5040.0f + z * (1 / 362880.0f))));
                float even = 1 + z * (-0.5f + z * (1 / 24.0f + z * (-1 / 720.0f + z * (1 / 40320.0f - z * (1 / 3628800.0f)))));
                float size = count & 1 ? even : odd;
                return count & 2 ? -size : size;
            }
            float __tangent(float2 reduced) {
                float sine = __sine(reduced, 0), cosine = __sine(reduced, 1);
                return cosine == 0 ? __signed(\(infinity), sine) : sine / cosine;
            }
            """
        )
    }

    /// Two to the power of `y` times a number with 54 bits after its point. The product keeps 32.
    private static var exponential: StandardLibrary.Source {
        (
            ["__exp2_product"], [],
            """
            float __exp2_product(float y, long factor) {
                int zeros = int(clz(abs(factor))), shift = 13 + zeros - __exponent(y);
                long power = shift > 63 ? 0 : long(ulong(abs(factor)) << zeros >> 32) * __mantissa(y) >> max(shift, 13);
                if ((factor < 0) != signbit(y)) power = -power;
                float r = float(int(power)) * 0x1p-32f;
                float tail = 0.00961812911f + r * (0.00133335581f + r * (0.000154035304f + r * 1.52527338e-05f));
                float size = 1 + r * (0.693147181f + r * (0.240226507f + r * (0.0555041087f + r * tail)));
                return ldexp(size, int((power + (1L << 31)) >> 32));
            }
            """
        )
    }

    /// The binary logarithm, with 54 bits after its point, and within 2⁻³⁰ of its size. The polynomial is Chebyshev's
    /// for log₂(1 + f) / f, where 1 + f lies between √½ and √2.
    private static var logarithm: StandardLibrary.Source {
        (
            ["__log2_fixed", "__logarithm"], [],
            """
            long __log2_fixed(float x) {
                const int terms[12] = {
                    -90554243, 164768764, -168820701, 171061037, -192254796, 221267751, -258237913, 309819029,
                    -387269519, 516360630, -774541007, 1549082005
                };
                int is_high = __mantissa(x) > 0xB504F3, f = int(__mantissa(x) << (1 - is_high)) - (1 << 24), sum = 0;
                for (int i = 0; i < 12; i++) sum = terms[i] + mulhi(sum, f << 8);
                return (long(__exponent(x) + is_high) << 54) + long(f) * sum;
            }
            float __logarithm(float x, float scale) {
                if (__exponent(x) == -127) return -\(infinity);
                return signbit(x) ? \(nan) : isfinite(x) ? float(__log2_fixed(x)) * (scale * 0x1p-54f) : x;
            }
            """
        )
    }
}
