import Metal
import MetalCompiler
import Testing

struct LibraryTests {
    private let bench: Bench

    init() throws { bench = try Bench() }

    @Test func errorsAreLocatedAndSlipsGetASuggestion() {
        let broken = failure {
            _ = try bench.device.makeLibrary(source: "fragment float4 f() { return nope; }", options: nil)
        }
        #expect(broken.hasPrefix("program_source:1:30: error:"))
        #expect(failure { _ = try bench.function("covre", in: "") }.hasSuffix("did you mean 'cover'?"))
    }

    @Test func aMissingFileHasMetalsErrorCode() {
        let error = #expect(throws: MTLLibraryError.self) { try bench.device.makeLibrary(filepath: "/none/a.metal") }
        #expect(error?.code == .fileNotFound)
    }

    @Test func macrosAndFunctionConstantsReachTheShader() async throws {
        let options = MTLCompileOptions()
        options.preprocessorMacros = ["BASE": NSNumber(value: 3)]
        let source = """
            constant float2 gain [[function_constant(0)]];
            constant bool isOn [[function_constant(5)]];
            fragment float4 f() { return float4(BASE, gain, isOn); }
            """
        let library = try await bench.device.makeLibrary(source: source, options: options)
        #expect(library.makeFunction(name: "f")?.functionType == .fragment)
        let values = MTLFunctionConstantValues()
        values.setConstantValue([0.5, 2] as [Float], type: .float2, withName: "gain")
        values.setConstantValue([true], type: .bool, index: 5)
        let function = try library.makeFunction(name: "f", constantValues: values)
        #expect(try draw(vertex: bench.function("cover", in: ""), fragment: function) { _ in } == SIMD4(3, 0.5, 2, 1))
    }

    @Test func aStitchableFunctionIsAFragmentFunction() throws {
        let source = """
            struct Out { float4 position [[position]]; float2 \(Stitching.positionKey); };
            vertex Out v(uint id [[vertex_id]]) { return Out { float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1), float2(4, 6) }; }
            [[stitchable]] half4 fill(float2 position, float gain) { return half4(position.x, position.y, gain, 1); }
            """
        let color = try draw(vertex: bench.function("v", in: source), fragment: bench.function("fill", in: source)) {
            $0.setFragmentBytes([1, 1, 0, 0, 0.5] as [Float], length: 20, index: Stitching.frameBuffer)
            $0.setFragmentBytes([8] as [Float], length: 4, index: Stitching.argumentBuffer)
        }
        #expect(color == SIMD4(2, 3, 4, 0.5))
    }

    @Test func stagesThatDoNotFitAreNamed() {
        let cases: [(source: String, message: String)] = [
            (
                "struct In { float3 normal; }; fragment float4 f(In in [[stage_in]]) { return in.normal.x; }",
                "takes 'normal', which vertex function 'cover' does not return"
            ),
            (
                "struct In { float3 uv; }; fragment float4 f(In in [[stage_in]]) { return in.uv.x; }",
                "takes 'uv' as float3, but vertex function 'cover' returns float2"
            ),
            ("fragment uint4 f() { return 1; }", "returns uint4 for colorAttachments[0], which is rgba8Unorm"),
            ("kernel void f() {}", "fragmentFunction is the kernel function 'f'"),
            (
                "struct In { float4 at [[attribute(2)]]; }; vertex float4 v(In in [[stage_in]]) { return in.at; } fragment float4 f() { return 1; }",
                "'at' at attribute(2) is not in the pipeline's vertexDescriptor"
            ),
        ]
        for (source, message) in cases { #expect(failure { _ = try bench.pipeline(source) }.hasSuffix(message)) }
    }

    private func draw(vertex: any MTLFunction, fragment: any MTLFunction, bind: (any MTLRenderCommandEncoder) -> Void)
        throws -> SIMD4<Float>
    {
        try fragment.validate()
        let descriptor = MTLRenderPipelineDescriptor()
        (descriptor.vertexFunction, descriptor.fragmentFunction) = (vertex, fragment)
        descriptor.colorAttachments[0].pixelFormat = .rgba32Float
        let (pipeline, target) = (
            try bench.device.makeRenderPipelineState(descriptor: descriptor), try bench.texture(.rgba32Float, 1, 1)
        )
        try bench.render(to: target) {
            bind($0)
            $0.cover(with: pipeline)
        }
        return target.pixels()[0]
    }
}
