extension CommandBuffer {
    private static let clearing: String = """
        kernel void clear(metal::texture2d<float, metal::access::write> target, constant float4 &color,
                          uint2 pixel [[thread_position_in_grid]]) {
            target.write(color, pixel);
        }
        """

    /// Takes a large clear from a render pass, on a device where that goes through the same few cores as fragments do.
    func clearWithKernel(_ target: inout RenderTarget) {
        guard let leastArea = owner.leastComputedArea, let surface = target.kernelSurface, surface.part.level == 0,
            surface.part.size.width * surface.part.size.height >= leastArea,
            let value = target.attachments[0].clearValue,
            let pipeline = try? owner.ownKernels.value(for: Self.clearing, otherwise: makeClearingPipeline),
            let encoder = makeComputeCommandEncoder()
        else { return }
        encoder.setComputePipelineState(pipeline)
        encoder.setTexture(surface.texture, index: 0)
        encoder.setBytes([value.red, value.green, value.blue, value.alpha].map(Float.init), length: 16, index: 0)
        encoder.dispatchThreads(surface.part.size, threadsPerThreadgroup: MTLSizeMake(32, 4, 1))
        encoder.endEncoding()
        target.attachments[0].clearValue = nil
    }

    private func makeClearingPipeline() throws -> any MTLComputePipelineState {
        try owner.makeComputePipelineState(function: owner.library(.source(Self.clearing)).function(named: "clear"))
    }
}
