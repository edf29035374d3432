/// GLSL for the functions that drivers compute far less exactly than Metal allows, for one component `a`.
///
/// Each polynomial is a minimax fit, in relative error, of an odd function on the interval named. None has a branch,
/// since a processor that runs pixels side by side would take both ways anyway.
enum Approximations {
    static let asin: String = """
        \(reducedArcsine)
        float r = isFar ? \(halfPi) - 2.0 * s : s;
        return \(signed("r"));
        """

    static let acos: String = """
        \(reducedArcsine)
        float r = isFar ? 2.0 * s : \(halfPi) - s;
        return a < 0.0 ? \(pi) - r : r;
        """

    static let atan: String = """
        float x = abs(a);
        float t = x > 1.0 ? 1.0 / x : x;
        \(arctangent)
        r = x > 1.0 ? \(halfPi) - r : r;
        return \(signed("r"));
        """

    /// A GPU divides by a reciprocal, which is zero beyond 2¹²⁶. So large arguments are scaled down.
    static let atan2: String = """
        float x = abs(b), y = abs(a);
        float scale = max(x, y) > 1e37 ? 0.0625 : 1.0;
        float t = ((y > x ? x : y) * scale) / ((y > x ? y : x) * scale);
        t = x == y ? sign(x) : t;
        \(arctangent)
        r = y > x ? \(halfPi) - r : r;
        r = floatBitsToInt(b) < 0 ? \(pi) - r : r;
        r = isnan(x + y) ? x + y : r;
        return \(signed("r"));
        """

    /// The polynomial holds on 0...2.
    static let sinh: String = """
        \(halfExponential)
        float z = x * x;
        float near = \(oddPolynomial("x", [0.16666667, 0.00833332012, 0.000198428606, 2.74748565e-06, 2.69665217e-08]));
        float r = x < 2.0 ? near : e - 0.25 / e;
        return \(signed("r"));
        """

    static let cosh: String = """
        \(halfExponential)
        return e + 0.25 / e;
        """

    /// The polynomial holds on 0...0.625.
    static let tanh: String = """
        float x = abs(a), z = x * x;
        float near = \(oddPolynomial("x", [-0.333323412, 0.13308175, -0.0519479028, 0.015195371]));
        float far = 1.0 - 2.0 / (exp2(min(x, 10.0) * 2.88539008) + 1.0);
        float r = x >= 0.625 ? far : near;
        return \(signed("r"));
        """

    static let asinh: String = """
        float x = abs(a);
        float t = x > 4096.0 ? x - 1.0 : x + x * x / (1.0 + sqrt(x * x + 1.0));
        \(logarithmOfOnePlus)
        r = x > 4096.0 ? r + \(ln2) : x < 1e-4 ? x : r;
        return \(signed("r"));
        """

    static let acosh: String = """
        float x = a - 1.0;
        float t = x > 4096.0 ? x : x + sqrt(x * (a + 1.0));
        \(logarithmOfOnePlus)
        return a < 1.0 ? \(notANumber) : x > 4096.0 ? r + \(ln2) : r;
        """

    static let atanh: String = """
        float x = abs(a);
        float t = 2.0 * x / (1.0 - x);
        \(logarithmOfOnePlus)
        r = x > 1.0 ? \(notANumber) : 0.5 * r;
        return \(signed("r"));
        """

    /// The exponent, and 2 atanh((m - 1) / (m + 1)) / ln 2 by its series for a mantissa `m` between √½ and √2.
    static let log2: String = """
        int bits = floatBitsToInt(a), exponent = (bits - 0x3F3504F3) >> 23;
        float m = intBitsToFloat(bits - (exponent << 23)), s = (m - 1.0) / (m + 1.0), z = s * s;
        float r = s * (2.88539008 + z * (0.961796694 + z * (0.577078016 + z * (0.412198583 + z * 0.320598898))));
        r = uint(bits) >= 0x7F800000u ? (bits < 0 ? \(notANumber) : a) : r + float(exponent);
        return (bits & 0x7F800000) == 0 ? uintBitsToFloat(0xFF800000u) : r;
        """

