import CoreGraphics
import Metal
import MetalCompiler
import ShaderBinding
import SheenDisplay
import SheenSupport

extension Canvas {
    /// What stands in for a fill that cannot run, so that its shape or text can still be seen.
    private static let brokenFill: RGBA = RGBA(hex: 0x808080)

    func draw(_ item: DisplayItem, through effect: ShaderEffect, of node: DisplayNode, _ state: DrawState) {
        guard let bindings = Log.warningOnFailure({ try resources.pipelines.bind(effect.call, as: effect.use) }) else {
            return drawAsOnePicture(item, state)
        }
        let space = LayerSpace(upright: state.transform, around: node.inkBounds)
        let extent = space.part(of: space.toLayer.bounds(of: Box(node.inkBounds)).roundedOut, landingIn: area)
        let needed = space.part(of: extent, landingIn: state.scissor)
        guard !needed.isEmpty else { return }
        func run(on canvas: Canvas, _ state: DrawState) {
            let input = input(item, to: effect, visible: extent, in: space)
            canvas.run(effect.call, bindings, on: input, in: space, over: extent, state)
        }
        if let shift = space.shift, state.clip?.contains(needed.offset(x: shift.x, y: shift.y)) != false {
            return run(on: self, state.with(transform: space.toCanvas))
        }
        let layer = cachedLayer(
            of: node, .shaderOutput, CachedLayer.Recipe(transform: space.toLayer), extent: extent, needed: needed
        ) {
            makeLayer($0, body: run)
        }
        if let layer { draw(layer, extent: extent, in: space, state) }
    }

    /// Runs a fill straight on the canvas if its shape is whole pixels, which need no coverage.
    func drawDirectly(_ call: ShaderCall, opacity: Double, filling geometry: ShapeGeometry, _ state: DrawState) -> Bool
    {
        guard let shape = RoundedBox(geometry)?.applying(state.transform), shape.largestRadius == 0 else {
            return false
        }
        let pixels = shape.box.intersection(state.scissor)
        guard pixels.roundedOut == pixels.roundedIn, state.clip?.contains(pixels) != false,
            let bindings = try? resources.pipelines.bind(call, as: .fill)
        else { return false }
        let space = LayerSpace(alignedWith: state.transform)
        var inner = state.with(transform: space.toCanvas)
        inner.opacity *= Float(opacity).unit
        run(call, bindings, on: nil, in: space, over: space.toLayer.bounds(of: Box(geometry.bounds)).rounded, inner)
        return true
    }

    /// A fill as a picture, for a shape or for text to show through.
    func brush(_ call: ShaderCall, filling node: DisplayNode, _ state: DrawState) -> Brush? {
        guard let bindings = Log.warningOnFailure({ try resources.pipelines.bind(call, as: .fill) }) else {
            return Brush(Self.brokenFill)
        }
        let space = LayerSpace(upright: state.transform, around: node.inkBounds)
        let extent = space.extent(of: node.inkBounds).outset(by: 1)
        let recipe = CachedLayer.Recipe(transform: space.toLayer, fill: call)
        let layer = cachedLayer(
            of: node, .shaderOutput, recipe, extent: extent, needed: space.part(of: extent, landingIn: state.scissor)
        ) {
            makeLayer($0) { canvas, inner in canvas.run(call, bindings, on: nil, in: space, over: extent, inner) }
        }
        return layer.map { Brush($0.texture, over: space.toLayer.inverted().bounds(of: $0.textureBounds)) }
    }

    /// The textures of a function's own arguments.
    func textures(of stage: StageBindings, from: Texture? = nil, to: Texture? = nil) -> [Int: Texture] {
        stage.textures.mapValues { source in
            let texture: Texture? =
                switch source {
                case .from: from
                case .to: to
                case .picture(let picture): resources.pictures.image(picture)?.texture
                }
            return texture ?? resources.placeholder
        }
    }

    /// What an effect samples. That is all of the view where it can be, since many shaders reach further than they say.
    private func input(_ item: DisplayItem, to effect: ShaderEffect, visible: Box, in space: LayerSpace) -> Layer? {
        var region = space.toLayer.bounds(of: Box(item.inkBounds.union(effect.call.bounds.orNull))).roundedOut
        if region.area > max(2 * area.area, 2048 * 2048)
            || max(region.width, region.height) > CGFloat(resources.device.maximumTextureSize)
        {
            func margin(_ offset: CGFloat, _ scale: CGFloat) -> CGFloat {
                effect.use == .colorEffect ? 0 : min(2048, abs(offset) * scale + 64)
            }
            let reach = effect.maxSampleOffset
            let near = visible.outset(
                x: margin(reach.width, space.toLayer.m11), y: margin(reach.height, space.toLayer.m22))
            region = region.intersection(near.roundedOut)
        }
        let recipe = CachedLayer.Recipe(transform: space.toLayer.entering(item.offset))
        return cachedLayer(of: item.node, .shaderInput, recipe, extent: region, needed: region) {
            makeLayer($0, isExact: true, of: item, in: space)
        }
    }

    /// Runs a function over `pixels` of a layer's space, which the state maps to the canvas's by a move.
    private func run(
        _ call: ShaderCall, _ bindings: CallBindings, on input: Layer?, in space: LayerSpace, over pixels: Box,
        _ state: DrawState
    ) {
        let blending: Blending = state.blending.simplified(ifOpaque: bindings.isOpaque && state.opacity >= 1)
        guard
            let pipeline = Log.warningOnFailure({ try resources.pipelines.pipeline(stitching: call.function, blending) }
            )
        else { return }
        var (texture, toTexture): (Texture?, [CGFloat]) = (input?.texture, [0, 0, 0.5, 0.5])
        if let input {
            let mapping = Brush(input.texture, over: input.textureBounds).mapping
            let composed = space.toLayer.affine.concatenating(mapping)
            toTexture = [composed.a, composed.d, composed.tx, composed.ty]
        } else if let color = bindings.layerColor {
            texture = makeLayer(Box(width: 1, height: 1), clearingTo: color) { _, _ in }?.texture
        }
        var (buffers, textures) = (bindings.stage.buffers, textures(of: bindings.stage))
        buffers[Stitching.frameBuffer] = (toTexture.map { Float($0) } + [state.opacity, 0, 0, 0]).withUnsafeBytes {
            Array($0)
        }
        textures[Stitching.layerTexture] = texture ?? resources.placeholder
        let stitched = StitchedDraw(pipeline: pipeline, buffers: buffers, textures: textures)
        let brush = Brush(kind: .image, resources: Brush.Resources(stitched: stitched))
        var unclipped = state
        unclipped.clip = nil
        fill(
            state.transform.bounds(of: pixels), .full, brush.placed(by: space.toLayer.concatenating(state.transform)),
            unclipped)
    }
}
