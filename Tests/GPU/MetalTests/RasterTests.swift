import Metal
import Testing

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
}
