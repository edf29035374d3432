import Testing

@testable import Metal

struct RasterTests {
    @Test(arguments: [Shading.fragment, .compute])
    func aNegativeSideOfTheViewportMirrorsThePicture(shading: Shading) throws {
        let bench = try Bench(device: makeSeparateDevice(shading: shading))
        let source =
            "fragment float4 f(Pixel in [[stage_in]]) { return 1 + floor(in.uv.x * 2) + 2 * floor(in.uv.y * 2); }"
        let pipeline = try bench.pipeline(source, format: .r32Float)
        let target = try bench.texture(.r32Float, 2, 2)
        func corners(_ x: Double, _ y: Double, _ width: Double, _ height: Double) throws -> [Float] {
            try bench.render(to: target) {
                $0.setViewport(MTLViewport(originX: x, originY: y, width: width, height: height, znear: 0, zfar: 1))
                $0.cover(with: pipeline)
            }
            return target.pixels()
        }
        #expect(try corners(0, 2, 2, -2) == [3, 4, 1, 2])
        #expect(try corners(2, 0, -2, 2) == [2, 1, 4, 3])
        #expect(try corners(0, 0, 2, 2) == [1, 2, 3, 4])
    }

    @Test(.enabled(if: Bench.hasAllFeatures)) func smallDepthsKeepTheirDigitsAndNegativeOnesAreClipped() throws {
        let bench = try Bench()
        let source = """
            vertex float4 v(uint id [[vertex_id]], constant float &z) { return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, z, 1); }
            fragment float4 f() { return 1; }
            """
        let pipeline = try bench.pipeline(source) { $0.depthAttachmentPixelFormat = .depth32Float }
        let depth = try bench.texture(.depth32Float, 1, 1)
        let writing = MTLDepthStencilDescriptor()
        writing.isDepthWriteEnabled = true
        for z in [1.2345e-9, 1.0005e-5, 0.75, -0.25] as [Float] {
            try bench.render(to: bench.texture(.rgba8Unorm, 1, 1), configure: { $0.depthAttachment.texture = depth }) {
                $0.setDepthStencilState(bench.device.makeDepthStencilState(descriptor: writing))
                $0.setVertexBytes([z], length: 4, index: 0)
                $0.cover(with: pipeline)
            }
            let found: Float = depth.pixels()[0]
            #expect(z < 0 ? found == 1 : abs(found - z) <= z * 1e-6)
        }
    }

