import Metal
import Testing

struct DrawingTests {
    /// Draws the triangles at buffer 0 with the value at fragment buffer 0.
    private static let flat: String = """
        vertex float4 v(const device float4 *corners [[buffer(0)]], uint id [[vertex_id]]) { return corners[id]; }
        fragment float4 f(constant float4 &color [[buffer(0)]]) { return color; }
        """
    /// One point for each vertex and instance, which shows its attributes and numbers.
    private static let points: String = """
        struct In { float x [[attribute(0)]]; float2 tint [[attribute(1)]]; uint tag [[attribute(4)]]; };
        struct Out { float4 position [[position]]; float size [[point_size]]; float4 value [[flat]]; };
        vertex Out v(In in [[stage_in]], uint vertexID [[vertex_id]], uint instance [[instance_id]]) {
            return Out { float4((in.x + 0.5) / 2 - 1, 0, 0, 1), 1, float4(in.tint.y, in.tag, vertexID, instance) };
        }
        fragment float4 f(Out in [[stage_in]]) { return in.value; }
        """

    /// A clockwise triangle over the whole target.
    private func cover(_ encoder: any MTLRenderCommandEncoder, _ value: SIMD4<Float>, depth: Float = 0) {
        let corners: [SIMD4<Float>] = [SIMD4(-1, 1, depth, 1), SIMD4(3, 1, depth, 1), SIMD4(-1, -3, depth, 1)]
        encoder.setVertexBytes(corners, length: 48, index: 0)
        encoder.setFragmentBytes([value], length: 16, index: 0)
        encoder.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: 3)
    }

    /// The red bytes of a 2x2 target.
    private func reds(_ encode: (any MTLRenderCommandEncoder) -> Void) throws -> [UInt8] {
        let bench = try Bench()
        let (target, pipeline) = (try bench.texture(.r8Unorm, 2, 2), try bench.pipeline(Self.flat, format: .r8Unorm))
        try bench.render(to: target) {
            $0.setRenderPipelineState(pipeline)
            encode($0)
            cover($0, .one)
        }
        return target.pixels()
    }

    @Test(arguments: Bench.Kind.allCases)
    func rowZeroIsTheTop(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let target = try bench.texture(.rg32Float, 1, 2)
        let source = "fragment float2 f(Pixel in [[stage_in]]) { return float2(in.position.y, in.uv.y); }"
        try bench.render(to: target) { $0.cover(with: try bench.pipeline(source, format: .rg32Float)) }
        #expect(target.pixels() == [0.5, 0.25, 1.5, 0.75] as [Float])
    }

    @Test func viewportsAndScissorsCountFromTheTopLeft() throws {
        #expect(
            try reds { $0.setViewport(MTLViewport(originX: 1, originY: 0, width: 1, height: 1, znear: 0, zfar: 1)) }
                == [0, 255, 0, 0])
        #expect(try reds { $0.setScissorRect(MTLScissorRect(x: 0, y: 1, width: 1, height: .max)) } == [0, 0, 255, 0])
        #expect(try reds { $0.setViewport(MTLViewport(originX: .nan, width: -1, height: .infinity)) } == [0, 0, 0, 0])
    }

    @Test func clockwiseIsTheFrontUnlessChanged() throws {
        #expect(try reds { $0.setCullMode(.back) }[0] == 255)
        #expect(try reds { $0.setCullMode(.front) }[0] == 0)
        let reversed = try reds {
            $0.setCullMode(.back)
            $0.setFrontFacing(.counterClockwise)
        }
        #expect(reversed[0] == 0)
    }

    @Test func blendingFollowsItsEquationAndMask() throws {
        let bench = try Bench()
        let target = try bench.texture(.rgba16Float, 1, 1)
        let pipeline = try bench.pipeline(Self.flat, format: .rgba16Float) {
            guard let color = $0.colorAttachments[0] else { return }
            (color.isBlendingEnabled, color.writeMask) = (true, [.red, .green, .alpha])
            (color.sourceRGBBlendFactor, color.destinationRGBBlendFactor) = (.sourceAlpha, .oneMinusSourceAlpha)
            (color.destinationAlphaBlendFactor, color.alphaBlendOperation) = (.one, .reverseSubtract)
        }
        // The second pass shows that the mask does not hold back the clear.
        for blue in [0.5, 1] {
            try bench.render(
                to: target, configure: { $0.colorAttachments[0].clearColor = MTLClearColorMake(0, 1, blue, 1) }
            ) {
                $0.setRenderPipelineState(pipeline)
                cover($0, SIMD4(1, 0, 0, 0.25))
            }
            #expect(target.pixels() == [0.25, 0.75, Float16(blue), 0.75] as [Float16])
        }
    }

    @Test(arguments: Bench.Kind.allCases)
    func theNearestSurfaceWinsWhereTheStencilAllows(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let (target, depth) = (try bench.texture(.r32Float, 2, 1), try bench.texture(.depth32Float_stencil8, 2, 1))
        let (pipeline, masking) = (
            try bench.pipeline(Self.flat, format: .r32Float),
            try bench.pipeline(Self.flat) {
                $0.fragmentFunction = nil
                $0.colorAttachments[0] = nil
            }
        )
        let (mark, test) = (MTLDepthStencilDescriptor(), MTLDepthStencilDescriptor())
        mark.frontFaceStencil.depthStencilPassOperation = .replace
        (test.depthCompareFunction, test.isDepthWriteEnabled, test.frontFaceStencil.stencilCompareFunction) = (
            .less, true, .equal
        )
        try bench.render(
            to: target, configure: { ($0.depthAttachment.texture, $0.stencilAttachment.texture) = (depth, depth) }
        ) {
            $0.setRenderPipelineState(masking)
            $0.setStencilReferenceValue(3)
            $0.setDepthStencilState(bench.device.makeDepthStencilState(descriptor: mark))
            $0.setScissorRect(MTLScissorRect(x: 1, y: 0, width: 1, height: 1))
            cover($0, .one)
            $0.setScissorRect(MTLScissorRect(x: 0, y: 0, width: 2, height: 1))
            $0.setRenderPipelineState(pipeline)
            $0.setDepthStencilState(bench.device.makeDepthStencilState(descriptor: test))
            for z in [0.5, 0.25, 0.75, -0.5] as [Float] { cover($0, SIMD4(repeating: z), depth: z) }
        }
        #expect(target.pixels() == [0, 0.25] as [Float])
    }

    @Test(arguments: Bench.Kind.allCases)
    func attributesFollowIndicesAndInstances(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let pipeline = try pointPipeline(bench)
        let target = try bench.texture(.rgba32Float, 4, 1)
        // Each vertex is a float, and then two bytes.
        let vertices = try bench.buffer(
            ([0, 1, 2, 3] as [Float]).flatMap { x -> [UInt32] in [x.bitPattern, x == 3 ? 0xFF00 : 0] })
        try bench.render(to: target) {
            $0.setRenderPipelineState(pipeline)
            $0.setVertexBuffer(vertices, offset: 0, index: 0)
            $0.setVertexBytes([10, 11, 12, 13] as [UInt16], length: 8, index: 1)
            let stored = MTLDrawPrimitivesIndirectArguments(vertexCount: 1, instanceCount: 1, vertexStart: 1)
            $0.drawPrimitives(type: .point, indirectBuffer: try bench.buffer([stored]), indirectBufferOffset: 0)
            $0.drawIndexedPrimitives(
                type: .point, indexCount: 1, indexType: .uint16, indexBuffer: try bench.buffer([0, 1] as [UInt16]),
                indexBufferOffset: 2, instanceCount: 2, baseVertex: 2, baseInstance: 1)
        }
        #expect(target.pixels() == [.zero, SIMD4(0, 10, 1, 0), .zero, SIMD4(1, 12, 3, 2)] as [SIMD4<Float>])

        let short = failure {
            try bench.render(to: target) {
                $0.setRenderPipelineState(pipeline)
                $0.setVertexBuffer(vertices, offset: 0, index: 0)
                $0.drawPrimitives(type: .point, vertexStart: 0, vertexCount: 5)
            }
        }
        #expect(short.hasSuffix("attribute 'x', needs 36 bytes, but has 32"))
    }

    private func pointPipeline(_ bench: Bench) throws -> any MTLRenderPipelineState {
        let layout = MTLVertexDescriptor()
        layout.attributes[0].format = .float
        (layout.attributes[1].format, layout.attributes[1].offset) = (.uchar2Normalized, 4)
        (layout.attributes[4].format, layout.attributes[4].bufferIndex) = (.ushort, 1)
        (layout.layouts[0].stride, layout.layouts[1].stride, layout.layouts[1].stepFunction) = (8, 2, .perInstance)
        return try bench.pipeline(Self.points, format: .rgba32Float) { $0.vertexDescriptor = layout }
    }

    @Test(arguments: Bench.Kind.allCases)
    func multisamplingResolvesCoverage(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let samples = try bench.texture(.bgra8Unorm, 1, 1) {
            ($0.textureType, $0.sampleCount) = (.type2DMultisample, 4)
        }
        let resolved = try bench.texture(.bgra8Unorm, 1, 1)
        let pipeline = try bench.pipeline(Self.flat, format: .bgra8Unorm) { $0.rasterSampleCount = 4 }
        let leftHalf: [SIMD4<Float>] = [SIMD4(0, 9, 0, 1), SIMD4(0, -9, 0, 1), SIMD4(-9, 0, 0, 1)]
        func resolve(_ pass: MTLRenderPassDescriptor) {
            (pass.colorAttachments[0].resolveTexture, pass.colorAttachments[0].storeAction) = (
                resolved, .multisampleResolve
            )
        }
        try bench.render(to: samples, configure: resolve) {
            $0.setVertexBytes(leftHalf, length: 48, index: 0)
            $0.setFragmentBytes([SIMD4<Float>(0.8, 0, 0, 0)], length: 16, index: 0)
            $0.cover(with: pipeline)
        }
        #expect(resolved.pixels() == [0, 0, 102, 0] as [UInt8])
    }

    @Test func attachmentsAreWrittenAndReadSeparately() throws {
        let bench = try Bench()
        let (first, second) = (try bench.texture(.r32Float, 1, 1), try bench.texture(.r32Uint, 1, 1))
        let source = """
            struct Out { float sum [[color(0)]]; uint tag [[color(2)]]; };
            fragment Out f(float old [[color(0)]]) { return Out { old + 2, 9 }; }
            """
        let pipeline = try bench.pipeline(source, format: .r32Float) { $0.colorAttachments[2].pixelFormat = .r32Uint }
        try bench.render(to: first, configure: { $0.colorAttachments[2].texture = second }) {
            for _ in 0..<3 { $0.cover(with: pipeline) }
        }
        #expect(first.pixels() == [6] as [Float])
        #expect(second.pixels() == [9] as [UInt32])
    }
}
