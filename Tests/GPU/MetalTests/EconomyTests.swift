import Metal
import Testing

struct EconomyTests {
    private static let source: String = "fragment float4 f(constant float4 *colors [[buffer(0)]]) { return colors[0]; }"

    private let bench: Bench

    init() throws { bench = try Bench(device: makeSeparateDevice(shading: .fragment)) }

    @Test func objectsDieWithTheirOwners() throws {
        func draw() throws -> DeviceStatistics {
            let (target, buffer, pipeline) = (
                try bench.texture(), try bench.buffer([SIMD4<Float>.one]), try bench.pipeline(Self.source)
            )
            try bench.render(to: target) {
                $0.setFragmentBuffer(buffer, offset: 0, index: 0)
                $0.cover(with: pipeline)
            }
            return withExtendedLifetime((target, buffer, pipeline)) { bench.device.statistics }
        }
        let (during, after) = (try draw(), bench.device.statistics)
        let alive = [during.textures, during.buffers, during.programs, during.framebuffers, during.drawCalls]
        #expect(alive == [1, 1, 1, 1, 1])
        #expect([after.textures, after.buffers, after.programs, after.framebuffers] == [Int](repeating: 0, count: 4))
    }

    @Test func onlyChangesAreSent() throws {
        let (target, pipeline) = (try bench.texture(.rgba8Unorm, 1, 1), try bench.pipeline(Self.source))
        let buffer = try #require(bench.device.makeBuffer(length: 1 << 20))
        func frame(draws: Int) throws -> (bytes: Int, changes: Int) {
            let before = bench.device.statistics
            try bench.render(to: target) {
                $0.setFragmentBuffer(buffer, offset: 0, index: 0)
                for _ in 0..<draws { $0.cover(with: pipeline) }
            }
            let after = bench.device.statistics
            return (after.uploadedBytes - before.uploadedBytes, after.stateChanges - before.stateChanges)
        }
        _ = buffer.contents()
        #expect(try frame(draws: 1).bytes == 1 << 20)
        let steady = try frame(draws: 1)
        #expect(steady.bytes == 0)
        #expect(try frame(draws: 100).changes == steady.changes)
        buffer.contents().storeBytes(of: 1, as: Float.self)
        #expect(try frame(draws: 1).bytes == 4096)
        #expect(target.pixels() == [255, 0, 0, 0] as [UInt8])
    }
}
