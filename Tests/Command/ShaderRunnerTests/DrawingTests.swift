import ShaderRunner
import SheenImages
import Testing

struct DrawingTests {
    private let frame: ShaderFrame = ShaderFrame(size: PixelSize(width: 5, height: 5))

    @Test func feedsAFragmentFunctionsStageIn() throws {
        let source = """
            struct In { float4 position [[position]]; float2 screenCoord; float2 uv [[user(st)]]; int one [[flat]]; };
            fragment float4 f(In in [[stage_in]]) {
                return float4((in.position.x - 0.5) / 5, in.screenCoord.y + 0.1, in.uv.y + 0.1, in.one);
            }
            """
        #expect(try renderer(for: source).draw(frame).bitmap()[3, 1] == SIMD4(153, 204, 102, 255))
    }

    @Test func interpolatesACoordinateThatIsDeclaredFlat() throws {
        let source = """
            struct In { float2 uv [[flat]]; };
            fragment float4 f(In in [[stage_in]]) { return float4(in.uv + 0.1, 0, 1); }
            """
        let picture = try renderer(for: source).draw(frame).bitmap()
        #expect([picture[0, 1], picture[3, 2]] == [SIMD4(51, 102, 0, 255), SIMD4(204, 153, 0, 255)])
    }

    @Test func givesPointsASizeOfOne() throws {
        let source = """
            struct In { float size [[point_size]]; };
            fragment float4 f(In in [[stage_in]]) { return in.size; }
            """
        #expect(try renderer(for: source).draw(frame).bitmap()[0, 0] == SIMD4(repeating: 255))
    }

    @Test func premultipliesTheLayerAndLeavesItsOutsideClear() throws {
        let renderer = try renderer(for: "[[stitchable]] float2 f(float2 p, float2 shift) { return p - shift; }")
        try renderer.arguments.set("shift", to: [2, 1])
        renderer.setImage(
            try renderer.inputs.image("layer"), to: Bitmap(width: 1, height: 1, fill: SIMD4(255, 0, 0, 51)))
        var expected = Bitmap(width: 5, height: 5, alpha: .premultiplied)
        expected[2, 1] = SIMD4(51, 0, 0, 51)
        #expect(try renderer.draw(frame).bitmap() == expected)
        renderer.stretchesLayer = true
        #expect(try renderer.draw(frame).bitmap()[4, 3] == SIMD4(51, 0, 0, 51))
    }

    @Test func givesAListItsCount() throws {
        let renderer = try renderer(
            for:
                "[[stitchable]] half4 f(float2 p, device const float *x, int n) { return half4(x[n - 1], n * 0.2, 0, 1); }"
        )
        try renderer.arguments.set("x", to: [0, 0, 0.4])
        #expect(try renderer.draw(frame).bitmap()[0, 0] == SIMD4(102, 153, 0, 255))
    }

    @Test func startsAKernelFromItsPictureInEveryFrame() throws {
        let renderer = try renderer(
            for: """
                kernel void f(texture2d<float, access::read_write> image, constant float &time,
                              uint2 id [[thread_position_in_grid]]) {
                    image.write(image.read(id) + float4(time, id.y * 0.2, 0, 0), id);
                }
                """)
        renderer.setImage(try renderer.inputs.image("0"), to: Bitmap(width: 5, height: 5, fill: SIMD4(51, 0, 9, 255)))
        for step in 0..<4 {
            let picture = try renderer.draw(ShaderFrame(size: frame.size, time: Double(step) / 5)).bitmap()
            #expect(picture[4, 2] == SIMD4(UInt8(51 + 51 * step), 102, 9, 255))
        }
    }

    @Test func keepsAFrameWhileTheNextIsDrawn() throws {
        let renderer = try renderer(for: "[[stitchable]] half4 f(float2 p, float time) { return half4(time); }")
        let frames = try [0.2, 0.4].map { try renderer.draw(ShaderFrame(size: frame.size, time: $0)) }
        #expect(try frames.map { try $0.bitmap()[0, 0].x } == [51, 102])
    }
}
