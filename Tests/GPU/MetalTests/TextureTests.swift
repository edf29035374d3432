import Metal
import SheenSupport
import Testing

struct TextureTests {
    private static let byteFormats: [MTLPixelFormat] = [
        .a8Unorm, .r8Unorm, .r8Snorm, .r8Uint, .r8Sint, .r16Unorm, .r16Uint, .r16Sint, .r16Float, .rg8Unorm, .rg8Snorm,
        .rg8Uint,
        .rg8Sint, .r32Uint, .r32Sint, .r32Float, .rg16Unorm, .rg16Uint, .rg16Sint, .rg16Float, .rgba8Unorm,
        .rgba8Unorm_srgb,
        .rgba8Snorm, .rgba8Uint, .rgba8Sint, .bgra8Unorm, .bgra8Unorm_srgb, .rgb10a2Unorm, .rg11b10Float, .rg32Uint,
        .rg32Sint,
        .rg32Float, .rgba16Unorm, .rgba16Uint, .rgba16Sint, .rgba16Float, .rgba32Uint, .rgba32Sint, .rgba32Float,
        .depth16Unorm,
        .depth32Float,
    ]

    @Test(arguments: Bench.Kind.allCases)
    func everyFormatKeepsItsBytes(kind: Bench.Kind) throws {
        for format in Self.byteFormats {
            let texture = try Bench(kind).texture(format, 3, 2)
            // These bytes are small normal numbers in every floating-point format.
            let bytes = (0..<6 * format.bytesPerPixel).map { UInt8(0x11 + $0 % 37) }
            texture.fill(bytes)
            #expect(texture.pixels() == bytes, "\(format)")
        }
    }

    @Test(arguments: Bench.Kind.allCases)
    func regionsHonourTheirStride(kind: Bench.Kind) throws {
        let texture = try Bench(kind).texture(.r8Unorm, 3, 3)
        texture.fill([UInt8](repeating: 0, count: 9))
        texture.replace(
            region: MTLRegionMake2D(1, 1, 2, 2), mipmapLevel: 0, withBytes: [1, 2, 99, 3, 4] as [UInt8], bytesPerRow: 3)
        var bytes = [UInt8](repeating: 7, count: 7)
        texture.getBytes(&bytes, bytesPerRow: 4, from: MTLRegionMake2D(0, 1, 3, 2), mipmapLevel: 0)
        #expect(bytes == [0, 1, 2, 7, 0, 3, 4])
    }

    @Test(arguments: Bench.Kind.allCases)
    func clearsFollowTheFormat(kind: Bench.Kind) throws {
        // sRGB encodes 0.5 as 1.055 * 0.5^(1 / 2.4) - 0.055, which is 188 / 255.
        let cases: [(MTLPixelFormat, [UInt8])] = [
            (.rgba8Unorm, [255, 128, 0, 255]), (.bgra8Unorm, [0, 128, 255, 255]),
            (.bgra8Unorm_srgb, [0, 188, 255, 255]), (.rgba8Uint, [1, 0, 0, 1]),
        ]
        let bench = try Bench(kind)
        for (format, expected) in cases {
            let target = try bench.texture(format, 1, 1)
            try bench.render(
                to: target, configure: { $0.colorAttachments[0].clearColor = MTLClearColorMake(1, 0.501, 0, 1) },
                { _ in })
            #expect(target.pixels() == expected, "\(format)")
        }
    }

