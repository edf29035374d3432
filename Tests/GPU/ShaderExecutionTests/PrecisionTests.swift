import Foundation
import Metal
import Testing

/// Compares functions with the C library's doubles, within the specification's bounds for precise and for fast maths.
struct PrecisionTests {
    typealias Exact = @Sendable (_ x: Double, _ y: Double, _ z: Double) -> Double

    struct Case: Sendable, CustomTestStringConvertible {
        let testDescription: String
        /// The error that is allowed at `x`, in ulps of the result and absolutely. `nil` where the result is undefined.
        let bound: @Sendable (_ x: Double, _ y: Double) -> (ulps: Double, absolute: Double)?
        let exact: Exact

        init(_ call: String, bound: @escaping @Sendable (Double, Double) -> (Double, Double)?, _ exact: @escaping Exact)
        {
            testDescription = call
            self.bound = bound
            self.exact = exact
        }

        /// A bound of 0 means correctly rounded.
        init(_ call: String, _ ulps: Double, _ exact: @escaping Exact) {
            self.init(call, bound: { _, _ in (ulps, 0) }, exact)
        }

        init(_ name: String, _ ulps: Double, of exact: @escaping @Sendable (Double) -> Double) {
            self.init(name + "(x)", ulps) { x, _, _ in exact(x) }
        }
    }

    /// The sine of `x` half turns, reduced exactly.
    private static func sinpi(_ x: Double) -> Double {
        let rest = x.remainder(dividingBy: 2)
        return sin((abs(rest) > 0.5 ? copysign(1, rest) - rest : rest) * .pi)
    }

    private static func cospi(_ x: Double) -> Double { sinpi(x.remainder(dividingBy: 2) + 0.5) }

    private static func powr(_ x: Double, _ y: Double) -> Double { x < 0 ? .nan : exp(y * log(abs(x))) }

    /// The same in both tables.
    static let common: [Case] = [
        Case("asin", 4) { asin($0) }, Case("acos", 4) { acos($0) }, Case("atan", 5) { atan($0) },
        Case("atan2(x, y)", 6) { x, y, _ in atan2(x, y) }, Case("sinh", 4) { sinh($0) }, Case("cosh", 4) { cosh($0) },
        Case("tanh", 5) { tanh($0) }, Case("asinh", 4) { asinh($0) }, Case("acosh", 4) { acosh($0) },
        Case("atanh", 5) { atanh($0) }, Case("floor", 0) { floor($0) }, Case("ceil", 0) { ceil($0) },
        Case("trunc", 0) { trunc($0) }, Case("round", 0) { round($0) }, Case("rint", 0) { rint($0) },
        Case("fabs", 0) { abs($0) }, Case("fmin(x, y)", 0) { x, y, _ in min(x, y) },
        Case("fmax(x, y)", 0) { x, y, _ in max(x, y) }, Case("copysign(x, y)", 0) { x, y, _ in copysign(x, y) },
        Case("fdim(x, y)", 0) { x, y, _ in x > y ? x - y : 0 },
        Case("fma(x, y, z)", 0) { Double(Float($2).addingProduct(Float($0), Float($1))) },
        Case("fract(x)", bound: { x, _ in x.isFinite ? (0, 0) : nil }) { x, _, _ in min(x - floor(x), 1 - 0x1p-24) },
        Case("modf(x, y)", bound: { x, _ in x.isFinite ? (0, 0) : nil }) { x, _, _ in x - trunc(x) },
        Case("frexp(x, n)", bound: { x, _ in x.isFinite ? (0, 0) : nil }) { x, _, _ in copysign(x.significand / 2, x) },
        Case("ilogb(x)", bound: { x, _ in x.isNormal ? (0, 0) : nil }) { x, _, _ in Double(x.exponent) },
        Case("ldexp(x, int(clamp(y, -400, 400)))", 0) { x, y, _ in x * exp2(trunc(min(max(y, -400), 400))) },
    ]

