import CoreGraphics
import Metal

extension Canvas {
    /// As many vectors as fit in the smallest uniform block that a driver may have.
    private static let vectorsPerDraw: Int = 1024

    func encode(_ batches: [Batch], with encoder: any MTLRenderCommandEncoder) {
        let size: [Float] = [Float(target.bounds.width), Float(target.bounds.height)]
        encoder.setVertexBytes(size, length: 8, index: 1)
        for batch in batches {
            guard let pipeline = batch.resources?.stitched?.pipeline ?? resources.pipelines.pipeline(for: batch.variant)
            else { continue }
            encoder.setRenderPipelineState(pipeline)
            encoder.setScissorRect(MTLScissorRect(batch.scissor ?? area))
            bind(batch.resources ?? Brush.Resources(), mask: batch.mask, to: encoder)
            drawInstances(of: batch, with: encoder)
        }
    }

    private func bind(_ brush: Brush.Resources, mask: Texture?, to encoder: any MTLRenderCommandEncoder) {
        encoder.setFragmentTexture((brush.texture ?? resources.placeholder).metal, index: 0)
        encoder.setFragmentTexture((mask ?? resources.placeholder).metal, index: 1)
        encoder.setFragmentSamplerState(resources.sampler(brush.sampling), index: 0)
        let constants: [SIMD4<Float>] = brush.constants.isEmpty ? [SIMD4()] : brush.constants
        encoder.setFragmentBytes(constants, length: constants.count * 16, index: 0)
        brush.stitched?.bind(to: encoder)
    }

    private func drawInstances(of batch: Batch, with encoder: any MTLRenderCommandEncoder) {
        let length: Int = batch.vectors.count / batch.count
        batch.vectors.withUnsafeBufferPointer { vectors in
            guard let base = vectors.baseAddress else { return }
            for first in stride(from: 0, to: batch.count, by: Self.vectorsPerDraw / length) {
                let count: Int = min(batch.count - first, Self.vectorsPerDraw / length)
                encoder.setVertexBytes(base + first * length, length: count * length * 16, index: 0)
                encoder.drawPrimitives(type: .triangleStrip, vertexStart: 0, vertexCount: 4, instanceCount: count)
                resources.statistics.drawCalls += 1
            }
        }
        resources.statistics.instances += batch.count
    }
}

extension MTLScissorRect {
    /// `box` is whole pixels within a texture.
    init(_ box: Box) {
        self.init(x: Int(box.minX), y: Int(box.minY), width: Int(box.width), height: Int(box.height))
    }
}
