import Metal
import Testing

/// Statements for a kernel, which state what they expect: `CHECK(expression, components...)`.
///
/// The expected components are plain numbers, which Swift reads from the text: the compiler never sees them.
/// `V(x)` is `x`, but known only at run time. Each probe also runs with `V(x)` as a constant, to test folding.
struct Probe: Sendable, CustomTestStringConvertible {
    private static let support: String = """
        template <typename T> void put(device float *out, T value) { out[0] += 1; out[int(out[0])] = float(value); }
        template <typename T, int N> void put(device float *out, vec<T, N> value) {
            for (int i = 0; i < N; i++) put(out, value[i]);
        }
        #define CHECK(value, ...) put(results, value)

        """

    let testDescription: String
    private let declarations: String
    private let parameters: String
    private let body: String

    init(_ name: String, declaring declarations: String = "", taking parameters: String = "", _ body: String) {
        testDescription = name
        self.declarations = declarations
        self.parameters = parameters
        self.body = body
    }

    /// Each check stands on a line of its own.
    private var expectations: [(line: Substring, value: Float)] {
        body.split(separator: "\n").filter { $0.contains("CHECK(") }.flatMap { line in
            let operands = line.split(separator: ");").last?.split(separator: ", ") ?? []
            return operands.reversed().map { Float($0) }.prefix { $0 != nil }.reversed().map { (line, $0 ?? 0) }
        }
    }

    func run(bind: (GPU, any MTLComputeCommandEncoder) throws -> Void = { _, _ in }) throws {
        let (gpu, expected) = (try GPU(), expectations)
        try #require(!expected.isEmpty)
        for opaque in body.contains("V(") ? ["decltype(x)((x) + decltype(x)(nought))", "(x)"] : ["(x)"] {
            let source = """
                #define V(x) \(opaque)
                \(Self.support)\(declarations)
                kernel void probe(device float *results [[buffer(0)]], constant int &nought [[buffer(9)]]
                    \(parameters.isEmpty ? "" : ", " + parameters)) {
                \(body)
                }
                """
            let results = try gpu.buffer([Float](repeating: 0, count: expected.count + 1))
            try gpu.dispatch(gpu.library(source).makeFunction(name: "probe")) { encoder in
                encoder.setBuffer(results, offset: 0, index: 0)
                encoder.setBuffer(try gpu.buffer([Int32(0)]), offset: 0, index: 9)
                try bind(gpu, encoder)
            }
            let found = results.values(Float.self)
            #expect(Int(found[0]) == expected.count)
            for ((line, wanted), actual) in zip(expected, found.dropFirst()) {
                let tolerance: Float = wanted == wanted.rounded() ? 1e-4 : max(abs(wanted), 1) * 2e-3
                #expect(
                    abs(actual - wanted) <= tolerance, "\(line) gave \(actual) for \(wanted), with V(x) = \(opaque)")
            }
        }
    }
}
