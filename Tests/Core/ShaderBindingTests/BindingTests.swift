import CoreGraphics
import MetalCompiler
import ShaderBinding
import ShaderSources
import SheenDisplay
import SheenSupport
import Testing

private let library: CompiledLibrary = CompiledLibrary(
    ShaderSourceSet(
        text: """
            #include <metal_stdlib>
            using namespace metal;

            [[stitchable]] half4 fill(float2 position, float4 bounds, half4 tint, device const void *data, int length) {
                return tint;
            }

            struct Out { float4 position [[position]]; };
            struct Corner { packed_float3 position; packed_float2 texCoord; };
            struct Input { float time; bool isOn; char padding[3]; };
            struct Controls { float amount; float softness = 0.25; float2 resolution; };

            vertex Out bare(uint index [[vertex_id]]) { return Out { float4(0) }; }
            vertex Out listed(constant Corner *corners [[buffer(0)]], uint index [[vertex_id]]) {
                return Out { float4(float3(corners[index].position), 1) };
            }
            fragment float4 pulse(constant Input &input [[buffer(1)]]) { return float4(input.time); }
            fragment float4 fade(texture2d<float> b [[texture(3)]], texture2d<float> a [[texture(1)]],
                                 constant Controls &controls [[buffer(0)]]) { return float4(controls.amount); }
            """))

private let size: CGSize = CGSize(width: 40, height: 20)
private let reference: FunctionReference = FunctionReference(library: .default, name: "")

private func entry(_ name: String) throws -> EntryPoint { try #require(library.entryPoints.first { $0.name == name }) }

private func floats(_ bytes: [UInt8]?) -> [Float] {
    (bytes ?? []).withUnsafeBytes { Array($0.bindMemory(to: Float.self)) }
}

@Test func aCallPacksItsBoundsPremultipliedColoursAndByteCounts() throws {
    let arguments: [ShaderCall.Argument] = [
        .boundingRect, .color(RGBA(hex: 0xFF0000, alpha: 0.5)), .data(Data([7, 8, 9])),
    ]
    let call = ShaderCall(reference, arguments: arguments, bounds: CGRect(x: 1, y: 2, width: 3, height: 4))
    let buffers = try call.bindings(for: entry("fill"), as: .fill).stage.buffers
    let packed = try #require(buffers[Stitching.argumentBuffer])
    #expect(floats(Array(packed[..<16])) == [1, 2, 3, 4])
    // One half is 0x3800 as a `half`.
    #expect(Array(packed[16..<28]) == [0, 0x38, 0, 0, 0, 0, 0, 0x38, 3, 0, 0, 0])
    #expect(buffers[2] == [7, 8, 9])
}

@Test func aPassFillsInPaddingButNoOtherMember() throws {
    func bind(_ bytes: [UInt8]) throws -> [UInt8]? {
        let pass = ShaderPass(ShaderProgram(vertex: reference, fragment: reference), input: .bytes(Data(bytes)))
        return try pass.bindings(vertex: entry("bare"), fragment: entry("pulse"), size: size).fragment.buffers[1]
    }
    #expect(try bind([1, 2, 3, 4, 1]) == [1, 2, 3, 4, 1, 0, 0, 0])
    let reason =
        "the input does not suit 'pulse': member 'isOn' of 'Input' is a bool at byte 4, but there are only 4 bytes"
    #expect(throws: SheenError(reason)) { try bind([1, 2, 3, 4]) }
}

@Test func aTransitionExplainsEachParameter() throws {
    let pass = TransitionPass(fragment: reference, vertex: nil, progress: 0.75, duration: 2)
    let bindings = try pass.bindings(vertex: entry("listed"), fragment: entry("fade"), size: size)
    #expect(bindings.fragment.textures == [1: .from, 3: .to])
    #expect(floats(bindings.fragment.buffers[0]) == [0.75, 0.25, 40, 20])
    let corners = floats(bindings.vertex.buffers[0])
    #expect(bindings.drawsTriangles && corners.count == 30)
    #expect(Array(corners[..<10]) == [-1, 1, 0, 0, 0, -1, -1, 0, 0, 1])
    #expect(throws: SheenError("'pulse' is used as a vertex function, but it is a fragment function")) {
        try pass.bindings(vertex: entry("pulse"), fragment: entry("fade"), size: size)
    }
}
