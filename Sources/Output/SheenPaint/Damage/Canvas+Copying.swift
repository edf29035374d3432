import Metal
import SheenSupport

extension Canvas {
    /// Moves the pixels that a frame keeps, before anything is drawn. They go by way of a second texture, because
    /// the two sides of a copy must not overlap.
    func copyPixels(of move: PixelCopy) {
        let (from, to) = (MTLScissorRect(move.source), MTLScissorRect(move.destination))
        let spare: Texture? = Log.warningOnFailure {
            try resources.pool.texture(
                width: Int(target.bounds.width), height: Int(target.bounds.height), isExact: false, on: resources.device
            )
        }
        guard let spare, let encoder = commands.makeBlitCommandEncoder() else { return }
        func copy(_ source: Texture, _ origin: MTLOrigin, to destination: Texture, _ place: MTLOrigin) {
            encoder.copy(
                from: source.metal, sourceSlice: 0, sourceLevel: 0, sourceOrigin: origin,
                sourceSize: MTLSizeMake(from.width, from.height, 1), to: destination.metal, destinationSlice: 0,
                destinationLevel: 0, destinationOrigin: place)
        }
        copy(target, MTLOriginMake(from.x, from.y, 0), to: spare, MTLOrigin())
        copy(spare, MTLOrigin(), to: target, MTLOriginMake(to.x, to.y, 0))
        encoder.endEncoding()
    }
}