    /// The driver's quotient of the mantissas is within a few steps of the nearest, which the remainder then tells.
    static let nearestQuotient: String = """
        uint x = floatBitsToUint(a), y = floatBitsToUint(b), e = (x >> 23) & 255u, f = (y >> 23) & 255u;
        uint m = (x & 0x7FFFFFu) | 0x800000u, n = (y & 0x7FFFFFu) | 0x800000u, isLess = uint(m < n);
        m <<= isLess;
        int quotient = int(float(m) / float(n) * 8388608.0), rest = int((m << 23) - uint(quotient) * n);
        for (int i = 0; i < 4; i++) {
            int change = 2 * rest > int(n) ? 1 : 2 * rest < -int(n) ? -1 : 0;
            rest -= change * int(n);
            quotient += change;
        }
        int exponent = int(e - f - isLess) + 127;
        int size = exponent <= 0 ? 0 : exponent >= 255 ? 0x7F800000 : ((exponent - 1) << 23) + quotient;
        float special = a / (f - 1u < 254u ? sign(b) : b);
        return e - 1u < 254u && f - 1u < 254u ? uintBitsToFloat(uint(size) | ((x ^ y) & 0x80000000u)) : special;
        """

    private static let pi: String = "3.14159265"
    private static let halfPi: String = "1.57079633"
    private static let ln2: String = "0.693147181"
    private static let notANumber: String = "uintBitsToFloat(0x7FC00000u)"

    /// Gives `s`: the arcsine of |a| up to a half, and beyond that half its arccosine.
    private static let reducedArcsine: String = """
        bool isFar = abs(a) > 0.5;
        float z = isFar ? 0.5 - 0.5 * abs(a) : a * a;
        float x = isFar ? sqrt(z) : abs(a);
        float s = \(oddPolynomial("x", [0.1666558, 0.0754053123, 0.0400349814, 0.0499531228]));
        """

    /// Gives `r`, the arctangent of `t` in 0...1.
    private static let arctangent: String = """
        float z = t * t;
        float r = \(oddPolynomial("t", [-0.333323916, 0.19974214, -0.14041327, 0.0996847099, -0.0602030991, 0.0247340408, -0.00482252782]));
        """

    /// Gives `x`, which is |a|, and `e`, half its exponential. Taking the multiple of ln 2 off in two parts, of which
    /// the first is exact, keeps the digits that a product with log2(e) would lose.
    private static let halfExponential: String = """
        float x = abs(a) > 90.0 ? 90.0 : abs(a);
        float n = floor(x * 1.44269504 + 0.5);
        float rest = (x - n * 0.693359375) + n * 2.12194440e-4;
        float e = intBitsToFloat(floatBitsToInt(exp2(rest * 1.44269504)) + ((int(n) - 3) << 23)) * 4.0;
        e = isnan(a) ? a : e;
        """

    /// Gives `r`, the logarithm of 1 + `t`. Up to 1, where the sum would lose digits, that is 2 atanh(t / (2 + t)).
    private static let logarithmOfOnePlus: String = """
        float s = t / (2.0 + t), z = s * s;
        float near = \(oddPolynomial("s", [0.333332081, 0.200107636, 0.140009026, 0.140059937]));
        float r = t > 1.0 ? log(1.0 + t) : 2.0 * near;
        """

    /// x + c₀x³ + c₁x⁵ and so on, where `z` holds x².
    private static func oddPolynomial(_ x: String, _ coefficients: [Double]) -> String {
        let terms: String = coefficients.map { "(\($0)" }.joined(separator: " + z * ")
        return "\(x) + \(x) * z * \(terms)" + String(repeating: ")", count: coefficients.count)
    }

    /// `magnitude` with the sign of `a`.
    private static func signed(_ magnitude: String) -> String {
        "uintBitsToFloat(floatBitsToUint(\(magnitude)) | (floatBitsToUint(a) & 0x80000000u))"
    }
}
