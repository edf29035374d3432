import CoreGraphics
import SheenDisplay

/// Quads that one draw call can paint.
final class Batch {
    let variant: Variant
    let resources: Brush.Resources?
    let mask: Texture?
    /// `nil` for quads that were cut to size beforehand.
    let scissor: Box?
    /// In pixels, around all the quads.
    private(set) var bounds: Box = .empty
    /// The instances, laid out as `quad_vertex` reads them.
    private(set) var vectors: [SIMD4<Float>] = []
    private(set) var count: Int = 0

    init(_ variant: Variant, resources: Brush.Resources?, mask: Texture?, scissor: Box?) {
        (self.variant, self.resources, self.mask, self.scissor) = (variant, resources, mask, scissor)
    }

    func append(
        _ quad: Box, touching pixels: Box, _ coverage: Coverage, _ brush: Brush, transform: ProjectionTransform?,
        clip: RoundedBox?
    ) {
        bounds = bounds.union(pixels)
        count += 1
        vectors.append(quad.vector)
        vectors.append(brush.color)
        let coverageCount = coverage.kind.vectorCount
        if coverageCount > 0 { vectors.append(coverage.first) }
        if coverageCount > 1 { vectors.append(coverage.second) }
        if coverageCount > 2 { vectors.append(coverage.third) }
        let brushCount = brush.kind.vectorCount
        if brushCount > 0 {
            append(brush.mapping.a, brush.mapping.c, brush.mapping.tx, brush.parameters.x)
            append(brush.mapping.b, brush.mapping.d, brush.mapping.ty, brush.parameters.y)
        }
        if brushCount > 2 { vectors.append(brush.endColor) }
        if let transform {
            append(transform.m11, transform.m12, transform.m13)
            append(transform.m21, transform.m22, transform.m23)
            append(transform.m31, transform.m32, transform.m33)
        }
        if let clip {
            vectors.append(clip.box.vector)
            vectors.append(clip.radii)
            vectors.append(SIMD4(clip.smoothing.x, clip.smoothing.y, 0, 0))
        }
    }

    private func append(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat, _ w: Float = 0) {
        vectors.append(SIMD4(Float(x), Float(y), Float(z), w))
    }
}

/// Batches in the order of painting.
struct BatchList {
    /// How many batches a quad may move back past.
    private static let lookBack: Int = 16

    private(set) var batches: [Batch] = []

    /// The batch for a quad that touches `pixels`: the latest of its kind, if nothing since then is in the way.
    mutating func batch(_ variant: Variant, resources: Brush.Resources?, mask: Texture?, scissor: Box?, pixels: Box)
        -> Batch
    {
        var index: Int = batches.count - 1
        while index >= max(batches.count - Self.lookBack, 0) {
            let batch = batches[index]
            if batch.variant == variant, batch.mask === mask, batch.scissor == scissor, batch.resources == resources {
                return batch
            }
            if batch.bounds.intersects(pixels) { break }
            index -= 1
        }
        let batch = Batch(variant, resources: resources, mask: mask, scissor: scissor)
        batches.append(batch)
        return batch
    }
}
