import Metal
import Testing

struct TextureTests {
    /// Bytes that read as 0, 0.2, 0.4 and 0.8.
    private static let square: [UInt8] = [0, 51, 102, 204]

    @Test func samplersFollowTheirOptions() throws {
        let probe = Probe(
            "samplers", declaring: "constexpr sampler smooth(filter::linear);", taking: "texture2d<float> t",
            """
            constexpr sampler plain;
            CHECK(float2(t.sample(plain, float2(0.55, 0.1)).r, t.sample(plain, float2(9, 9)).r), 0.2, 0.8);
            CHECK(t.sample(smooth, float2(0.5, 0.75)).r, 0.6);
            CHECK(t.sample(sampler(address::repeat), float2(1.25, 1.75)).r, 0.4);
            CHECK(t.sample(sampler(s_address::mirrored_repeat), float2(1.75, 1.75)).r, 0.4);
            CHECK(t.sample(sampler(coord::pixel, filter::linear), float2(1, 1.5)).r, 0.6);
            constexpr sampler zero(address::clamp_to_zero, filter::linear);
            CHECK(float2(t.sample(zero, float2(1, 0.75)).r, t.sample(zero, float2(1.3, 0.75)).r), 0.4, 0);
            CHECK(t.sample(sampler(address::clamp_to_border, border_color::opaque_white), float2(-0.1, 0.5)), 1, 1, 1, 1);
            CHECK(t.sample(plain, float2(0.25), int2(1, 1)).r, 0.8);
            CHECK(t.gather(plain, float2(0.5)), 0.4, 0.8, 0.2, 0);
            CHECK(t.gather(plain, float2(0.5), int2(0), component::w), 1, 1, 1, 1);
            CHECK(float3(t.read(ushort2(0, 1)).r, t.get_width(), t.get_num_mip_levels()), 0.4, 2, 1);
            """)
        try probe.run { gpu, encoder in
            encoder.setTexture(try gpu.texture(Self.square, width: 2, height: 2, format: .r8Unorm), index: 0)
        }
    }

    @Test func boundSamplersAreEmulatedToo() throws {
        let probe = Probe(
            "bound", taking: "texture2d<half> t, sampler s",
            """
            CHECK(float2(t.sample(s, float2(1.5, 1.5)).r, t.sample(s, float2(2.5, 1.5)).r), 0.8, 0);
            """)
        try probe.run { gpu, encoder in
            let descriptor = MTLSamplerDescriptor()
            (descriptor.normalizedCoordinates, descriptor.sAddressMode) = (false, .clampToZero)
            encoder.setSamplerState(gpu.device.makeSamplerState(descriptor: descriptor), index: 0)
            encoder.setTexture(try gpu.texture(Self.square, width: 2, height: 2, format: .r8Unorm), index: 0)
        }
    }

    @Test func readsEveryShape() throws {
        let parameters =
            "texture1d<float> line, texture2d_array<float> stack, texture3d<float> volume, texturecube<float> cube, texture2d<uint> whole"
        let probe = Probe(
            "shapes", taking: parameters,
            """
            constexpr sampler s;
            CHECK(float3(line.read(2u).r, line.sample(s, 0.9).r, line.get_width()), 2, 21, 24);
            CHECK(float3(stack.read(uint2(1, 0), 2).r, stack.sample(s, float2(0.1, 0.9), 1).r, stack.get_array_size()), 9, 6, 6);
            CHECK(float3(volume.read(uint3(1, 1, 3)).r, volume.sample(s, float3(0, 0, 1)).r, volume.get_depth()), 15, 20, 6);
            CHECK(float3(cube.sample(s, float3(-1, 0.5, -0.5)).r, cube.read(uint2(1, 0), 5).r, cube.read(uint2(0, 1), 2).r), 4, 21, 10);
            CHECK(whole.read(uint2(0)).r + whole.sample(s, float2(0.5)).r, 140000);
            """)
        let counting = (0..<24).map(Float.init)
        try probe.run { gpu, encoder in
            encoder.setTexture(try gpu.texture(counting, width: 24, type: .type1D), index: 0)
            for (index, type) in [MTLTextureType.type2DArray, .type3D, .typeCube].enumerated() {
                encoder.setTexture(
                    try gpu.texture(counting, width: 2, height: 2, layers: 6, type: type), index: index + 1)
            }
            encoder.setTexture(try gpu.texture([UInt32(70000)], width: 1, format: .r32Uint), index: 4)
        }
    }

    @Test func choosesMipmapLevels() throws {
        let probe = Probe(
            "levels", taking: "texture2d<float> t",
            """
            constexpr sampler s(mip_filter::linear);
            CHECK(float3(t.read(uint2(0), 1).r, t.get_width(1), t.get_num_mip_levels()), 1, 1, 2);
            CHECK(t.sample(s, float2(0.1), level(1)).r, 1);
            CHECK(t.sample(s, float2(0.1), gradient2d(float2(1, 0), float2(0, 1))).r, 1);
            CHECK(t.sample(sampler(), float2(0.1), level(1)).r, 0);
            """)
        try probe.run { gpu, encoder in
            let texture = try gpu.texture(Self.square, width: 2, height: 2, format: .r8Unorm, levels: 2)
            texture.replace(
                region: MTLRegionMake2D(0, 0, 1, 1), mipmapLevel: 1, withBytes: [UInt8(255)], bytesPerRow: 1)
            encoder.setTexture(texture, index: 0)
        }
    }