    @Test(arguments: [MTLPixelFormat.rgba8Unorm, .bgra8Unorm], Bench.Kind.allCases)
    func aFragmentReadsWhatEarlierPrimitivesOfItsDrawLeft(format: MTLPixelFormat, kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let source = "fragment half4 f(half4 below [[color(0)]]) { return below + half4(0.2, below.r, 0, 0); }"
        let pipeline = try bench.pipeline(source, format: format)
        let target = try bench.texture(format, 1, 1)
        try bench.render(to: target) {
            $0.setRenderPipelineState(pipeline)
            $0.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: 3, instanceCount: 3)
        }
        #expect(target.pixels() == (format == .rgba8Unorm ? [153, 153, 0, 0] : [0, 153, 153, 0]) as [UInt8])
    }

    @Test(arguments: Bench.Kind.allCases) func primitivesThatReadTheAttachmentKeepTheirOrderAndInstances(
        kind: Bench.Kind
    ) throws {
        let source = """
            struct Out { float4 position [[position]]; float digit; };
            vertex Out v(float add [[stage_in, attribute(0)]], uint id [[vertex_id]], uint n [[instance_id]], uint base [[base_instance]]) {
                return Out { float4(id % 3 == 1 ? 3 : -1, id % 3 == 2 ? 3 : -1, 0, 1), id / 3 + 2 * (n - base) + add };
            }
            fragment float f(Out in [[stage_in]], float below [[color(0)]]) { return below * 10 + round(in.digit); }
            """
        let bench = try Bench(kind)
        let pipeline = try bench.pipeline(source, format: .r32Float) {
            $0.vertexDescriptor?.attributes[0].format = .float
            $0.vertexDescriptor?.layouts[0].stride = 4
            $0.vertexDescriptor?.layouts[0].stepFunction = .perInstance
            $0.vertexDescriptor?.layouts[0].stepRate = 2
        }
        let target = try bench.texture(.r32Float, 1, 1)
        func draw(instances: Int) throws {
            try bench.render(to: target) {
                $0.setRenderPipelineState(pipeline)
                $0.setVertexBuffer(try bench.buffer((0..<600).map(Float.init)), offset: 0, index: 0)
                $0.drawPrimitives(
                    type: .triangle, vertexStart: 0, vertexCount: 6, instanceCount: instances, baseInstance: 1)
            }
        }
        try draw(instances: 3)
        #expect(target.pixels() == [123467] as [Float])
        if kind == .small { #expect(failure { try draw(instances: 513) }.contains("allows 1024 in a draw")) }
    }

    @Test(arguments: [(0.75, 2.5), (-99_998.5, 100_001.75)])
    func aViewportKeepsItsFractionsAndItsSize(x: Double, width: Double) throws {
        let row = try Bench().shade("fragment float4 f(Pixel in [[stage_in]]) { return in.uv.x; }", width: 4) {
            $0.setViewport(MTLViewport(originX: x, originY: 0, width: width, height: 1, znear: 0, zfar: 1))
        }
        for (column, pixel) in row.enumerated() {
            let expected = (Double(column) + 0.5 - x) / width
            #expect(abs(Double(pixel.x) - ((0..<1).contains(expected) ? expected : 0)) < 1e-3)
        }
    }

    @Test(arguments: Bench.Kind.allCases) func aValueWithoutPerspectiveIsLinearOnTheScreen(kind: Bench.Kind) throws {
        let source = """
            struct Out { float4 position [[position]]; float usual; float2 linear [[center_no_perspective]]; };
            vertex Out v(uint id [[vertex_id]]) {
                float far = id == 1;
                return Out { float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1) * (1 + 2 * far), far, float2(far, 1) };
            }
            fragment float4 f(Out in [[stage_in]]) { return float4(in.usual, in.linear, 0); }
            """
        let pixel = try Bench(kind).shade(source)[0]
        #expect(abs(pixel.x - 0.1) < 1e-4 && abs(pixel.y - 0.25) < 1e-4 && abs(pixel.z - 1) < 1e-4)
    }

    /// The resolved pixel of four samples, of which a quad covers those left of `edge`.
    private func resolved(_ fragment: String, qualifier: String = "", edge: Float = 1, on bench: Bench) throws
        -> [UInt8]
    {
        let source = """
            struct Out { float4 position [[position]]; float across \(qualifier); };
            vertex Out v(uint id [[vertex_id]]) {
                float x = id & 1 ? \(edge) : 0;
                return Out { float4(x * 2 - 1, id & 2 ? -9 : 1, 0, 1), x };
            }
            \(fragment)
            """
        let pipeline = try bench.pipeline(source) { $0.rasterSampleCount = 4 }
        let target = try bench.texture(.rgba8Unorm, 1, 1)
        let samples = try bench.texture(.rgba8Unorm, 1, 1) {
            $0.textureType = .type2DMultisample
            $0.sampleCount = 4
        }
        try bench.render(to: samples) {
            $0.colorAttachments[0].resolveTexture = target
            $0.colorAttachments[0].storeAction = .multisampleResolve
        } _: {
            $0.setRenderPipelineState(pipeline)
            $0.drawPrimitives(type: .triangleStrip, vertexStart: 0, vertexCount: 4)
        }
        return target.pixels()
    }

    @Test func aFunctionRunsForEachSampleOrSaysThatItCannot() throws {
        let each =
            "fragment float4 f(Out in [[stage_in]], uint id [[sample_id]]) { return float4(id == 0, id == 3, in.position.x == 0.5, 0); }"
        #expect(failure { _ = try resolved(each, on: Bench(.small)) }.contains("GL_OES_sample_variables"))
        guard Bench.hasAllFeatures else { return }
        #expect(try resolved(each, on: Bench()).map { (Int($0) + 2) / 64 } == [1, 1, 4, 0])
        let left = "fragment float4 f(Out in [[stage_in]]) { return in.across < 0.25; }"
        #expect(try (63...64).contains(resolved(left, qualifier: "[[sample_perspective]]", on: Bench())[0]))
        #expect(try resolved(left, on: Bench())[0] == 0)
    }

    @Test func aCentroidLiesWithinItsTriangle() throws {
        let inside = "fragment float4 f(Out in [[stage_in]]) { return in.across < 0.3; }"
        #expect(
            try (63...64).contains(resolved(inside, qualifier: "[[centroid_perspective]]", edge: 0.25, on: Bench())[0]))
        #expect(try resolved(inside, edge: 0.25, on: Bench())[0] == 0)
    }

    @Test func depthsAreMetalsOrTheCommandBufferNamesTheLimit() throws {
        let source = """
            vertex float4 v(uint id [[vertex_id]]) { return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0.5, 1); }
            fragment float4 f() { return 1; }
            """
        func depth(_ kind: Bench.Kind, _ test: MTLCompareFunction = .always, clamp: Float = 0) throws -> Float {
            let bench = try Bench(kind)
            let pipeline = try bench.pipeline(source) { $0.depthAttachmentPixelFormat = .depth32Float }
            let depth = try bench.texture(.depth32Float, 1, 1)
            let writing = MTLDepthStencilDescriptor()
            writing.isDepthWriteEnabled = true
            writing.depthCompareFunction = test
            try bench.render(to: bench.texture(.rgba8Unorm, 1, 1), configure: { $0.depthAttachment.texture = depth }) {
                $0.setDepthStencilState(bench.device.makeDepthStencilState(descriptor: writing))
                $0.setDepthBias(0x1p22, slopeScale: 0, clamp: clamp)
                $0.cover(with: pipeline)
            }
            return depth.pixels()[0]
        }
        if Bench.hasAllFeatures { #expect(try abs(depth(.full, clamp: 0.0625) - 0.5625) < 1e-6) }
        #expect(failure { _ = try depth(.small, clamp: 0.0625) }.contains("GL_EXT_polygon_offset_clamp"))
        #expect(failure { _ = try depth(.small, .greater) }.contains("GL_EXT_clip_control"))
    }

    /// Two triangles over a 4x4 target, the first with its top left corner and the second with its bottom right.
    private static let quad: String = """
        struct Out { float4 position [[position]]; uint id; float tenth [[flat]]; };
        vertex Out v(uint id [[vertex_id]]) { return Out { float4(id & 1 ? 1 : -1, id & 2 ? -1 : 1, 0, 1), id, id * 10.0f }; }
        fragment float4 f(Out in [[stage_in]]) { return 100 + in.id + in.tenth; }
        """

    @Test(arguments: Bench.Kind.allCases)
    func flatValuesComeFromTheFirstVertex(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let (pipeline, target) = (try bench.pipeline(Self.quad, format: .r32Float), try bench.texture(.r32Float))
        func corners(_ draw: (any MTLRenderCommandEncoder) -> Void) throws -> [Float] {
            try bench.render(to: target) {
                $0.setRenderPipelineState(pipeline)
                $0.setCullMode(.back)
                draw($0)
            }
            let pixels: [Float] = target.pixels()
            return [pixels[0], pixels[15]]
        }
        #expect(try corners { $0.drawPrimitives(type: .triangleStrip, vertexStart: 4, vertexCount: 4) } == [144, 155])
        #expect(try corners { $0.drawPrimitives(type: .triangle, vertexStart: 4, vertexCount: 4) } == [144, 0])
        let indices = try bench.buffer([2, 0, 1, .max, 3, 2, 1] as [UInt16])
        func drawIndexed(_ encoder: any MTLRenderCommandEncoder) {
            encoder.drawIndexedPrimitives(
                type: .triangleStrip, indexCount: 7, indexType: .uint16, indexBuffer: indices, indexBufferOffset: 0)
        }
        #expect(try corners(drawIndexed) == [122, 133])
        indices.contents().storeBytes(of: 6, as: UInt16.self)
        #expect(try corners(drawIndexed) == [166, 133])
    }

    @Test func theFillModeLinesDrawsTheEdgesOfTrianglesThatAreNotCulled() throws {
        // A clockwise triangle through the centres of the pixels (1, 1), (6, 1) and (1, 6).
        let source = """
            struct Out { float4 position [[position]]; uint id; float across; };
            vertex Out v(uint id [[vertex_id]]) {
                float2 pixel = float2(id == 1 ? 6.5 : 1.5, id == 2 ? 6.5 : 1.5);
                return Out { float4(pixel.x / 4 - 1, 1 - pixel.y / 4, 0, 1), id, pixel.x };
            }
            fragment float4 f(Out in [[stage_in]]) { return floor(in.across) + 100 * in.id; }
            """
        let bench = try Bench()
        let (pipeline, target) = (try bench.pipeline(source, format: .r32Float), try bench.texture(.r32Float, 8, 8))
        func edgesAndInside(_ mode: MTLTriangleFillMode, culling: MTLCullMode) throws -> [Float] {
            try bench.render(to: target) {
                $0.setTriangleFillMode(mode)
                $0.setCullMode(culling)
                $0.cover(with: pipeline)
            }
            let pixels: [Float] = target.pixels()
            return [(3, 1), (1, 3), (4, 3), (2, 2)].map { pixels[$1 * 8 + $0] }
        }
        #expect(try edgesAndInside(.lines, culling: .none) == [3, 1, 4, 0])
        #expect(try edgesAndInside(.lines, culling: .back) == [3, 1, 4, 0])
        #expect(try edgesAndInside(.lines, culling: .front) == [0, 0, 0, 0])
        #expect(try edgesAndInside(.fill, culling: .back).last == 2)
    }
}
