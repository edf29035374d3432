import Metal
import MetalCompiler
import SheenSupport

/// Draws a scene's Metal function through Metal's API, with a command buffer for each frame.
struct MetalDrawing: Contestant {
    private let queue: any MTLCommandQueue
    private let pipeline: any MTLRenderPipelineState
    private let layer: any MTLTexture
    private let target: any MTLTexture

    init(_ scene: Scene, size: MTLSize, on device: any MTLDevice) throws {
        let function = try device.makeLibrary(source: Scene.metalPrelude + scene.metal, options: nil)
            .function(named: "shade")
        let cover = try device.makeLibrary(source: CoveringVertexStage(for: function.entryPoint).source, options: nil)
        let descriptor = MTLRenderPipelineDescriptor()
        descriptor.vertexFunction = try cover.function(named: CoveringVertexStage.functionName)
        descriptor.fragmentFunction = function
        descriptor.colorAttachments[0].pixelFormat = .rgba8Unorm
        pipeline = try device.makeRenderPipelineState(descriptor: descriptor)
        let shape = MTLTextureDescriptor.texture2DDescriptor(
            pixelFormat: .rgba8Unorm, width: size.width, height: size.height, mipmapped: false)
        (layer, target) = try (device.requireTexture(descriptor: shape), device.requireTexture(descriptor: shape))
        layer.replace(
            region: MTLRegionMake2D(0, 0, size.width, size.height), mipmapLevel: 0,
            withBytes: Scene.layer(width: size.width, height: size.height), bytesPerRow: size.width * 4)
        guard let queue = device.makeCommandQueue() else { throw SheenError("the device gives no command queue") }
        self.queue = queue
    }

    func draw(frames: Int) throws {
        let last = try (0..<frames).map { _ in try commitFrame() }.last
        last?.waitUntilCompleted()
        if let error = last?.error { throw error }
    }

    func picture() -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: target.width * target.height * 4)
        target.getBytes(
            &bytes, bytesPerRow: target.width * 4, from: MTLRegionMake2D(0, 0, target.width, target.height),
            mipmapLevel: 0)
        return bytes
    }

    private func commitFrame() throws -> any MTLCommandBuffer {
        let pass = MTLRenderPassDescriptor()
        pass.colorAttachments[0].texture = target
        pass.colorAttachments[0].loadAction = .dontCare
        guard let commands = queue.makeCommandBuffer(),
            let encoder = commands.makeRenderCommandEncoder(descriptor: pass)
        else { throw SheenError("the device cannot draw") }
        let size = MTLSizeMake(target.width, target.height, 1)
        encoder.setRenderPipelineState(pipeline)
        encoder.setVertexBytes(Scene.vertexBuffer(size), length: 16, index: 0)
        for (index, values) in Scene.fragmentBuffers(size) {
            encoder.setFragmentBytes(values, length: values.count * 4, index: index)
        }
        encoder.setFragmentTexture(layer, index: Stitching.layerTexture)
        encoder.drawPrimitives(type: .triangleStrip, vertexStart: 0, vertexCount: 4)
        encoder.endEncoding()
        commands.commit()
        return commands
    }
}
