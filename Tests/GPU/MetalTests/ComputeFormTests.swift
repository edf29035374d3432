import Metal
import Testing

/// Each draw is made on two devices. The driver's rasteriser is the judge of what the compute form draws.
struct ComputeFormTests {
    /// A draw into a target of 37x21 pixels, which is no whole number of groups.
    struct Case: Sendable, CustomTestStringConvertible {
        let testDescription: String
        var isComputed: Bool = true
        /// Each vertex as x and y in pixels, z and w.
        var corners: String = "{0, 0, 0, 1}, {37, 0, 0, 1}, {0, 21, 0, 1}, {37, 21, 0, 1}"
        var primitive: MTLPrimitiveType = .triangleStrip
        var first: Int = 0
        /// Statements that may change `out` from the vertex `p`, or `color` from `in`.
        var vertex: String = ""
        var fragment: String = ""
        var format: MTLPixelFormat = .rgba8Unorm
        var blend: @Sendable (MTLRenderPipelineColorAttachmentDescriptor) -> Void = { _ in }
        var prepare: @Sendable (any MTLRenderCommandEncoder) -> Void = { _ in }

        var source: String {
            """
            struct Corner { float4 position [[position]]; float2 uv; half3 tint; float shade [[flat]]; };
            constant float4 corners[] = {\(corners)};
            vertex Corner v(uint id [[vertex_id]], constant float2 &size [[buffer(3)]]) {
                float4 p = corners[id];
                Corner out = {float4((p.xy / size * 2 - 1) * float2(1, -1), p.z, 1) * p.w, p.xy / size, 0.25, 0.75};
                \(vertex)
                return out;
            }
            fragment float4 f(Corner in [[stage_in]], constant float2 &size [[buffer(3)]], texture2d<float> levels) {
                float4 color = float4(in.uv, in.tint.x * in.position.x / size.x + in.position.z / 2, in.shade);
                \(fragment)
                return color;
            }
            """
        }
    }

    private static let devices: Result<[any MTLDevice], any Error> = Result {
        try [Shading.compute, .fragment].map { try makeSeparateDevice(shading: $0) }
    }

    private static let shapes: [Case] = [
        Case(testDescription: "a strip"),
        Case(testDescription: "one large triangle", corners: "{0, 0, 0, 1}, {74, 0, 0, 1}, {0, 42, 0, 1}"),
        Case(
            testDescription: "two triangles between pixels, after other vertices",
            corners: "{}, {}, {3.3, 2.7, 0, 1}, {30.6, 2.7, 0, 1}, {30.6, 17.2, 0, 1}, {3.3, 17.2, 0, 1}, "
                + "{30.6, 17.2, 0, 1}, {3.3, 2.7, 0, 1}",
            primitive: .triangle, first: 2),
        Case(
            testDescription: "a slope that overhangs the target",
            corners: "{50, -9, 0.9, 2}, {50, 12, 0.9, 2}, {-9, -9, 0.1, 2}, {-9, 12, 0.1, 2}",
            fragment: "color.a = in.position.w;"),
        Case(
            testDescription: "a viewport and a scissor",
            prepare: {
                $0.setViewport(MTLViewport(originX: -4, originY: 3, width: 30, height: 25, znear: 0, zfar: 1))
                $0.setScissorRect(MTLScissorRect(x: 2, y: 1, width: 33, height: 16))
            }),
        Case(testDescription: "discards", fragment: "if (int(in.position.x) % 3 == 0) discard_fragment();"),
        Case(testDescription: "a texture", fragment: "color *= levels.sample(sampler(filter::linear), in.uv * 9);"),
        Case(testDescription: "bgra", format: .bgra8Unorm),
        Case(testDescription: "floats", fragment: "color *= -3;", format: .rgba32Float),
    ]

    private static let needingARasteriser: [Case] = [
        Case(testDescription: "half the target", corners: "{0, 0, 0, 1}, {37, 0, 0, 1}, {0, 21, 0, 1}"),
        Case(testDescription: "a slanted side", corners: "{0, 0, 0, 1}, {30, 0, 0, 1}, {0, 21, 0, 1}, {37, 21, 0, 1}"),
        Case(testDescription: "overlapping", corners: "{0, 0, 0, 1}, {37, 0, 0, 1}, {37, 21, 0, 1}, {0, 21, 0, 1}"),
        Case(testDescription: "perspective", corners: "{0, 0, 0, 1}, {37, 0, 0, 3}, {0, 21, 0, 1}, {37, 21, 0, 3}"),
        Case(testDescription: "clipped", corners: "{0, 0, 0, 1}, {37, 0, 2, 1}, {0, 21, 0, 1}, {37, 21, 2, 1}"),
        Case(testDescription: "on centres", corners: "{0, 2.5, 0, 1}, {37, 2.5, 0, 1}, {0, 9, 0, 1}, {37, 9, 0, 1}"),
        Case(testDescription: "a crease", vertex: "out.tint = id == 3;"),
        Case(testDescription: "flat values that differ", vertex: "out.shade = p.y / 30;"),
        Case(testDescription: "derivatives", fragment: "color.b = fwidth(in.uv.x * in.uv.x) * 9;"),
        Case(testDescription: "levels", fragment: "color *= levels.sample(sampler(mip_filter::nearest), in.uv * 40);"),
        Case(testDescription: "two filters", fragment: "color *= levels.sample(sampler(min_filter::linear), in.uv);"),
        Case(testDescription: "sRGB", format: .rgba8Unorm_srgb),
        Case(testDescription: "a write mask", blend: { $0.writeMask = [.red, .alpha] }),
        Case(testDescription: "culling", prepare: { $0.setCullMode(.back) }),
    ].map {
        var rasterized = $0
        rasterized.isComputed = false
        return rasterized
    }

