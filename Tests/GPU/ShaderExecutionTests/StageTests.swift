import Foundation
import Metal
import Testing

struct StageTests {
    @Test func aMultiplyAddRoundsOnceOutsideKernelsToo() throws {
        let source = """
            vertex float4 vertices(uint id [[vertex_id]]) { return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1); }
            fragment float4 shade(float4 p [[position]]) {
                float a = 1 + p.x * 0x1p-11f;
                return fma(a, a, -1 - 0x1p-11f);
            }
            """
        #expect(try GPU().render(source, width: 1, height: 1)[0].x == 0x1p-24)
    }

    /// One triangle that covers the target, counter-clockwise, at depth 0.25.
    private static let cover: String = """
        struct Out { float4 position [[position]]; float2 clip; };
        vertex Out vertices(uint i [[vertex_id]]) {
            const float2 corners[] = {{-1, -1}, {3, -1}, {-1, 3}};
            return {float4(corners[i], 0.25, 1), corners[i]};
        }

        """

    @Test func theOriginIsAtTheTopLeft() throws {
        let shade = "fragment float4 shade(Out in [[stage_in]]) { return float4(in.position.xyz, in.clip.y); }"
        let pixels = try GPU().render(Self.cover + shade, width: 2, height: 2)
        #expect(pixels[0].lowHalf == [0.5, 0.5] && pixels[0].z == 0.25 && abs(pixels[0].w - 0.5) < 1e-6)
        #expect(pixels[3].lowHalf == [1.5, 1.5] && pixels[3].z == 0.25 && abs(pixels[3].w + 0.5) < 1e-6)
    }

    @Test func derivativesAndWindingFollowTheOrigin() throws {
        let shade = """
            fragment float4 shade(Out in [[stage_in]], bool isFront [[front_facing]]) {
                return float4(dfdx(in.clip.x), dfdy(in.clip.y), fwidth(in.position.y), isFront);
            }
            """
        // By default the clockwise side is the front.
        #expect(try GPU().render(Self.cover + shade, width: 2, height: 2)[0] == SIMD4(1, -1, 1, 0))
    }

    @Test func clipsBelowDepthZero() throws {
        let source =
            Self.cover.replacingOccurrences(of: "0.25", with: "-0.25") + "fragment float4 shade() { return 1; }"
        #expect(try GPU().render(source, width: 1, height: 1) == [SIMD4(repeating: -1)])
    }

    @Test func pointCoordinatesGrowDownward() throws {
        let source = """
            struct Out { float4 position [[position]]; float size [[point_size]]; };
            vertex Out vertices() { return {float4(0, 0, 0, 1), 2}; }
            fragment float4 shade(Out in [[stage_in]], float2 at [[point_coord]]) { return float4(at, in.size, 1); }
            """
        let pixels = try GPU().render(
            source, width: 2, height: 2, draw: { $0.drawPrimitives(type: .point, vertexStart: 0, vertexCount: 1) })
        #expect(pixels[1] == SIMD4(0.75, 0.25, 2, 1))
    }

    @Test func discardsAndReadsTheTarget() throws {
        let shade = """
            fragment float4 shade(Out in [[stage_in]], float4 below [[color(0)]]) {
                if (in.position.x < 1) discard_fragment();
                return below * 3;
            }
            """
        #expect(try GPU().render(Self.cover + shade, width: 2, height: 1).map(\.x) == [-1, -3])
    }

    @Test func pullsVerticesAndInstancesFromPointers() throws {
        let gpu = try GPU()
        let source = """
            struct Instance { packed_float3 tint; float left; };
            struct Out { float4 position [[position]]; float3 tint [[user(colour)]]; uint id; };
            struct In { uint id; float3 renamed [[user(colour)]]; };
            vertex Out vertices(device float2 *corners, constant Instance *all, ushort i [[vertex_id]], uint id [[instance_id]]) {
                return {float4(corners[i].x + all[id].left, corners[i].y, 0, 1), all[id].tint, id};
            }
            fragment float4 shade(In in [[stage_in]]) { return float4(in.renamed, in.id); }
            """
        let pixels = try gpu.render(
            source, width: 2, height: 1,
            draw: { encoder in
                encoder.setVertexBuffer(try gpu.buffer([Float(9), 9, 0, -1, 1, -1, 0, 1, 1, 1]), offset: 0, index: 0)
                encoder.setVertexBuffer(try gpu.buffer([Float(1), 2, 3, -1, 4, 5, 6, 0]), offset: 0, index: 1)
                encoder.drawPrimitives(type: .triangleStrip, vertexStart: 1, vertexCount: 4, instanceCount: 2)
            })
        #expect(pixels == [SIMD4(1, 2, 3, 0), SIMD4(4, 5, 6, 1)])
    }

