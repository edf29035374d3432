import ShaderView
import SheenHosting
import SheenSupport
import SheenTesting
import SwiftUI
import Testing

private let library = ShaderLibrary(
    source: """
        struct VertexOutput { float4 position [[position]]; float2 screenCoord; };
        struct Viewport { float2 size; };
        struct Timed { float time; };
        struct Switched { float time; bool isOn; };
        struct Wide { float time; float4 color; };
        fragment float4 coordinates(VertexOutput in [[stage_in]], constant Viewport &v [[buffer(0)]]) {
            return float4(in.screenCoord, v.size.x / 255, 1);
        }
        fragment float4 clock(constant Timed &input [[buffer(1)]]) { return float4(input.time, 0, 0, 1); }
        fragment float4 switched(constant Switched &input [[buffer(1)]]) { return float4(0, input.isOn, 0, 1); }
        fragment float4 wide(constant Wide &input [[buffer(1)]]) { return input.color; }
        fragment float4 broken() { return missing; }
        vertex VertexOutput leftHalf(uint id [[vertex_id]]) {
            float2 corner = float2(id & 1, id >> 1);
            return { float4(corner.x - 1, corner.y * 2 - 1, 0, 1), corner };
        }
        """)

private final class SubclassedInput: ShaderInput {
    var isOn = true

    override func metalData() -> Data { super.metalData() + [isOn ? 1 : 0] }
}

private final class ConformingInput: ShaderInputable {
    var time: Float
    var onChange: (() -> Void)?

    init(time: Float) { self.time = time }

    func updateProperties(from input: any ShaderInputProtocol) { time = input.time }

    func metalData() -> Data { Data([0, 0, 0, 0, 1] + [UInt8](repeating: 9, count: 11)) }
}

@MainActor
struct ShaderViewTests {
    @Test func theDefaultsDrawSomethingThatMoves() throws {
        let host = TestHost(ShaderView(), size: CGSize(width: 40, height: 40))
        let first = try host.snapshot()
        host.advance(by: 1)
        #expect(try host.snapshot().countOfPixels(differingFrom: first, tolerance: 2) > 1200)
    }

    @Test func coordinatesRunUpwardAndTheViewportIsInPoints() throws {
        let frame = try picture(of: ShaderView(fragmentShaderName: "coordinates", library: library), scale: 2)
        #expect(frame[20, 20].isNear(52, 203, 100))
    }

    @Test func timeCountsFromWhenTheViewAppeared() throws {
        let host = TestHost(Color.white)
        host.advance(by: 5)
        host.show(ShaderView(fragmentShaderName: "clock", library: library))
        host.advance(by: 0.4)
        #expect(try host.snapshot()[5, 5].isNear(102, 0, 0))
    }

    @Test func bothKindsOfInputReachTheFirstFrameAndLaterOnes() throws {
        let input = SubclassedInput()
        let host = TestHost(ShaderView(fragmentShaderName: "switched", shaderInput: input, library: library))
        #expect(try host.snapshot()[5, 5].isNear(0, 255, 0))
        input.isOn = false
        host.advance(by: 0.02)
        #expect(try host.snapshot()[5, 5].isNear(0, 0, 0))

        let padded = ShaderView(fragmentShaderName: "switched", shaderInput: ConformingInput(time: 0), library: library)
        #expect(try picture(of: padded)[5, 5].isNear(0, 255, 0))
    }

    @Test func aCustomVertexFunctionWorksWithTheDefaultFragmentFunction() throws {
        let frame = try picture(of: ShaderView(vertexShaderName: "leftHalf", library: library))
        #expect(!frame[25, 50].isNear(255, 255, 255))
        #expect(frame[75, 50].isNear(255, 255, 255))
    }

    @Test(arguments: [("clok", "clock"), ("broken", "program_source:12:35: error:"), ("wide", "'color'")])
    func theFallbackGivesTheReason(name: String, reason: String) {
        let warnings = Log.recording {
            let host = TestHost(ShaderView(fragmentShaderName: name, library: library))
            #expect(host.texts.last?.contains(reason) == true, "\(host.texts)")
        }
        #expect(warnings.count == 1)
    }

    @Test func thePlaceholderShowsWhileTheShaderCompilesElsewhere() async throws {
        var services = Offscreen.services
        services.shaders = try Offscreen.painter().shaders
        services.loadsSynchronously = false
        let view = ShaderView(fragmentShaderName: "clock", placeholderView: AnyView(Text("Wait")), library: library)
        let scene = SceneHost(view, services: services, traits: SceneHost.Traits())
        func labels() -> [String] {
            scene.host.update(at: 0)
            return scene.host.rootBox?.semanticNodes.compactMap(\.semantics.label) ?? []
        }
        #expect(labels() == ["Wait"])
        for _ in 0..<3000 where !labels().isEmpty { try await Task.sleep(for: .milliseconds(20)) }
        #expect(labels().isEmpty)
    }
}
