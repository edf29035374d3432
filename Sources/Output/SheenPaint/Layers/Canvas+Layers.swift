import CoreGraphics
import Metal
import SheenDisplay
import SheenSupport

extension Canvas {
    /// A layer of up to this many pixels is drawn whole, since more of it is likely to be wanted later.
    private static let smallLayerArea: CGFloat = 256 * 256

    /// Draws a new layer. `body` gets a canvas, and a state that maps the layer's space to it.
    func makeLayer(
        _ wanted: Box, isExact: Bool = false, clearingTo color: SIMD4<Float> = SIMD4(),
        body: (Canvas, DrawState) -> Void
    ) -> Layer? {
        let device = resources.device
        let region = wanted.limited(toSide: CGFloat(device.maximumTextureSize))
        guard region.width >= 1, region.height >= 1,
            max(region.width, region.height) <= CGFloat(device.maximumTextureSize)
        else { return nil }
        let texture = Log.warningOnFailure {
            try resources.pool.texture(
                width: Int(region.width), height: Int(region.height), isExact: isExact, on: device)
        }
        guard let texture else { return nil }
        resources.statistics.offscreenPasses += 1
        let area = Box(width: region.width, height: region.height)
        let canvas = Canvas(texture, area: area, clearingTo: color, resources: resources, commands: commands)
        let origin = ProjectionTransform(translation: CGPoint(x: -region.minX, y: -region.minY))
        body(canvas, DrawState(transform: origin, scissor: area))
        canvas.flush()
        return Layer(texture: texture, region: region)
    }

    /// A new layer of a subtree.
    func makeLayer(_ region: Box, isExact: Bool = false, of item: DisplayItem?, in space: LayerSpace) -> Layer? {
        makeLayer(region, isExact: isExact) { canvas, state in
            if let item { canvas.draw(item, state.with(transform: space.toLayer.concatenating(state.transform))) }
        }
    }

    /// The node's layer from an earlier frame if that holds what is `needed` of `extent`, or else one from `make`.
    func cachedLayer(
        of node: DisplayNode, _ role: CachedLayer.Role, _ recipe: CachedLayer.Recipe, extent: Box, needed: Box,
        make: (Box) -> Layer?
    ) -> Layer? {
        guard !needed.isEmpty else { return nil }
        let known = resources.layers.value(of: node, role)
        let isSettled: Bool = known?.recipe == recipe
        if let known, isSettled, known.valid.contains(needed), role != .shaderInput || known.valid == needed {
            return known.layer
        }
        // What changes with every frame is drawn only where it is needed. What has lasted is worth drawing whole.
        let fits: Bool = max(extent.width, extent.height) <= CGFloat(resources.device.maximumTextureSize) / 2
        let isWhole: Bool = fits && extent.area <= (isSettled ? 2 * area.area : 0) + Self.smallLayerArea
        let valid = isWhole ? extent : needed
        guard let layer = make(valid) else { return nil }
        let entry = CachedLayer(layer: layer, recipe: recipe, valid: valid)
        resources.layers.store(entry, byteCount: layer.texture.byteCount, of: node, role)
        return layer
    }

    /// A subtree over transparency, on the canvas's own grid, and where its first texel lies. It covers `pixels`.
    func picture(of item: DisplayItem, covering pixels: Box, _ state: DrawState) -> (texture: Texture, origin: CGPoint)?
    {
        let space = LayerSpace(alignedWith: state.transform.entering(item.offset))
        let shift = space.shift ?? .zero
        let needed = pixels.offset(x: -shift.x, y: -shift.y)
        let extent = space.extent(of: item.node.inkBounds).union(needed)
        let layer = cachedLayer(
            of: item.node, .content, CachedLayer.Recipe(transform: space.toLayer), extent: extent, needed: needed
        ) {
            makeLayer($0, of: DisplayItem(item.node), in: space)
        }
        return layer.map { ($0.texture, CGPoint(x: $0.region.minX + shift.x, y: $0.region.minY + shift.y)) }
    }

    /// What has been painted in `pixels` so far, and then whatever `body` draws over it.
    func copy(of pixels: Box, body: (Canvas, DrawState) -> Void = { _, _ in }) -> Layer? {
        flush()
        return makeLayer(pixels) { canvas, state in
            let brush = Brush(copying: target, x: -pixels.minX, y: -pixels.minY)
            canvas.fill(canvas.area, .full, brush, state.with(blending: .replace))
            body(canvas, state)
        }
    }

    /// Paints `extent` of a layer, or only its shape in the colour `tint`.
    func draw(_ layer: Layer, extent: Box, in space: LayerSpace, tint: RGBA? = nil, _ state: DrawState) {
        if let shift = space.shift, layer.texelSize == 1, tint == nil {
            let region = layer.region.offset(x: shift.x, y: shift.y)
            let brush = Brush(copying: layer.texture, x: region.minX, y: region.minY)
            return fill(extent.offset(x: shift.x, y: shift.y).intersection(region), .full, brush, state)
        }
        let brush = Brush(layer.texture, over: layer.textureBounds)
        let shape = RoundedBox(box: extent.intersection(layer.region))
        fill(shape, tint.map { brush.tinted($0) } ?? brush, state.with(transform: space.toCanvas))
    }
}
