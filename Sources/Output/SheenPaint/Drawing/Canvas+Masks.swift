import CoreGraphics
import SheenDisplay
import SheenText

/// All that decides the pixels of a path's mask.
struct MaskKey: Hashable {
    private struct Parts: Hashable {
        let geometry: ShapeGeometry
        let drawing: ShapeDrawing
        let transform: ProjectionTransform
        let clip: Box
    }

    /// A table asks for it several times, and a path may be long.
    private let digest: Int
    private let parts: Parts

    init(geometry: ShapeGeometry, drawing: ShapeDrawing, transform: ProjectionTransform, clip: Box) {
        parts = Parts(geometry: geometry, drawing: drawing, transform: transform, clip: clip)
        digest = parts.hashValue
    }

    func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

extension Canvas {
    /// Paints any shape through a raster of it, which is kept while the shape moves by whole pixels.
    func fillThroughMask(_ geometry: ShapeGeometry, _ drawing: ShapeDrawing, _ brush: Brush, _ state: DrawState) {
        let ink = DisplayNode(.shape(geometry, drawing, .color(.black))).inkBounds
        let space =
            state.transform.isAffine
            ? LayerSpace(alignedWith: state.transform) : LayerSpace(upright: state.transform, around: ink)
        var clip = space.extent(of: ink)
        // A mask much larger than the canvas is cut down to what can be seen.
        if clip.area > max(2 * area.area, 1024 * 1024) || max(clip.width, clip.height) > 4096 {
            clip = space.part(of: clip, landingIn: area).limited(
                toSide: CGFloat(resources.device.maximumTextureSize - 2))
        }
        guard !clip.isEmpty else { return }
        let key = MaskKey(geometry: geometry, drawing: drawing, transform: space.toLayer, clip: clip)
        // Rasters count pixels in integers, which a far place would overflow.
        let toMask = space.toLayer.moved(x: -clip.minX, y: -clip.minY)
        let sprite = resources.masks.sprite(for: key) {
            let bounds = CGRect(x: 0, y: 0, width: clip.width, height: clip.height)
            return switch drawing {
            case .fill(let evenOdd):
                Raster(outline: geometry.outline, evenOdd: evenOdd, transform: toMask.affine, clip: bounds)
            case .stroke(let pen): Raster(stroking: geometry.outline, pen: pen, transform: toMask.affine, clip: bounds)
            }
        }
        guard let sprite else { return }
        let corner = CGPoint(x: clip.minX, y: clip.minY)
        if let shift = space.shift {
            let origin = CGPoint(x: corner.x + shift.x, y: corner.y + shift.y)
            draw(sprite, at: origin, isAligned: true, brush.placed(by: state.transform), state)
        } else {
            draw(
                sprite, at: corner, isAligned: false, brush.placed(by: space.toLayer),
                state.with(transform: space.toCanvas))
        }
    }

    /// Paints a sprite: on the canvas's pixels if it is aligned, and otherwise filtered, under the state's transform.
    func draw(_ sprite: Sprite, at origin: CGPoint, isAligned: Bool, _ brush: Brush, _ state: DrawState) {
        let box = sprite.box.offset(x: origin.x, y: origin.y)
        let texture = sprite.page.texture
        let (x, y) = (origin.x + sprite.pageOrigin.x, origin.y + sprite.pageOrigin.y)
        var (coverage, brush) = (Coverage(.atlas, texture, x: x, y: y), brush)
        if sprite.page.isColor {
            let alpha: Float = brush.color.w
            (coverage, brush) = (.full, Brush(texture, over: texture.bounds.offset(x: x, y: y)).faded(to: alpha))
        }
        if isAligned {
            fill(box, coverage, brush, state)
        } else {
            fill(transformed: box.outset(by: 0.5), ink: box, coverage, brush, state)
        }
    }
}
