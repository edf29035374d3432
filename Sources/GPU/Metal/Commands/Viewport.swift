/// Metal's viewport, as OpenGL ES can take it: whole pixels, within the device's size, and a correction for the rest.
struct Viewport: Equatable, Sendable {
    let given: MTLViewport
    /// Those whose centres it holds. Where a side is negative, the vertex shader mirrors the picture.
    let pixels: MTLScissorRect
    /// The scale and the offset, for x and y, from its clip space to that of ``pixels``; `nil` if they are the same.
    let correction: SIMD4<Float>?

    init(_ given: MTLViewport, in target: RenderTarget, on device: Capabilities) {
        let across = Span(given.originX, given.width, target: target.width, limit: device.textureSize)
        let down = Span(given.originY, given.height, target: target.height, limit: device.textureSize)
        self.given = given
        pixels = MTLScissorRect(x: across.start, y: down.start, width: across.count, height: down.count)
        let correction = SIMD4(across.scale, down.scale, across.offset, down.offset)
        self.correction = correction == SIMD4(1, 1, 0, 0) ? nil : correction
    }
}

/// One axis of a viewport.
private struct Span {
    let start: Int
    let count: Int
    private(set) var scale: Float = 1
    private(set) var offset: Float = 0

    init(_ origin: Double, _ signedLength: Double, target: Int, limit: Int) {
        let low: Double = origin + min(signedLength, 0)
        let length: Double = abs(signedLength)
        // A driver would shrink one that is too large, so only its part on the target is kept.
        let fits: Bool = length <= Double(limit) && abs(low) <= Double(limit)
        func pixel(after edge: Double) -> Int {
            Int((fits ? edge - 0.5 : Double.minimum(Double.maximum(edge - 0.5, 0), Double(target))).rounded(.up))
        }
        start = pixel(after: low)
        count = max(pixel(after: low + length) - start, 0)
        guard count > 0 else { return }
        scale = Float(length / Double(count))
        offset = Float((2 * (low - Double(start)) + length) / Double(count) - 1)
    }
}