    @Test(arguments: Bench.Kind.allCases)
    func blitsReachSlicesLevelsAndBuffers(kind: Bench.Kind) throws {
        let bench = try Bench(kind)
        let cube = try bench.texture(.bgra8Unorm, 2, 2) { ($0.textureType, $0.mipmapLevelCount) = (.typeCube, 2) }
        let plane = try bench.texture(.bgra8Unorm, 2, 2)
        let source = try bench.buffer([9, 0x10, 0x20, 0x30, 0x40] as [UInt32])
        let result = try bench.buffer([0, 0, 0] as [UInt32])
        let (corner, whole, one) = (MTLOrigin(), MTLSizeMake(2, 2, 1), MTLSizeMake(1, 1, 1))
        try bench.blit {
            $0.copy(
                from: source, sourceOffset: 4, sourceBytesPerRow: 8, sourceBytesPerImage: 0, sourceSize: whole,
                to: plane, destinationSlice: 0, destinationLevel: 0, destinationOrigin: corner)
            $0.copy(
                from: plane, sourceSlice: 0, sourceLevel: 0, to: cube, destinationSlice: 4, destinationLevel: 0,
                sliceCount: 1, levelCount: 1)
            $0.generateMipmaps(for: cube)
            $0.fill(buffer: result, range: 0..<2, value: 1)
            $0.copy(
                from: cube, sourceSlice: 4, sourceLevel: 1, sourceOrigin: corner, sourceSize: one, to: result,
                destinationOffset: 4, destinationBytesPerRow: 4, destinationBytesPerImage: 0)
            $0.copy(from: source, sourceOffset: 0, to: result, destinationOffset: 8, size: 4)
        }
        #expect(result.values() == [0x0101, 0x28, 9] as [UInt32])
    }

    @Test func volumesKeepTheirPlanes() throws {
        let volume = try Bench().texture(.r32Float, 2, 1) { ($0.textureType, $0.depth) = (.type3D, 3) }
        volume.fill([1, 2, 3, 4, 5, 6] as [Float])
        #expect(volume.pixels() == [1, 2, 3, 4, 5, 6] as [Float])
    }

    @Test func aViewSharesItsParentsPixels() throws {
        let cube = try Bench().texture(.r32Float, 2, 2) { ($0.textureType, $0.mipmapLevelCount) = (.typeCube, 2) }
        let face = try #require(
            cube.makeTextureView(pixelFormat: .r32Uint, textureType: .type2D, levels: 1..<2, slices: 3..<4))
        face.fill([Float(5).bitPattern])
        #expect(cube.pixels(level: 1, slice: 3) == [5] as [Float])
        let warnings = Log.recording { _ = cube.makeTextureView(pixelFormat: .r8Unorm) }
        #expect(warnings == ["makeTextureView: r32Float cannot be viewed as r8Unorm"])
    }

    @Test func copiesOfDescriptorsAreIndependent() throws {
        let pass = MTLRenderPassDescriptor()
        pass.colorAttachments[0].level = 2
        pass.colorAttachments[1] = pass.colorAttachments[0]
        let copy = try #require(pass.copy() as? MTLRenderPassDescriptor)
        pass.colorAttachments[0].level = 3
        #expect([pass.colorAttachments[1].level, copy.colorAttachments[0].level] == [2, 2] as [Int])
    }

    @Test func impossibleTexturesAreRefusedByName() throws {
        let bench = try Bench()
        let tooLarge = bench.device.maximumTextureSize + 1
        #expect(failure { _ = try bench.texture(.rgba8Unorm, tooLarge, 1) }.contains("width is \(tooLarge)"))
        #expect(failure { _ = try bench.texture(.rgba8Unorm, 1, 0) }.contains("height is 0"))
        #expect(failure { _ = try bench.texture(.rgba8Unorm, .max, .min) }.contains("width"))
        #expect(failure { _ = try bench.texture { $0.mipmapLevelCount = 4 } }.contains("mipmapLevelCount is 4"))
        #expect(failure { _ = try bench.texture(.invalid) }.contains("pixelFormat"))
    }

    @Test func regionsOutsideATextureWarnAndChangeNothing() throws {
        let texture = try Bench().texture(.r8Unorm, 2, 1)
        texture.fill([1, 2] as [UInt8])
        let regions = [MTLRegionMake2D(1, 0, 2, 1), MTLRegionMake2D(-1, 0, 1, 1), MTLRegionMake2D(.max, 0, .max, 1)]
        let warnings = Log.recording {
            for region in regions {
                texture.replace(region: region, mipmapLevel: 0, withBytes: [0, 0] as [UInt8], bytesPerRow: 2)
            }
        }
        #expect(warnings.count == 3)
        #expect(texture.pixels() == [1, 2] as [UInt8])
    }
}
