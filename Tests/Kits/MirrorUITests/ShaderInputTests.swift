import MirrorUI
import ShaderView
import SheenSupport
import SheenTesting
import Testing

private final class Lamp {
    @MirrorUI var isLit: Bool = true
    @MirrorUI var tint: Color = Color(red: 1, green: 0, blue: 1)
    @MirrorUI var gains: [Float] = [1, 0.2]
}

private struct Reason: View {
    @Environment(\.shaderFailure) private var failure: String?

    var body: some View { Text(failure ?? "") }
}

@MainActor struct ShaderInputTests {
    private func host(members: String, input: AnyObject, in folder: borrowing TemporaryFolder) throws -> TestHost {
        let source = """
            #include <metal_stdlib>
            struct Input { \(members) };
            fragment float4 glow(constant Input &in [[buffer(1)]]) {
                return float4(in.isLit ? in.tint.r * in.gains[0] : 0, in.time, in.tint.b * in.gains[1], 1);
            }
            """
        let library = ShaderLibrary(url: URL(fileURLWithPath: try folder.write(source, to: "Glow.metal")))
        return TestHost(
            ShaderView(fragmentShaderName: "glow", fallbackView: Reason(), shaderInput: input, library: library),
            size: CGSize(width: 300, height: 200))
    }

    @Test func propertiesArePackedByName() throws {
        let folder = try TemporaryFolder()
        let lamp = Lamp()
        let host = try host(members: "float gains[2]; bool isLit; half3 tint; float time;", input: lamp, in: folder)
        #expect(try host.snapshot()[1, 1] == Snapshot.Pixel(red: 255, green: 0, blue: 51))
        lamp.isLit = false
        host.advance(by: 0.4)
        #expect(try host.snapshot()[1, 1] == Snapshot.Pixel(red: 0, green: 102, blue: 51))
    }

    @Test(arguments: [
        ("float gains[2]; float gain;", "there is no value for member 'gain' of 'Input'; is 'gains' misspelt?"),
        ("float3 gains;", "member 'gains' of 'Input' is a float3 and needs 3 numbers, not 2"),
    ])
    func aMissingOrMistypedMemberIsNamed(members: String, message: String) throws {
        let folder = try TemporaryFolder()
        let host = try host(members: members + "bool isLit; float4 tint; float time;", input: Lamp(), in: folder)
        #expect(host.texts == ["the input does not suit 'glow': \(message)"])
    }
}
