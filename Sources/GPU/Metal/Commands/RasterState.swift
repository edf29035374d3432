/// The fixed-function state that an encoder sets.
struct RasterState: Sendable {
    var viewport: Viewport
    var scissor: MTLScissorRect
    var cullMode: MTLCullMode = .none
    var winding: MTLWinding = .clockwise
    var depth: DepthTest = DepthTest()
    var depthClipMode: MTLDepthClipMode = .clip
    var frontStencil: StencilTest = StencilTest()
    var backStencil: StencilTest = StencilTest()
    var depthBias: DepthBias = DepthBias()
    var blendColor: SIMD4<Float> = .zero

    /// The pixels that a draw can reach.
    var window: MTLScissorRect {
        var inner = viewport.pixels
        (inner.x, inner.y) = (inner.x - scissor.x, inner.y - scissor.y)
        inner = inner.clamped(width: scissor.width, height: scissor.height)
        return MTLScissorRect(x: scissor.x + inner.x, y: scissor.y + inner.y, width: inner.width, height: inner.height)
    }
}

struct DepthBias: Equatable, Sendable {
    var constant: Float = 0
    var slopeScale: Float = 0
    /// The furthest that a depth moves; 0 for no limit.
    var clamp: Float = 0

    var hasEffect: Bool { constant != 0 || slopeScale != 0 }
}