    private static let blends: [Case] = (0...14).compactMap(MTLBlendFactor.init).map { factor in
        Case(
            testDescription: "blending by \(factor)", isComputed: factor.rawValue < MTLBlendFactor.blendColor.rawValue,
            fragment: "color = color * 1.5 - 0.25;",
            blend: {
                $0.isBlendingEnabled = true
                ($0.sourceRGBBlendFactor, $0.destinationRGBBlendFactor) = (factor, .oneMinusSourceAlpha)
                ($0.sourceAlphaBlendFactor, $0.destinationAlphaBlendFactor) = (factor, .destinationAlpha)
                $0.alphaBlendOperation = MTLBlendOperation(rawValue: factor.rawValue % 5) ?? .add
            })
    }

    @Test(.serialized, arguments: shapes + needingARasteriser + blends)
    func drawsWhatTheRasteriserDraws(_ draw: Case) throws {
        let devices = try Self.devices.get()
        let before = devices.map(\.statistics.computedDraws)
        let pictures = try devices.map { try picture(of: draw, on: Bench(device: $0)) }
        #expect(devices.map(\.statistics.computedDraws) == [before[0] + (draw.isComputed ? 2 : 0), 0])
        #expect(Set(pictures[1]).count > 2)
        // Each of the two blends may round the other way.
        #expect(zip(pictures[0], pictures[1]).count { abs($0 - $1) > 2 } == 0)
    }

    @Test func aKernelClears() throws {
        let bench = try Bench(device: makeSeparateDevice(shading: .compute))
        let (target, color) = (try bench.texture(.bgra8Unorm, 37, 5), MTLClearColorMake(0.2, -1, 2, 0.6))
        try bench.render(to: target, configure: { $0.colorAttachments[0].clearColor = color }) { _ in }
        #expect(target.pixels() == Array(repeating: SIMD4<UInt8>(255, 0, 51, 153), count: 37 * 5))
        #expect(bench.device.statistics.dispatches == 1)
    }

    @Test(arguments: [
        ("NVIDIA H100 80GB HBM3/PCIe/SSE2", true), ("NVIDIA H200/PCIe/SSE2", true),
        ("NVIDIA GeForce RTX 4090/PCIe/SSE2", false), ("llvmpipe (LLVM 15.0.6, 256 bits)", false),
    ])
    func isChosenByDevice(renderer: String, isChosen: Bool) {
        #expect((Shading.automatic.leastComputedArea(on: renderer) != nil) == isChosen)
    }

    /// The channels, from 0 to 255, after a clear and the draw made twice.
    private func picture(of draw: Case, on bench: Bench) throws -> [Float] {
        let (target, size) = (try bench.texture(draw.format, 37, 21), [37, 21] as [Float])
        let levels = try bench.texture(.rgba8Unorm, 2, 2) { $0.mipmapLevelCount = 2 }
        levels.fill([0xFFFF_FFFF, 0xFF40_80C0, 0xFFC0_4080, 0xFF80_C040] as [UInt32])
        levels.fill([0xFF80_8080] as [UInt32], level: 1)
        let pipeline = try bench.pipeline(draw.source, format: draw.format) { draw.blend($0.colorAttachments[0]) }
        let background = MTLClearColor(red: 0.2, green: 0.4, blue: 0.6, alpha: 0.8)
        try bench.render(to: target, configure: { $0.colorAttachments[0].clearColor = background }) { encoder in
            encoder.setRenderPipelineState(pipeline)
            encoder.setVertexBytes(size, length: 8, index: 3)
            encoder.setFragmentBytes(size, length: 8, index: 3)
            encoder.setFragmentTexture(levels, index: 0)
            encoder.setBlendColor(red: 0.9, green: 0.7, blue: 0.5, alpha: 0.3)
            draw.prepare(encoder)
            let count = draw.corners.count { $0 == "{" } - draw.first
            for _ in 0..<2 { encoder.drawPrimitives(type: draw.primitive, vertexStart: draw.first, vertexCount: count) }
        }
        return draw.format == .rgba32Float
            ? (target.pixels() as [Float]).map { $0 * 255 } : (target.pixels() as [UInt8]).map(Float.init)
    }
}
