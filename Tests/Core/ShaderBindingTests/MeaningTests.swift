import CoreGraphics
import MetalCompiler
import ShaderBinding
import ShaderSources
import SheenDisplay
import Testing

@Test(
    arguments: [
        ("float secs; float screenWidth; float imageAspect; float uProgress;", [1.5, 40, 2, 0.75]),
        ("float amount; float viewHeight; float2 texelSize;", [0.75, 20, 0.025, 0.05]),
        ("float progress; float amount = 3; float2 imageSize;", [0.75, 3, 40, 20]),
    ] as [(String, [Float])])
func aTransitionKnowsTheNamesThatTheCommandKnows(members: String, expected: [Float]) throws {
    let source = """
        struct Inputs { \(members) };
        vertex float4 v() { return 0; }
        fragment float4 f(metal::texture2d<float> from, metal::texture2d<float> to, constant Inputs &inputs) { return 0; }
        """
    let entries = CompiledLibrary(ShaderSourceSet(text: source)).entryPoints
    let reference = FunctionReference(library: .source(source), name: "f")
    let bindings = try TransitionPass(fragment: reference, vertex: nil, progress: 0.75, duration: 2)
        .bindings(vertex: entries[0], fragment: entries[1], size: CGSize(width: 40, height: 20))
    #expect(bindings.fragment.buffers[0] == expected.withUnsafeBytes(Array.init))
}
