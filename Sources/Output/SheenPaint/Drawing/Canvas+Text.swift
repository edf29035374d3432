import CoreGraphics
import SheenDisplay
import SheenText

/// All that decides the pixels of a glyph.
struct GlyphKey: Hashable {
    let face: FontFace
    let scale: CGFloat
    let index: UInt32
    let subpixelX: CGFloat
}

extension Canvas {
    /// How many places within a pixel a glyph can start at.
    private static let subpixelSteps: CGFloat = 4
    /// Text is rasterised at no more pixels to the em than this, and magnified beyond it.
    private static let largestEm: CGFloat = 1536

    func draw(_ layout: any TextLayout, _ paints: [Paint], of node: DisplayNode, _ state: DrawState) {
        guard let layout = layout as? PangoTextLayout, !paints.isEmpty else { return }
        var latest: (paint: Paint, brush: Brush?)?
        func brush(ofRun index: Int) -> Brush? {
            let paint = paints[min(index, paints.count - 1)]
            if latest?.paint != paint { latest = (paint, self.brush(for: paint, of: node, state)) }
            return latest?.brush
        }
        var seen = Box(node.inkBounds)
        if layout.lineCount > 1, state.transform.isAffine {
            seen = state.transform.inverted().bounds(of: state.scissor.outset(by: Self.inkMargin))
        }
        layout.forEachGlyphRun(from: seen.minY, to: seen.maxY) { run, start in
            if let brush = brush(ofRun: run.runIndex) { draw(run, from: start, ink: node.inkBounds, brush, state) }
        }
        for (rect, runIndex) in layout.decorations where rect.maxY >= seen.minY && rect.minY <= seen.maxY {
            if let brush = brush(ofRun: runIndex) { fill(RoundedBox(box: crisp(Box(rect), state)), brush, state) }
        }
    }

    private func draw(_ run: GlyphRun, from start: CGPoint, ink: CGRect, _ brush: Brush, _ state: DrawState) {
        let (transform, size) = (state.transform, run.face.size)
        let limit: CGFloat = Self.largestEm / size
        let isAligned: Bool = transform.isUpright && transform.m11 == transform.m22 && transform.m11 <= limit
        let scale: CGFloat
        if isAligned {
            // The scales of displays are eighths. Any other is most likely one frame of an animation.
            let isSettled: Bool = (transform.m11 * 8).rounded() == transform.m11 * 8
            let steps: CGFloat = max(48, transform.m11 * size * 2).roundedUp(stepsPerDoubling: 1)
            scale = isSettled ? transform.m11 : transform.m11.roundedUp(stepsPerDoubling: steps)
        } else {
            // Filtering softens a raster that is no finer than the pixels that it lands on.
            scale = min((transform.magnification(in: Box(ink)) * 1.3).roundedUp(stepsPerDoubling: 2), limit)
        }
        guard scale * size > 0.05 else { return }
        let toRaster = isAligned ? transform : ProjectionTransform(scaleX: scale, scaleY: scale)
        let placed = brush.placed(by: toRaster)
        let inner = isAligned ? state : state.with(transform: toRaster.inverted().concatenating(transform))
        let seen =
            isAligned
            ? state.scissor
            : inner.transform.part(of: toRaster.bounds(of: Box(ink)), landingIn: state.scissor, margin: 0)
        let visible = seen.outset(by: 4 * size * scale + Self.inkMargin)
        for glyph in run.glyphs {
            let across: CGFloat = (glyph.position.x + start.x) * toRaster.m11 + toRaster.m31
            let x: CGFloat = (across * Self.subpixelSteps + 0.5).rounded(.down)
            let y: CGFloat = (glyph.position.y + start.y) * toRaster.m22 + toRaster.m32
            let origin = CGPoint(
                x: (x / Self.subpixelSteps).rounded(.down), y: isAligned ? (y + 0.5001).rounded(.down) : y)
            guard origin.x > visible.minX, origin.x < visible.maxX, y > visible.minY, y < visible.maxY else { continue }
            let key = GlyphKey(
                face: run.face, scale: scale, index: glyph.index, subpixelX: x / Self.subpixelSteps - origin.x)
            let sprite = resources.glyphs.sprite(for: key) {
                resources.statistics.glyphsRasterized += 1
                return run.face.rasterize(glyph: key.index, scale: scale, subpixelX: key.subpixelX)
            }
            if let sprite { draw(sprite, at: origin, isAligned: isAligned, placed, inner) }
        }
    }

    /// A rule moved onto whole rows of pixels, as baselines are.
    private func crisp(_ rule: Box, _ state: DrawState) -> Box {
        let transform = state.transform
        guard transform.isUpright else { return rule }
        var pixels = transform.bounds(of: rule)
        let thickness: CGFloat = pixels.height < 0.5 ? pixels.height : pixels.height.rounded()
        pixels.minY = ((pixels.minY + pixels.maxY - thickness) / 2 + 0.5001).rounded(.down)
        pixels.maxY = pixels.minY + thickness
        return transform.inverted().bounds(of: pixels)
    }
}
