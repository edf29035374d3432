import CoreGraphics
import SheenDisplay

extension Canvas {
    func draw(_ item: DisplayItem, casting shadow: Shadow, _ state: DrawState) {
        let offset = CGPoint(x: shadow.offset.width, y: shadow.offset.height)
        let isVisible: Bool = shadow.color.alpha > 0 && (offset.x + offset.y).isFinite && !shadow.radius.isInfinite
        if shadow.placement == .inside {
            return draw(item, innerShadow: isVisible ? shadow : nil, offset: offset, state)
        }
        let cast = state.with(transform: state.transform.entering(offset))
        if isVisible, let silhouette = Silhouette(item) {
            let hidden: Box? =
                shadow.placement == .behind && silhouette.alpha == 1
                ? state.transform.bounds(of: silhouette.interior) : nil
            draw(
                silhouette, radius: shadow.radius, hidden: hidden, Brush(shadow.color).faded(to: silhouette.alpha), cast
            )
        } else if isVisible, let blurred = blurred(item, radius: shadow.radius, extendsEdges: false, cast) {
            draw(blurred.layer, extent: blurred.extent, in: blurred.space, tint: shadow.color, cast)
        }
        if shadow.placement == .behind { draw(item, state) }
    }

    /// Paints a blurred silhouette from its formula. It may leave out the pixels that are going to be `hidden`.
    func draw(_ silhouette: Silhouette, radius: CGFloat, hidden: Box? = nil, _ brush: Brush, _ state: DrawState) {
        let transform = state.transform
        // The slightest blur stands in for antialiasing.
        let least: CGFloat = 0.3 / transform.magnification(in: silhouette.box)
        let sigma: CGFloat = radius > least ? radius : least
        let reach: CGFloat = sigma * DisplayEffect.blurReach
        guard transform.isUpright, transform.m11 == transform.m22 else {
            let quad = silhouette.box.outset(by: reach)
            return fill(transformed: quad, ink: quad, Coverage(shadowOf: silhouette, sigma: sigma), brush, state)
        }
        let scale = transform.m11
        var placed = silhouette
        placed.box = transform.bounds(of: silhouette.box)
        placed.cornerSize = CGSize(
            width: silhouette.cornerSize.width * scale, height: silhouette.cornerSize.height * scale)
        let hole: Box? = hidden.flatMap { state.clip?.contains($0) == false ? nil : $0 }
        fill(
            placed.box.outset(by: reach * scale).roundedOut, Coverage(shadowOf: placed, sigma: sigma * scale),
            interior: hole ?? placed.interior.outset(by: -reach * scale), isHollow: hole != nil, brush, state)
    }

    /// The content, darkened wherever its own blurred and moved shape does not reach.
    private func draw(_ item: DisplayItem, innerShadow shadow: Shadow?, offset: CGPoint, _ state: DrawState) {
        let space = LayerSpace(alignedWith: state.transform)
        let extent = space.extent(of: item.inkBounds)
        let layer = makeLayer(space.part(of: extent, landingIn: state.scissor)) { canvas, base in
            let inner = base.with(transform: space.toLayer.concatenating(base.transform))
            canvas.draw(item, inner)
            guard let shadow else { return }
            let cast = inner.with(transform: inner.transform.entering(offset))
            let atop = inner.with(blending: .sourceAtop)
            guard let blurred = canvas.blurred(item, radius: shadow.radius, extendsEdges: false, cast) else {
                return canvas.fill(canvas.area, .full, Brush(shadow.color), atop)
            }
            // Beyond the blurred layer lies its transparent edge, repeated.
            let brush = Brush(blurred.layer.texture, over: blurred.layer.textureBounds).tinted(
                shadow.color, kind: .inverseAlpha)
            let toLayer = blurred.space.toLayer.entering(
                CGPoint(x: -offset.x - item.offset.x, y: -offset.y - item.offset.y))
            let ink = Box(item.inkBounds).outset(
                by: Self.inkMargin / inner.transform.magnification(in: Box(item.inkBounds)))
            canvas.fill(RoundedBox(box: toLayer.bounds(of: ink)), brush, atop.with(transform: blurred.space.toCanvas))
        }
        if let layer { draw(layer, extent: extent, in: space, state) }
    }
}