    @Test func comparesDepth() throws {
        let probe = Probe(
            "depth", taking: "depth2d<float> t",
            """
            constexpr sampler nearer(compare_func::less);
            CHECK(float2(t.sample(sampler(), float2(0.9, 0)), t.read(uint2(0))), 0.75, 0.25);
            CHECK(float2(t.sample_compare(nearer, float2(0.1), 0.5), t.sample_compare(nearer, float2(0.9), 0.5)), 0, 1);
            CHECK(t.gather_compare(nearer, float2(0.5), 0.5), 0, 1, 1, 0);
            """)
        try probe.run { gpu, encoder in
            encoder.setTexture(try gpu.texture([Float(0.25), 0.75], width: 2, format: .depth32Float), index: 0)
        }
    }

    /// A texture of 4x4 texels and three levels, which hold 0.25, 0.5 and 0.75.
    private func levels(on gpu: GPU, _ type: MTLTextureType, _ format: MTLPixelFormat) throws -> any MTLTexture {
        let layers = type == .typeCube ? 6 : type == .type2DArray ? 2 : 1
        let texture = try gpu.texture(
            [Float](), width: 4, height: 4, layers: layers, type: type, format: format, levels: 3)
        for slice in 0..<layers {
            for level in 0..<3 {
                let side = 4 >> level
                texture.replace(
                    region: MTLRegionMake2D(0, 0, side, side), mipmapLevel: level, slice: slice,
                    withBytes: [Float](repeating: Float(level + 1) / 4, count: 16), bytesPerRow: side * 4,
                    bytesPerImage: 0)
            }
        }
        return texture
    }

    @Test func aComparisonWithALayerOrACubeTakesItsLevel() throws {
        let probe = Probe(
            "levels", taking: "depth2d_array<float> layers, depthcube<float> cube",
            """
            constexpr sampler s(compare_func::less, mip_filter::nearest);
            float3 inLayer, inCube;
            for (int i = 0; i < 3; i++) {
                inLayer[i] = layers.sample_compare(s, float2(0.5), 1, 0.4, level(i)) + layers.sample_compare(s, float2(0.5), 1, 0.6, level(i));
                inCube[i] = cube.sample_compare(s, float3(3, 0, 1), 0.4, level(i)) + cube.sample_compare(s, float3(0.1, -0.5, 0), 0.6, level(i));
            }
            CHECK(inLayer, 0, 1, 2);
            CHECK(inCube, 0, 1, 2);
            """)
        try probe.run { gpu, encoder in
            encoder.setTexture(try levels(on: gpu, .type2DArray, .depth32Float), index: 0)
            encoder.setTexture(try levels(on: gpu, .typeCube, .depth32Float), index: 1)
        }
    }

    @Test func aLeastLevelHoldsWhereTheSamplerWouldChooseAFinerOne() throws {
        let source = """
            vertex float4 vertices(uint id [[vertex_id]]) { return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1); }
            fragment float4 shade(float4 p [[position]], texture2d<float> t, texturecube<float> cube) {
                constexpr sampler s(mip_filter::nearest);
                return 4 * float4(
                    t.sample(s, p.xy / 4, min_lod_clamp(1)).r, t.sample(s, p.xy, min_lod_clamp(1)).r,
                    t.sample(s, p.xy, gradient2d(float2(0), float2(0)), min_lod_clamp(2)).r,
                    cube.sample(s, float3(p.xy / 8, 1), min_lod_clamp(1)).r);
            }
            """
        let gpu = try GPU()
        let pixels = try gpu.render(source, width: 2, height: 2) { _ in
        } draw: { encoder in
            encoder.setFragmentTexture(try levels(on: gpu, .type2D, .r32Float), index: 0)
            encoder.setFragmentTexture(try levels(on: gpu, .typeCube, .r32Float), index: 1)
            encoder.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: 3)
        }
        #expect(pixels[0] == [2, 3, 3, 2])
    }

    @Test func texturesPassThroughStructsArraysAndConditions() throws {
        let declarations = """
            struct Source {
                texture2d<float> image; sampler filter; float gain;
                Source(texture2d<float> image, float gain) : image(image), gain(gain) {}
                float at(float2 p) const { return image.sample(filter, p).r * gain; }
            };
            texture2d<float> either(bool first, texture2d<float> a, texture2d<float> b) { return first ? a : b; }
            """
        let probe = Probe(
            "handles", declaring: declarations, taking: "array<texture2d<float>, 3> all",
            """
            float sum = 0;
            for (int i = 0; i < V(3); i++) sum += Source(all[i], i + 1).at(0);
            CHECK(sum, 321);
            texture2d<float> chosen = all[0];
            if (V(true)) chosen = either(V(false), all[1], all[2]);
            CHECK(chosen.read(uint2(0)).r, 100);
            """)
        try probe.run { gpu, encoder in
            for (index, value) in [Float(1), 10, 100].enumerated() {
                encoder.setTexture(try gpu.texture([value], width: 1), index: index)
            }
        }
    }

    @Test(arguments: [MTLPixelFormat.r32Float, .rgba32Float]) func readsAndWritesOneTexture(format: MTLPixelFormat)
        throws
    {
        let gpu = try GPU()
        let source = """
            kernel void grow(texture2d<float, access::read_write> t, uint2 at [[thread_position_in_grid]]) {
                t.write(t.read(at) + 1, at);
                t.fence();
                t.write(t.read(at) * t.get_width(), at);
            }
            """
        let isWide = format == .rgba32Float
        let texture = try gpu.texture(isWide ? [Float(1), 0, 0, 0, 2, 0, 0, 0] : [1, 2], width: 2, format: format)
        try gpu.dispatch(gpu.library(source).makeFunction(name: "grow"), threads: 2) {
            $0.setTexture(texture, index: 0)
        }
        let reds: [Float] = isWide ? texture.texels(filler: SIMD4<Float>()).map(\.x) : texture.texels(filler: Float(0))
        #expect(reds == [4, 6])
    }
}
