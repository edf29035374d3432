import CoreGraphics
import SheenDisplay

extension Canvas {
    /// A blurred subtree, ready to be painted.
    struct Blurred {
        let layer: Layer
        let extent: Box
        let space: LayerSpace
    }

    func draw(_ item: DisplayItem, blurredBy radius: CGFloat, isOpaque: Bool, _ state: DrawState) {
        guard radius * state.transform.magnification(in: Box(item.inkBounds)) > Blur.smallestSigma else {
            return drawAsOnePicture(item, state)
        }
        if !isOpaque, case .shape(_, .fill, .color(let color)) = item.node.content, let silhouette = Silhouette(item) {
            return draw(silhouette, radius: radius, Brush(color), state)
        }
        guard let blurred = blurred(item, radius: radius, extendsEdges: isOpaque, state) else { return }
        draw(blurred.layer, extent: blurred.extent, in: blurred.space, state)
    }

    /// As much of the blurred subtree as the state's scissor needs.
    func blurred(_ item: DisplayItem, radius: CGFloat, extendsEdges: Bool, _ state: DrawState) -> Blurred? {
        let (node, radius) = (item.node, radius > 0 ? radius : 0)
        let ink = Box(node.inkBounds).outset(by: extendsEdges ? 0 : radius * DisplayEffect.blurReach)
        let space = LayerSpace(
            upright: state.transform.entering(item.offset), around: ink.rect, maximumScale: Blur.largestSigma / radius)
        let extent = extendsEdges ? space.toLayer.bounds(of: ink).rounded : space.extent(of: ink.rect)
        let blur = Blur(sigma: CGSize(width: radius * space.toLayer.m11, height: radius * space.toLayer.m22))
        let recipe = CachedLayer.Recipe(transform: space.toLayer, blurRadius: radius, extendsEdges: extendsEdges)
        let layer = cachedLayer(
            of: node, .blurred, recipe, extent: extent, needed: space.part(of: extent, landingIn: state.scissor)
        ) {
            let source = makeLayer(blur.source(for: $0, in: extent), of: DisplayItem(node), in: space)
            return source.flatMap {
                apply(
                    blur, to: $0.texture, part: Box(width: $0.region.width, height: $0.region.height),
                    showing: $0.region)
            }
        }
        return layer.map { Blurred(layer: $0, extent: extent, space: space) }
    }

    /// A material. It reads only what lies behind its own bounds, mirrored at their edges.
    func brush(behind node: DisplayNode, radius: CGFloat, saturation: Double, tint: RGBA, _ state: DrawState) -> Brush?
    {
        let ink = Box(node.inkBounds)
        let pixels = state.transform.bounds(of: ink).roundedOut.intersection(state.scissor)
        guard !pixels.isEmpty else { return nil }
        let sigma: CGFloat = radius > 0 ? min(radius * state.transform.magnification(in: ink), 1024) : 0
        flush()
        guard
            let layer = apply(
                Blur(sigma: CGSize(width: sigma, height: sigma)), to: target, part: pixels, showing: pixels)
        else { return nil }
        let mapping = Brush(layer.texture, over: layer.textureBounds).mapping
        let constants: [SIMD4<Float>] = [
            SIMD4(Float(mapping.a), Float(mapping.d), Float(mapping.tx), Float(mapping.ty)), tint.paintable,
            SIMD4(saturation.isFinite ? Float(saturation) : 1, 0, 0, 0),
        ]
        return Brush(kind: .backdrop, resources: Brush.Resources(texture: layer.texture, constants: constants))
    }

    /// Blurs `part` of a texture into a layer that shows `region`.
    private func apply(_ blur: Blur, to texture: Texture, part: Box, showing region: Box) -> Layer? {
        var (texture, part, reduction): (Texture, Box, CGFloat) = (texture, part, 1)
        func filter(_ taps: [Blur.Tap], step: CGFloat) -> Bool {
            let result = Box(width: part.width / step, height: part.height / step).roundedOut
            guard let layer = filtered(part, of: texture, taps: taps, step: step, into: result) else { return false }
            (texture, part, reduction) = (layer.texture, result, reduction * step)
            return true
        }
        while reduction < blur.reduction {
            guard filter([(.zero, 1)], step: 2) else { return nil }
        }
        guard filter(blur.taps(isVertical: false), step: 1), filter(blur.taps(isVertical: true), step: 1) else {
            return nil
        }
        return Layer(texture: texture, region: region, texelSize: reduction)
    }

    private func filtered(_ part: Box, of texture: Texture, taps: [Blur.Tap], step: CGFloat, into result: Box) -> Layer?
    {
        let (width, height) = (texture.bounds.width, texture.bounds.height)
        let toTexture = ProjectionTransform(scaleX: 1 / width, scaleY: 1 / height)
        var constants: [SIMD4<Float>] = [toTexture.bounds(of: part.outset(by: -0.5)).vector]
        constants += taps.map { SIMD4(Float($0.offset.x / width), Float($0.offset.y / height), Float($0.weight), 0) }
        let mapping = CGAffineTransform(a: step, b: 0, c: 0, d: step, tx: part.minX, ty: part.minY)
        let brush = Brush(
            kind: .filter, detail: UInt16(taps.count), mapping: mapping.concatenating(toTexture.affine),
            resources: Brush.Resources(texture: texture, constants: constants))
        // Magnification reads one more row and column.
        return makeLayer(Box(width: result.width + 1, height: result.height + 1)) { canvas, state in
            canvas.fill(canvas.area, .full, brush, state.with(blending: .replace))
        }
    }
}
