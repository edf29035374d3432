import Metal

/// One use of a stitchable function, with all that it reads. It shares its draw call with no other.
final class StitchedDraw: Equatable {
    let pipeline: any MTLRenderPipelineState
    private let buffers: [Int: [UInt8]]
    private let textures: [Int: Texture]

    init(pipeline: any MTLRenderPipelineState, buffers: [Int: [UInt8]], textures: [Int: Texture]) {
        (self.pipeline, self.buffers, self.textures) = (pipeline, buffers, textures)
    }

    func bind(to encoder: any MTLRenderCommandEncoder) {
        for (index, bytes) in buffers { encoder.setFragmentBytes(bytes, length: bytes.count, index: index) }
        for (index, texture) in textures { encoder.setFragmentTexture(texture.metal, index: index) }
    }

    static func == (left: StitchedDraw, right: StitchedDraw) -> Bool { left === right }
}
