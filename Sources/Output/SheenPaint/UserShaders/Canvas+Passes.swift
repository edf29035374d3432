import CoreGraphics
import Metal
import ShaderBinding
import SheenDisplay
import SheenSupport

extension Canvas {
    func draw(_ pass: ShaderPass, size: CGSize, of node: DisplayNode, _ state: DrawState) {
        let (space, extent) = wholeLayer(of: node, state)
        // At the canvas's corner a pass sees the positions that it would in a picture of its own.
        if let shift = space.shift, extent.minX + shift.x == 0, extent.minY + shift.y == 0, state.clip == nil,
            state.opacity == 1
        {
            let bound = Log.warningOnFailure {
                try resources.pipelines.bind(pass, size: size, blending: state.blending)
            }
            if let bound { run(bound, viewport: extent, scissor: state.scissor) }
            return
        }
        guard let bound = Log.warningOnFailure({ try resources.pipelines.bind(pass, size: size) }) else { return }
        drawOutput(of: node, extent: extent, in: space, state) { $0.run(bound, viewport: $0.area, scissor: $0.area) }
    }

    func draw(
        _ pass: TransitionPass, from: DisplayItem?, to: DisplayItem?, size: CGSize, of node: DisplayNode,
        _ state: DrawState
    ) {
        guard let bound = Log.warningOnFailure({ try resources.pipelines.bind(pass, size: size) }) else {
            if let nearer = pass.progress < 0.5 ? from : to {
                drawAsOnePicture(
                    DisplayItem(DisplayNode(.effect(.clip(.rect(node.inkBounds), evenOdd: false), nearer))), state)
            }
            return
        }
        let (space, extent) = wholeLayer(of: node, state)
        let isFlipped: Bool = takesFlippedPictures(pass)
        func picture(of item: DisplayItem?) -> Texture? {
            guard let item else { return makeLayer(extent, isExact: true, of: nil, in: space)?.texture }
            let recipe = CachedLayer.Recipe(transform: space.toLayer.entering(item.offset), isFlipped: isFlipped)
            return cachedLayer(of: item.node, .shaderInput, recipe, extent: extent, needed: extent) { region in
                let upright = makeLayer(region, isExact: true, of: item, in: space)
                return isFlipped ? upright.flatMap(flipped) : upright
            }?.texture
        }
        drawOutput(of: node, extent: extent, in: space, state) { canvas in
            canvas.run(bound, viewport: canvas.area, scissor: canvas.area, from: picture(of: from), to: picture(of: to))
        }
    }

    /// The grid and pixels of a pass, which cannot be drawn in part: one that is too large is drawn smaller.
    private func wholeLayer(of node: DisplayNode, _ state: DrawState) -> (LayerSpace, Box) {
        let box = Box(node.inkBounds)
        let largestSide: CGFloat = min(CGFloat(resources.device.maximumTextureSize), max(area.width, area.height, 8192))
        let space = LayerSpace(
            upright: state.transform, around: node.inkBounds, maximumScale: largestSide / max(box.width, box.height))
        return (space, space.toLayer.bounds(of: box).rounded)
    }

    private func drawOutput(
        of node: DisplayNode, extent: Box, in space: LayerSpace, _ state: DrawState, body: (Canvas) -> Void
    ) {
        let layer = cachedLayer(
            of: node, .shaderOutput, CachedLayer.Recipe(transform: space.toLayer), extent: extent, needed: extent
        ) {
            makeLayer($0, isExact: true) { canvas, _ in body(canvas) }
        }
        if let layer { draw(layer, extent: extent, in: space, state) }
    }

    private func flipped(_ layer: Layer) -> Layer? {
        makeLayer(layer.region, isExact: true) { canvas, state in
            let upsideDown = Box(minX: 0, minY: canvas.area.maxY, maxX: canvas.area.maxX, maxY: 0)
            canvas.fill(canvas.area, .full, Brush(layer.texture, over: upsideDown), state.with(blending: .replace))
        }
    }

    private func takesFlippedPictures(_ pass: TransitionPass) -> Bool {
        let side: Int = OrientationProbe.side
        let answer = try? resources.pipelines.takesFlippedPictures.value(for: [pass.vertex, pass.fragment]) {
            try OrientationProbe.needsFlippedPictures { progress, from, to in
                var moment = pass
                moment.progress = progress
                let bound = try resources.pipelines.bind(moment, size: CGSize(width: side, height: side))
                let textures = try (0..<3).map { _ in try Texture(device: resources.device, width: side, height: side) }
                for (texture, bytes) in zip(textures, [from, to]) { texture.upload(bytes, width: side, height: side) }
                resources.submit(into: textures[2], clearingTo: SIMD4()) {
                    $0.run(bound, viewport: $0.area, scissor: $0.area, from: textures[0], to: textures[1])
                }
                return textures[2].bytes
            }
        }
        return answer ?? false
    }

    private func run(_ pass: BoundPass, viewport: Box, scissor: Box, from: Texture? = nil, to: Texture? = nil) {
        let (vertex, fragment) = (pass.bindings.vertex, pass.bindings.fragment)
        let (vertexTextures, fragmentTextures) = (
            textures(of: vertex, from: from, to: to), textures(of: fragment, from: from, to: to)
        )
        let sampler = resources.sampler(.linear)
        resources.statistics.drawCalls += 1
        flush { encoder in
            encoder.setRenderPipelineState(pass.pipeline)
            encoder.setViewport(
                MTLViewport(originX: 0, originY: 0, width: viewport.width, height: viewport.height, znear: 0, zfar: 1))
            encoder.setScissorRect(MTLScissorRect(scissor))
            for (index, bytes) in vertex.buffers { encoder.setVertexBytes(bytes, length: bytes.count, index: index) }
            for (index, texture) in vertexTextures { encoder.setVertexTexture(texture.metal, index: index) }
            for index in vertex.samplers { encoder.setVertexSamplerState(sampler, index: index) }
            for (index, bytes) in fragment.buffers {
                encoder.setFragmentBytes(bytes, length: bytes.count, index: index)
            }
            for (index, texture) in fragmentTextures { encoder.setFragmentTexture(texture.metal, index: index) }
            for index in fragment.samplers { encoder.setFragmentSamplerState(sampler, index: index) }
            let isList: Bool = pass.bindings.drawsTriangles
            encoder.drawPrimitives(
                type: isList ? .triangle : .triangleStrip, vertexStart: 0, vertexCount: isList ? 6 : 4)
        }
    }
}