    @Test(arguments: [
        ("half4 shade(float2 p, half4 color, float by) { return color * by; }", [Float(1), 4]),
        ("float2 shade(float2 p, float by) { return p + float2(by / 8, 0); }", [0.625, 0.5]),
        (
            "half4 shade(float2 p, SwiftUI::Layer layer, float by) { return layer.sample(float2(2 - p.x, p.y)) + by; }",
            [5, 4.25]
        ),
        ("half4 shade(float2 p, float by) { return p.x * by; }", [2, 6]),
    ])
    func callsStitchableFunctions(function: String, reds: [Float]) throws {
        let gpu = try GPU()
        let source = """
            struct Out { float4 position [[position]]; float2 place [[user(sheen_view_position)]]; };
            vertex Out vertices(uint i [[vertex_id]]) {
                float2 corner = float2(i & 1, i >> 1) * 4 - 1;
                return {float4(corner, 0, 1), float2(corner.x + 1, 0.5)};
            }
            [[stitchable]] \(function)
            """
        let pixels = try gpu.render(
            source, width: 2, height: 1,
            draw: { encoder in
                encoder.setFragmentTexture(
                    try gpu.texture([UInt16(0x3400), 0x3C00], width: 2, format: .r16Float), index: 0)
                encoder.setFragmentBuffer(try gpu.buffer([Float(0.5), 1, 0, 0, 1, 0, 0, 0]), offset: 0, index: 0)
                encoder.setFragmentBuffer(try gpu.buffer([Float(4)]), offset: 0, index: 1)
                encoder.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: 3)
            })
        #expect(pixels.map(\.x) == reds)
    }

    @Test func readsVertexAttributes() throws {
        let gpu = try GPU()
        let source = """
            struct In { float4 position [[attribute(0)]]; int tag [[attribute(3)]]; };
            struct Out { float4 position [[position]]; int tag; };
            vertex Out vertices(In in [[stage_in]]) { return {in.position, in.tag - 5}; }
            fragment float4 shade(Out in [[stage_in]]) { return in.tag; }
            """
        let layout = MTLVertexDescriptor()
        layout.attributes[0].format = .float2
        layout.attributes[3].format = .int
        layout.attributes[3].offset = 8
        layout.layouts[0].stride = 12
        let pixels = try gpu.render(
            source, width: 1, height: 1, configure: { $0.vertexDescriptor = layout },
            draw: { encoder in
                encoder.setVertexBuffer(try gpu.buffer([Float(-1), -1, 0, 3, -1, 0, -1, 3, 0]), offset: 0, index: 0)
                encoder.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: 3)
            })
        #expect(pixels == [SIMD4(repeating: -5)])
    }

    @Test func takesAStageInThatIsNoStruct() throws {
        let gpu = try GPU()
        let source = """
            vertex float4 vertices(float2 corner [[attribute(0)]] [[stage_in]]) { return float4(corner, 0.25, 1); }
            fragment float4 shade(float4 in [[stage_in]]) { return in; }
            """
        let layout = MTLVertexDescriptor()
        layout.attributes[0].format = .float2
        layout.layouts[0].stride = 8
        let pixels = try gpu.render(
            source, width: 2, height: 1, configure: { $0.vertexDescriptor = layout },
            draw: { encoder in
                encoder.setVertexBuffer(try gpu.buffer([Float(-1), -1, 3, -1, -1, 3]), offset: 0, index: 0)
                encoder.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: 3)
            })
        #expect(pixels[1] == SIMD4(1.5, 0.5, 0.25, 1))
    }

    @Test func linksFunctionsAcrossFiles() throws {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let files = [
            "Shared.h": "struct Pair { float a, b; }; float total(Pair pair); extern constant float bonus;",
            "Main.metal": """
            #include "Shared.h"
            float own() { return 1; }
            kernel void run(device float &out) { out = total({10, 20}) + own() + bonus; }
            """,
            "Other.metal": """
            #include "Shared.h"
            constant float bonus = 1000;
            float own() { return 200; }
            float total(Pair pair) { return pair.a + pair.b + own(); }
            """,
        ]
        for (name, text) in files { try Data(text.utf8).write(to: folder.appendingPathComponent(name)) }
        let gpu = try GPU()
        let out = try gpu.buffer([Float(0)])
        try gpu.dispatch(gpu.device.makeLibrary(URL: folder).makeFunction(name: "run")) {
            $0.setBuffer(out, offset: 0, index: 0)
        }
        #expect(out.values(Float.self) == [1231])
    }
}
