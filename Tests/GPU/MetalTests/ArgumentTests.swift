import Metal
import Testing

struct ArgumentTests {
    private static let readsPointer: String = """
        fragment float4 f(Pixel in [[stage_in]], constant float *values [[buffer(0)]], constant int &at [[buffer(1)]]) {
            return float4(values[0], values[at], 0, 0);
        }
        """
    private static let samples: String = """
        fragment float4 f(Pixel in [[stage_in]], texture2d<float> picture [[texture(2)]], sampler how [[sampler(1)]],
                          constant float2 &at [[buffer(0)]]) {
            return picture.sample(how, at);
        }
        """
    private static let readsStruct: String = """
        struct Light { half power; float3 color; bool isOn; packed_float3 place; };
        fragment float4 f(constant Light &light [[buffer(3)]]) {
            return float4(light.power, light.color.z, light.isOn, light.place[2]);
        }
        """

    @Test(arguments: Bench.Kind.allCases)
    func structsAreReadAtMetalsOffsets(kind: Bench.Kind) throws {
        var words = [UInt32](repeating: 0, count: 12)
        (words[0], words[6], words[8], words[11]) = (
            UInt32(Float16(1.5).bitPattern), Float(2).bitPattern, 1, Float(7).bitPattern
        )
        let result = try Bench(kind).shade(Self.readsStruct) { $0.setFragmentBytes(words, length: 48, index: 3) }
        #expect(result == [SIMD4(1.5, 2, 1, 7)])
    }

    @Test(arguments: Bench.Kind.allCases, [100, 2_500_000])
    func buffersOfAnySizeAreReadFromAnyOffset(kind: Bench.Kind, count: Int) throws {
        let bench = try Bench(kind)
        let buffer = try #require(bench.device.makeBuffer(length: count * 4))
        let values = buffer.contents().assumingMemoryBound(to: Float.self)
        for (round, skipped) in [0, 0, 1, 64].enumerated() {
            (values[skipped], values[count - 1]) = (Float(round), Float(round + 10))
            let result = try bench.shade(Self.readsPointer) {
                $0.setFragmentBuffer(buffer, offset: skipped * 4, index: 0)
                $0.setFragmentBytes([Int32(count - 1 - skipped)], length: 4, index: 1)
            }
            #expect(result == [SIMD4(Float(round), Float(round + 10), 0, 0)])
        }
    }

    @Test(arguments: Bench.Kind.allCases)
    func samplersFilterAndAddress(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let texture = try bench.texture(.r16Float, 2, 1)
        texture.fill([1, 3] as [Float16])
        let cases: [(x: Float, expected: Float, configure: (MTLSamplerDescriptor) -> Void)] = [
            (0.4, 1, { _ in }), (1.2, 3, { _ in }), (0.5, 2, { ($0.minFilter, $0.magFilter) = (.linear, .linear) }),
            (1.2, 1, { $0.sAddressMode = .repeat }), (1.2, 3, { $0.sAddressMode = .mirrorRepeat }),
            (1.2, 0, { $0.sAddressMode = .clampToZero }), (0.9, 1, { $0.normalizedCoordinates = false }),
        ]
        for (x, expected, configure) in cases {
            let descriptor = MTLSamplerDescriptor()
            configure(descriptor)
            let result = try bench.shade(Self.samples) {
                $0.setFragmentTexture(texture, index: 2)
                $0.setFragmentSamplerState(bench.device.makeSamplerState(descriptor: descriptor), index: 1)
                $0.setFragmentBytes([x, 0.5], length: 8, index: 0)
            }
            #expect(result[0].x == expected, "at \(x)")
        }
    }

    @Test(arguments: Bench.Kind.allCases)
    func everyShapeOfTextureIsSampled(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let cube = try bench.texture(.r16Float, 1, 1) { $0.textureType = .typeCube }
        for face in 0..<6 { cube.fill([Float16(face)], slice: face) }
        let array = try bench.texture(.r16Float, 2, 2) {
            ($0.textureType, $0.arrayLength, $0.mipmapLevelCount) = (.type2DArray, 3, 2)
        }
        array.fill([7] as [Float16], level: 1, slice: 2)
        let volume = try bench.texture(.r16Float, 1, 1) { ($0.textureType, $0.depth) = (.type3D, 2) }
        volume.fill([8, 9] as [Float16])
        let depth = try bench.texture(.depth32Float, 1, 1)
        depth.fill([0.25] as [Float])
        let source = """
            fragment float4 f(texturecube<float> cube [[texture(0)]], texture2d_array<float> layers [[texture(1)]],
                              texture3d<float> volume [[texture(2)]], depth2d<float> depth [[texture(3)]]) {
                constexpr sampler s(mip_filter::nearest);
                return float4(cube.sample(s, float3(0, -1, 0)).r, layers.sample(s, float2(0.5), 2, level(1)).r,
                              volume.sample(s, float3(0.75)).r, depth.sample(s, float2(0.5)));
            }
            """
        let result = try bench.shade(source) { $0.setFragmentTextures([cube, array, volume, depth], range: 0..<4) }
        #expect(result == [SIMD4(3, 7, 9, 0.25)])
    }

    @Test func paddingAtTheEndMayBeMissing() throws {
        let source =
            "struct S { float4 a; float3 b; bool c; }; fragment float4 f(constant S *s [[buffer(0)]]) { return float4(s[1].b, s[1].c); }"
        var words = [UInt32](repeating: 0, count: 21)
        (words[18], words[20]) = (Float(3).bitPattern, 1)
        #expect(try Bench().shade(source) { $0.setFragmentBytes(words, length: 81, index: 0) } == [SIMD4(0, 0, 3, 1)])
    }

