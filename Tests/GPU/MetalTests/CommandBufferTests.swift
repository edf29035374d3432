import Metal
import SheenSupport
import Synchronization
import Testing

struct CommandBufferTests {
    @Test func statusAndHandlersComeInOrder() throws {
        let commands = try #require(Bench().queue.makeCommandBuffer())
        let texture = try Bench().texture(.r8Unorm, 1, 1)
        texture.fill([5] as [UInt8])
        let events = Mutex<[String]>([])
        commands.addScheduledHandler { _ in events.withLock { $0.append("scheduled") } }
        commands.addCompletedHandler { finished in
            // A handler may use the device.
            let pixels: [UInt8] = texture.pixels()
            events.withLock { $0.append("\(finished.status) \(pixels)") }
        }
        #expect(commands.status == .notEnqueued)
        commands.commit()
        commands.waitUntilCompleted()
        #expect(events.withLock { $0 } == ["scheduled", "completed [5]"])
        #expect(commands.gpuEndTime >= commands.gpuStartTime)
    }

    @Test func enqueueReservesAPlace() async throws {
        let bench = try Bench()
        let buffer = try bench.buffer([0] as [UInt8])
        let commands = try [1, 2].map { (value: UInt8) in
            let commands = try #require(bench.queue.makeCommandBuffer())
            commands.enqueue()
            let encoder = commands.makeBlitCommandEncoder()
            encoder?.fill(buffer: buffer, range: 0..<1, value: value)
            encoder?.endEncoding()
            return commands
        }
        commands[1].commit()
        commands[0].commit()
        await commands[1].completed()
        #expect(buffer.values() == [2] as [UInt8])
    }

    @Test func misuseIsAnErrorAndNotATrap() throws {
        let bench = try Bench()
        let buffer = try bench.buffer([0] as [UInt8])
        #expect(failure { try bench.run { _ = $0.makeBlitCommandEncoder() } }.contains("endEncoding"))
        #expect(failure { try bench.render(to: nil) { _ in } }.contains("no attachment"))
        #expect(failure { try bench.blit { $0.fill(buffer: buffer, range: .min ..< .max, value: 0) } }.contains("fill"))
        let draw = failure {
            try bench.render(to: bench.texture()) { $0.drawPrimitives(type: .point, vertexStart: 0, vertexCount: 1) }
        }
        #expect(draw.contains("no render pipeline"))
        let warnings = Log.recording { #expect(bench.device.makeBuffer(length: -1) == nil) }
        #expect(warnings.count == 1)
        #expect(Log.recording { buffer.didModifyRange(.min ..< .max) }.count == 1)

        let commands = try #require(bench.queue.makeCommandBuffer())
        commands.commit()
        #expect(Log.recording { commands.commit() } == ["commit: the command buffer has already been committed"])
    }

    @Test func manyThreadsShareADevice() throws {
        let bench = try Bench()
        let results = Mutex<[UInt8]>([])
        DispatchQueue.concurrentPerform(iterations: 32) { index in
            guard let target = try? bench.texture(.r8Uint, 1, 1) else { return }
            try? bench.render(
                to: target, configure: { $0.colorAttachments[0].clearColor.red = Double(index) }, { _ in })
            let pixels: [UInt8] = target.pixels()
            results.withLock { $0 += pixels }
        }
        #expect(results.withLock { $0.sorted() } == Array(0..<32))
    }

    @Test func waitingForAnEnqueuedBufferLastsUntilAnotherThreadCommitsIt() throws {
        let commands = try #require(Bench().queue.makeCommandBuffer())
        #expect(Log.recording { commands.waitUntilCompleted() }.count == 1)
        commands.enqueue()
        Thread.detachNewThread {
            Thread.sleep(forTimeInterval: 0.05)
            commands.commit()
        }
        commands.waitUntilCompleted()
        #expect(commands.status == .completed)
    }

    @Test func aBufferThatIsDroppedGivesUpItsPlace() throws {
        let queue = try #require(Bench().device.makeCommandQueue(maxCommandBufferCount: 1))
        _ = queue.makeCommandBuffer()
        queue.makeCommandBuffer()?.enqueue()
        let commands = try #require(queue.makeCommandBuffer())
        commands.commit()
        commands.waitUntilCompleted()
        #expect(commands.status == .completed)
    }

    @Test func aBadIndirectDrawLeavesTheRestOfItsPass() throws {
        let bench = try Bench()
        let target = try bench.texture(.r8Unorm, 1, 1)
        let pipeline = try bench.pipeline("fragment float4 f() { return 1; }", format: .r8Unorm)
        let stored = try bench.buffer([MTLDrawPrimitivesIndirectArguments(vertexCount: .max, instanceCount: 1)])
        let message = failure {
            try bench.render(to: target) {
                $0.setRenderPipelineState(pipeline)
                $0.drawPrimitives(type: .triangle, indirectBuffer: stored, indirectBufferOffset: 0)
                $0.cover(with: pipeline)
            }
        }
        #expect(message == "draw: vertexCount is 4294967295")
        #expect(target.pixels() == [255] as [UInt8])
    }
}