    static let precise: [Case] = [
        Case("sin", 4) { sin($0) }, Case("cos", 4) { cos($0) }, Case("tan", 6) { tan($0) },
        Case("sincos(x, y)", 4) { x, _, _ in sin(x) }, Case("sinpi", 4) { sinpi($0) }, Case("cospi", 4) { cospi($0) },
        Case("tanpi", 6) { cospi($0) == 0 ? sinpi($0) * .infinity : sinpi($0) / cospi($0) },
        Case("exp", 4) { exp($0) }, Case("exp2", 4) { exp2($0) }, Case("exp10", 4) { pow(10, $0) },
        Case("log", 4) { log($0) }, Case("log2", 4) { log2($0) }, Case("log10", 4) { log10($0) },
        Case("pow(x, y)", 16) { x, y, _ in pow(x, y) }, Case("powr(x, y)", 16) { x, y, _ in powr(x, y) },
        Case("sqrt", 0) { sqrt($0) }, Case("rsqrt", 0) { 1 / sqrt($0) }, Case("divide(x, y)", 0) { x, y, _ in x / y },
        Case("fmod(x, y)", 0) { x, y, _ in fmod(x, y) }, Case("sin(float3(0, 1, x)).z", 4) { x, _, _ in sin(x) },
    ]

    /// Where the specification gives a formula in place of a bound, the bound is what its parts allow.
    static let fast: [Case] = [
        Case("sin(x)", bound: { x, _ in abs(x) <= .pi ? (0, 0x1p-13) : nil }) { x, _, _ in sin(x) },
        Case("cos(x)", bound: { x, _ in abs(x) <= .pi ? (0, 0x1p-13) : nil }) { x, _, _ in cos(x) },
        Case("tan(x)", bound: { x, _ in abs(x) <= 1.5 ? (3, 0x1p-12 / cos(x) / cos(x)) : nil }) { x, _, _ in tan(x) },
        Case("sinpi(x)", bound: { x, _ in abs(x) <= 1 ? (0, 0x1p-13) : nil }) { x, _, _ in sinpi(x) },
        Case("cospi(x)", bound: { x, _ in abs(x) <= 1 ? (0, 0x1p-13) : nil }) { x, _, _ in cospi(x) },
        Case("tanpi(x)", bound: { x, _ in abs(x) <= 0.4 ? (3, 0x1p-8) : nil }) { x, _, _ in tan(x * .pi) },
        Case("exp(x)", bound: { x, _ in (3 + floor(abs(2 * x)), 0) }) { x, _, _ in exp(x) },
        Case("exp2(x)", bound: { x, _ in (3 + floor(abs(2 * x)), 0) }) { x, _, _ in exp2(x) },
        Case("exp10(x)", bound: { x, _ in (4 + abs(10 * x), 0) }) { x, _, _ in pow(10, x) },
        Case("log(x)", bound: { x, _ in logarithmBound(x, 3, 0x1p-21) }) { x, _, _ in log(x) },
        Case("log2(x)", bound: { x, _ in logarithmBound(x, 2, 0x1p-22) }) { x, _, _ in log2(x) },
        Case("log10(x)", bound: { x, _ in logarithmBound(x, 5, 0x1p-22) }) { x, _, _ in log10(x) },
        Case("pow(x, y)", bound: powerBound) { x, y, _ in pow(x, y) },
        Case("powr(x, y)", bound: powerBound) { x, y, _ in pow(x, y) },
        Case("sqrt", 4) { sqrt($0) }, Case("rsqrt", 2) { 1 / sqrt($0) },
        Case("divide(x, y)", bound: { _, y in y != 0 && abs(y) <= 0x1p126 ? (2.5, 0) : nil }) { x, y, _ in x / y },
    ]

    private static func logarithmBound(_ x: Double, _ ulps: Double, _ nearOne: Double) -> (Double, Double)? {
        x <= 0 ? nil : (0.5...2).contains(x) ? (0, nearOne) : (ulps, 0)
    }

    @Sendable private static func powerBound(_ x: Double, _ y: Double) -> (Double, Double)? {
        x > 0 && x.isFinite && abs(y) < 1e4 ? (3 + 6 * abs(y * log2(x)) + 3 * abs(y), 0) : nil
    }

    /// Every size of number, both signs, and densely where the functions change their method.
    private static let numbers: [Float] = {
        let everySize = stride(from: 0x0080_0000 as UInt32, to: 0x7F80_0000, by: 2_000_003).map(Float.init(bitPattern:))
        let small: [Float] = (0..<1200).map { Float($0) / 373 }
        let large: [Float] =
            (0..<700).flatMap { [Float($0) / 4.3, Float($0) * .pi / 2] } + (0..<40).map { Float($0) / 4 }
        let gaps: [Float] = (0..<24).map { Float(sign: .plus, exponent: -$0, significand: 1) }
        // The second lies nearest of all floats to a multiple of π/2.
        let edges: [Float] = [.greatestFiniteMagnitude, 16_367_173 * 0x1p72, 0x1p23 + 1, .infinity]
        return [everySize, small, large, gaps.map { 1 - $0 }, gaps.map { 1 + $0 }, edges].joined().flatMap {
            [$0, -$0]
        }
    }()

