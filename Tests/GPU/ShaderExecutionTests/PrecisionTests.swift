import Foundation
import Metal
import Testing

/// Compares functions with the C library's doubles, within the specification's bounds for precise maths.
struct PrecisionTests {
    struct Case: Sendable, CustomTestStringConvertible {
        let testDescription: String
        let ulps: Double
        let exact: @Sendable (Double, Double) -> Double

        init(_ call: String, within ulps: Double, _ exact: @escaping @Sendable (Double, Double) -> Double) {
            testDescription = call
            self.ulps = ulps
            self.exact = exact
        }
    }

    static let cases: [Case] = [
        Case("asin(x)", within: 4) { x, _ in asin(x) }, Case("acos(x)", within: 4) { x, _ in acos(x) },
        Case("atan(x)", within: 5) { x, _ in atan(x) }, Case("atan2(x, y)", within: 6) { atan2($0, $1) },
        Case("sinh(x)", within: 4) { x, _ in sinh(x) }, Case("cosh(x)", within: 4) { x, _ in cosh(x) },
        Case("tanh(x)", within: 5) { x, _ in tanh(x) }, Case("asinh(x)", within: 4) { x, _ in asinh(x) },
        Case("acosh(x)", within: 4) { x, _ in acosh(x) }, Case("atanh(x)", within: 5) { x, _ in atanh(x) },
        Case("ldexp(x, int(clamp(y, -400, 400)))", within: 0) { x, y in
            x * exp2(min(max(y, -400), 400).rounded(.towardZero))
        },
    ]

    /// Every size of number, both signs, and densely where the functions change their method.
    private static let inputs: [Float] = {
        let everySize = stride(from: 0x0080_0000 as UInt32, to: 0x7E00_0000, by: 1_000_003).map(Float.init(bitPattern:))
        let small: [Float] = (0..<3000).map { Float($0) / 1201 }
        let large: [Float] = (0..<1500).map { Float($0) / 7.3 }
        let gaps: [Float] = (0..<24).map { Float(sign: .plus, exponent: -$0, significand: 1) }
        let parts: [[Float]] = [everySize, small, large, gaps.map { 1 - $0 }, gaps.map { 1 + $0 }, [1, .infinity]]
        return parts.joined().flatMap { [$0, -$0] }
    }()

    @Test(arguments: cases) func staysWithinItsBound(_ function: Case) throws {
        let gpu = try GPU()
        let pairs = Self.inputs.indices.map {
            SIMD2(Self.inputs[$0], Self.inputs[($0 * 7919 + $0 / 2) % Self.inputs.count])
        }
        let results = try gpu.buffer(Self.inputs)
        let source = """
            kernel void k(const device float2 *pairs, device float *out, uint i [[thread_position_in_grid]]) {
                float x = pairs[i].x, y = pairs[i].y;
                out[i] = precise::\(function.testDescription);
            }
            """
        try gpu.dispatch(gpu.library(source).makeFunction(name: "k"), threads: pairs.count, groupSize: 64) {
            $0.setBuffer(try gpu.buffer(pairs), offset: 0, index: 0)
            $0.setBuffer(results, offset: 0, index: 1)
        }
        let errors = zip(pairs, results.values(Float.self)).map { pair, found in
            (ulps: Self.ulps(from: found, to: function.exact(Double(pair.x), Double(pair.y))), pair: pair, found: found)
        }
        let worst = try #require(errors.max { $0.ulps < $1.ulps })
        #expect(worst.ulps <= function.ulps, "\(worst.pair) gave \(worst.found)")
    }

    /// Metal may flush a subnormal result to zero.
    private static func ulps(from found: Float, to exact: Double) -> Double {
        let nearest = Float(exact)
        if found == nearest || (found.isNaN && exact.isNaN)
            || (!nearest.isNormal && nearest.isFinite && !found.isNormal && found.isFinite)
        {
            return 0
        }
        return found.isFinite && nearest.isFinite ? abs(Double(found) - exact) / Double(nearest.ulp) : .infinity
    }
}
