import CoreGraphics
import SheenDisplay

/// A picture that was drawn offscreen.
struct Layer {
    let texture: Texture
    /// What it shows, in the pixels of its ``LayerSpace``. It starts at the texture's first texel.
    let region: Box
    /// The side of a texel in those pixels, which is more than 1 after a large blur.
    var texelSize: CGFloat = 1

    /// Where the whole texture lies; a pooled one may be larger than the region.
    var textureBounds: Box {
        Box(width: texture.bounds.width * texelSize, height: texture.bounds.height * texelSize)
            .offset(x: region.minX, y: region.minY)
    }
}

/// A layer and what it was drawn for.
struct CachedLayer {
    /// A node keeps one layer for each role, so that an animation replaces its layer and does not add to them.
    enum Role: Hashable {
        case content, blurred, shaderInput, shaderOutput
    }

    /// What a layer depends on besides its node.
    struct Recipe: Equatable {
        var transform: ProjectionTransform
        var blurRadius: CGFloat = 0
        var extendsEdges: Bool = false
        var isFlipped: Bool = false
        var fill: ShaderCall?
    }

    let layer: Layer
    let recipe: Recipe
    /// The part that is right. A blur also holds the margin that it read.
    let valid: Box
}

/// The pixel grid that a node's layers are drawn on. It travels with the node, so they outlast a move.
struct LayerSpace {
    /// The longest side of a layer that lies askew, where the part that can be seen may have no bounds.
    private static let longestSide: CGFloat = 4096

    /// From the node's space.
    let toLayer: ProjectionTransform
    let toCanvas: ProjectionTransform
    /// The whole pixels from the layer's grid to the canvas's; `nil` when the grids differ, and the layer is filtered.
    let shift: CGPoint?

    /// The canvas's own grid, for effects that treat each pixel by itself.
    init(alignedWith transform: ProjectionTransform) {
        var (toLayer, shift) = (transform, CGPoint.zero)
        if transform.isAffine {
            let (x, y) = ((transform.m31 * 256).rounded() / 256, (transform.m32 * 256).rounded() / 256)
            shift = CGPoint(x: x.rounded(.down), y: y.rounded(.down))
            (toLayer.m31, toLayer.m32) = (x - shift.x, y - shift.y)
        }
        (self.toLayer, self.shift) = (toLayer, shift)
        toCanvas = ProjectionTransform(translation: shift)
    }

    /// A grid along the node's own axes, for effects that are measured in its points.
    init(upright transform: ProjectionTransform, around ink: CGRect, maximumScale: CGFloat = .infinity) {
        let box = Box(ink)
        let magnification = transform.magnification(in: box)
        if transform.isUpright, magnification <= maximumScale {
            self.init(alignedWith: transform)
            return
        }
        let fitting: CGFloat = transform.isAffine ? .infinity : Self.longestSide / max(box.width, box.height)
        self.init(scale: min(magnification.roundedUp(stepsPerDoubling: 4), maximumScale, fitting), under: transform)
    }

    /// A grid of `scale` pixels to the point.
    init(scale: CGFloat, under transform: ProjectionTransform) {
        toLayer = ProjectionTransform(scaleX: scale, scaleY: scale)
        toCanvas = ProjectionTransform(scaleX: 1 / scale, scaleY: 1 / scale).concatenating(transform)
        shift = nil
    }

    /// The pixels that drawing inside `ink` can touch.
    func extent(of ink: CGRect) -> Box { toLayer.bounds(of: Box(ink)).outset(by: 1).roundedOut }

    /// The pixels of `extent` that are read to paint `pixels` of the canvas.
    func part(of extent: Box, landingIn pixels: Box) -> Box {
        if let shift { return extent.intersection(pixels.offset(x: -shift.x, y: -shift.y)) }
        return toCanvas.part(of: extent, landingIn: pixels.outset(by: 1), margin: 2).roundedOut
    }
}