    /// Unrelated numbers; powers that stay in range; sums that cancel; and each pair of special values.
    private static let inputs: [SIMD4<Float>] = {
        let mixed = numbers.enumerated().map { index, x -> SIMD4<Float> in
            let y = numbers[(index * 7919 + index / 2) % numbers.count]
            let power = Float(index % 253 - 126) / log2(abs(x))
            if index % 3 == 0, power.isNormal { return [x, power, x, 0] }
            return [x, y, index % 3 == 1 && (x * y).isNormal ? -x * y : numbers[index * 31 % numbers.count], 0]
        }
        let special: [Float] = [0, -0.0, 1, -1, 0.5, -0.5, 3, -3, 4, .infinity, -.infinity]
        return mixed + special.flatMap { x in special.map { [x, $0, 1, 0] } }
    }()

    @Test(arguments: common + precise) func preciseFormsStayWithinTheirBounds(_ function: Case) throws {
        try check(function, call: "precise::" + function.testDescription)
    }

    @Test(arguments: fast + common.filter { $0.testDescription.hasPrefix("fma(") })
    func fastFormsStayWithinTheirBounds(_ function: Case) throws {
        try check(function, call: function.testDescription)
    }

    @Test func withoutFastMathEveryCallIsPrecise() throws {
        let options = MTLCompileOptions()
        options.fastMathEnabled = false
        try check(Case("sincos(x, y)", 4) { x, _, _ in sin(x) }, call: "sincos(x, y)", options: options)
    }

    @Test(arguments: [
        Case("x / y", 0) { x, y, _ in x / y }, Case("(float2(z, x) / y).y", 0) { x, y, _ in x / y },
        Case("(x + y) - x", 0) { x, y, _ in Double((Float(x) + Float(y)) - Float(x)) },
        Case("(y += x, y -= x)", 0) { x, y, _ in Double((Float(x) + Float(y)) - Float(x)) },
    ])
    func withoutFastMathEveryOperatorRoundsByItself(_ function: Case) throws {
        let options = MTLCompileOptions()
        options.fastMathEnabled = false
        try check(function, call: function.testDescription, options: options)
    }

    private func check(_ function: Case, call: String, options: MTLCompileOptions? = nil) throws {
        let gpu = try GPU()
        let results = try gpu.buffer([Float](repeating: 0, count: Self.inputs.count))
        let source = """
            kernel void k(const device float4 *inputs, device float *out, uint i [[thread_position_in_grid]]) {
                float x = inputs[i].x, y = inputs[i].y, z = inputs[i].z;
                int n;
                out[i] = \(call);
            }
            """
        let kernel = try gpu.device.makeLibrary(source: GPU.header + source, options: options).makeFunction(name: "k")
        try gpu.dispatch(kernel, threads: Self.inputs.count, groupSize: 64) {
            $0.setBuffers([try gpu.buffer(Self.inputs), results], offsets: [0, 0], range: 0..<2)
        }
        let misses = zip(Self.inputs, results.values(Float.self)).compactMap { input, found -> String? in
            let (x, y, z) = (Double(input.x), Double(input.y), Double(input.z))
            guard let bound = function.bound(x, y) else { return nil }
            let exact = function.exact(x, y, z)
            return Self.isNear(found, exact, bound)
                ? nil : "(\(input.x), \(input.y), \(input.z)) gave \(found) for \(exact)"
        }
        let count = misses.count
        #expect(count == 0, "\(call): \(misses.prefix(3)) … \(misses.suffix(2))")
    }

    /// Metal may flush a subnormal result to zero. Infinity counts as the number after the greatest.
    private static func isNear(_ found: Float, _ exact: Double, _ bound: (ulps: Double, absolute: Double)) -> Bool {
        let nearest = Float(exact)
        if found.isNaN || exact.isNaN { return found.isNaN && exact.isNaN }
        let spacing = Double(min(abs(nearest), .greatestFiniteMagnitude).ulp)
        let tolerance = bound.ulps * spacing + bound.absolute
        if found == nearest || (found == 0 && abs(exact) - min(tolerance, 0x1p-126) < 0x1p-126) { return true }
        func finite(_ value: Double) -> Double { min(max(value, -0x1p128), 0x1p128) }
        return abs(finite(Double(found)) - finite(exact))
            <= min(tolerance, abs(finite(exact)) / 100 + bound.absolute + spacing)
    }
}