    @Test func bothStagesCanUseStorageBuffersAtOneIndex() throws {
        let source = """
            struct Out { float4 position [[position]]; float value; };
            vertex Out v(const device float *large [[buffer(0)]], uint id [[vertex_id]]) {
                return Out { float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1), large[99999] };
            }
            fragment float4 f(Out in [[stage_in]], device float *seen [[buffer(0)]]) { seen[1] = in.value; return 0; }
            """
        let bench = try Bench()
        let (large, seen) = (
            try bench.buffer([Float](repeating: 6, count: 100_000)), try bench.buffer([1, 1] as [Float])
        )
        _ = try bench.shade(source) {
            $0.setVertexBuffer(large, offset: 0, index: 0)
            $0.setFragmentBuffer(seen, offset: 0, index: 0)
        }
        #expect(seen.values() == [1, 6] as [Float])
        #expect(failure { _ = try Bench(.small).shade(source) }.contains("fragment function 'f' needs OpenGL ES 3.1"))
    }

    @Test(arguments: Bench.Kind.allCases)
    func aRenderedDepthIsCompared(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let depth = try bench.texture(.depth32Float)
        try bench.render(
            to: nil, configure: { ($0.depthAttachment.texture, $0.depthAttachment.clearDepth) = (depth, 0.5) }, { _ in }
        )
        let source = """
            fragment float4 f(depth2d<float> map [[texture(0)]]) {
                constexpr sampler s(filter::linear, compare_func::less);
                return float4(map.sample_compare(s, float2(0.5), 0.25), map.sample_compare(s, float2(0.5), 0.75), 0, 0);
            }
            """
        #expect(try bench.shade(source) { $0.setFragmentTexture(depth, index: 0) } == [SIMD4(1, 0, 0, 0)])
    }

    @Test func shadersSeeChannelsByName() throws {
        let bench = try Bench()
        let source = "fragment float4 f(texture2d<float> t [[texture(0)]]) { return t.read(uint2(0)); }"
        let cases: [(MTLPixelFormat, [UInt8], SIMD4<Float>)] = [
            (.bgra8Unorm, [255, 0, 0, 255], SIMD4(0, 0, 1, 1)), (.a8Unorm, [255], SIMD4(0, 0, 0, 1)),
            (.r8Unorm, [255], SIMD4(1, 0, 0, 1)),
        ]
        for (format, bytes, expected) in cases {
            let texture = try bench.texture(format, 1, 1)
            texture.fill(bytes)
            #expect(try bench.shade(source) { $0.setFragmentTexture(texture, index: 0) } == [expected])
        }
    }

    @Test func misusedArgumentsAreNamed() throws {
        let bench = try Bench()
        func message(_ source: String, _ bind: (any MTLRenderCommandEncoder) throws -> Void) -> String {
            failure { _ = try bench.shade(source, bind: bind) }
        }
        #expect(
            message(Self.readsStruct) { _ in } == "fragment function 'f': argument 'light' at buffer(3) is not bound")
        let short = message(Self.readsStruct) {
            $0.setFragmentBytes([Float](repeating: 0, count: 10), length: 40, index: 3)
        }
        #expect(short.hasSuffix("needs 48 bytes, but has 40; member 'place' at offset 36 is missing"))
        let textures: [(any MTLTexture)?] = [
            try bench.texture(), try bench.texture(.r8Uint), try bench.texture { $0.textureType = .typeCube },
        ]
        let problems = [
            "'how' at sampler(1) is not bound", "r8Uint", "must be type2D",
        ]
        for (texture, problem) in zip(textures, problems) {
            let text = message(Self.samples) {
                $0.setFragmentBytes([0, 0] as [Float], length: 8, index: 0)
                $0.setFragmentTexture(texture, index: 2)
            }
            #expect(text.contains(problem))
        }
    }

    @Test func arithmeticOnAHalfThatBecameAFloatIsInFloat() throws {
        let source = """
            fragment float4 f(constant half2 &v, constant uint &bits) {
                return float4(dot(float2(v), float2(v)), float(v.x) + 0.0625f, float(as_type<half2>(bits).y) * 1000.0f, 0);
            }
            """
        let result = try Bench().shade(source) {
            for index in 0..<2 { $0.setFragmentBytes([500, 1200] as [Float16], length: 4, index: index) }
        }
        #expect(result == [SIMD4(1_690_000, 500.0625, 1_200_000, 0)])
    }

    @Test(arguments: Bench.Kind.allCases)
    func aTextureThatIsNotBoundIsNull(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let source = """
            fragment float4 f(array<texture2d<float>, 2> t) {
                constexpr sampler s;
                return float4(is_null_texture(t[0]), is_null_texture(t[1]), t[0].read(uint2(0)).r, t[1].sample(s, 0.5).r);
            }
            """
        let texture = try bench.texture(.r16Float, 1, 1)
        texture.fill([5] as [Float16])
        #expect(try bench.shade(source) == [SIMD4(1, 1, 0, 0)])
        #expect(try bench.shade(source) { $0.setFragmentTexture(texture, index: 0) } == [SIMD4(0, 1, 5, 0)])
        #expect(try bench.shade(source) { $0.setFragmentTexture(texture, index: 1) } == [SIMD4(1, 0, 0, 5)])
    }
}
