import MetalCompiler
import SheenSupport

final class RenderEncoder: CommandEncoder, MTLRenderCommandEncoder {
    private let target: RenderTarget
    private var draws: [Draw] = []
    private var pipeline: RenderPipeline?
    private var vertex: ArgumentTable = ArgumentTable()
    private var fragment: ArgumentTable = ArgumentTable()
    private var raster: RasterState
    private var fillMode: MTLTriangleFillMode = .fill

    init(target: RenderTarget, commandBuffer: CommandBuffer) {
        self.target = target
        let whole = MTLViewport(width: Double(target.width), height: Double(target.height), zfar: 1)
        raster = RasterState(
            viewport: Viewport(whole, in: target, on: commandBuffer.owner.capabilities),
            scissor: MTLScissorRect(width: target.width, height: target.height))
        super.init(commandBuffer: commandBuffer)
    }

    func endEncoding() { end(with: .render(target, exchange(&draws, with: []), inlineBytes: inlineBytes)) }

    // MARK: Arguments

    func setVertexBytes(_ bytes: UnsafeRawPointer, length: Int, index: Int) {
        bind(bytes, length: length, at: index, in: &vertex)
    }

    func setVertexBuffer(_ buffer: (any MTLBuffer)?, offset: Int, index: Int) {
        bind(buffer, offset: offset, at: index, in: &vertex)
    }

    func setVertexBufferOffset(_ offset: Int, index: Int) { move(to: offset, at: index, in: &vertex) }
    func setVertexTexture(_ texture: (any MTLTexture)?, index: Int) { bind(texture: texture, at: index, in: &vertex) }

    func setVertexSamplerState(_ sampler: (any MTLSamplerState)?, index: Int) {
        bind(sampler: sampler, at: index, in: &vertex)
    }

    func setFragmentBytes(_ bytes: UnsafeRawPointer, length: Int, index: Int) {
        bind(bytes, length: length, at: index, in: &fragment)
    }

    func setFragmentBuffer(_ buffer: (any MTLBuffer)?, offset: Int, index: Int) {
        bind(buffer, offset: offset, at: index, in: &fragment)
    }

    func setFragmentBufferOffset(_ offset: Int, index: Int) { move(to: offset, at: index, in: &fragment) }
    func setFragmentTexture(_ texture: (any MTLTexture)?, index: Int) {
        bind(texture: texture, at: index, in: &fragment)
    }

    func setFragmentSamplerState(_ sampler: (any MTLSamplerState)?, index: Int) {
        bind(sampler: sampler, at: index, in: &fragment)
    }

    // MARK: State

    func setRenderPipelineState(_ pipelineState: any MTLRenderPipelineState) {
        if pipelineState === pipeline { return }
        pipeline = nil
        encode {
            let pipeline: RenderPipeline = (try own(pipelineState, as: "pipeline") as RenderPipeline).latest
            for attachment in target.attachments where pipeline.fragment != nil {
                guard case .color(let index) = attachment.role else { continue }
                let format = index < pipeline.formats.count ? pipeline.formats[index] : .invalid
                let actual = attachment.surface.texture.pixelFormat
                try require(
                    format == actual,
                    "colorAttachments[\(index)] is \(format) in the pipeline, but \(actual) in the render pass")
            }
            self.pipeline = pipeline
        }
    }

    func setDepthStencilState(_ depthStencilState: (any MTLDepthStencilState)?) {
        encode {
            let state: DepthStencilState? = try depthStencilState.map { try own($0, as: "depth and stencil state") }
            let (front, back) = (raster.frontStencil.reference, raster.backStencil.reference)
            raster.depth = state?.depth ?? DepthTest()
            (raster.frontStencil, raster.backStencil) = (state?.front ?? StencilTest(), state?.back ?? StencilTest())
            setStencilReferenceValues(front: front, back: back)
        }
    }

    func setStencilReferenceValues(front frontReferenceValue: UInt32, back backReferenceValue: UInt32) {
        (raster.frontStencil.reference, raster.backStencil.reference) = (frontReferenceValue, backReferenceValue)
    }

    func setDepthBias(_ depthBias: Float, slopeScale: Float, clamp: Float) {
        raster.depthBias = DepthBias(constant: depthBias, slopeScale: slopeScale, clamp: clamp)
    }

    func setDepthClipMode(_ depthClipMode: MTLDepthClipMode) {
        encode {
            try require(
                depthClipMode == .clip || owner.capabilities.extensions.contains("GL_EXT_depth_clamp"),
                "setDepthClipMode: clamping needs GL_EXT_depth_clamp, which \(owner.name) lacks")
            raster.depthClipMode = depthClipMode
        }
    }

    func setViewport(_ viewport: MTLViewport) {
        raster.viewport = Viewport(viewport, in: target, on: owner.capabilities)
    }

    func setScissorRect(_ rect: MTLScissorRect) {
        raster.scissor = rect.clamped(width: target.width, height: target.height)
    }
    func setCullMode(_ cullMode: MTLCullMode) { raster.cullMode = cullMode }
    func setFrontFacing(_ frontFacingWinding: MTLWinding) { raster.winding = frontFacingWinding }
    func setBlendColor(red: Float, green: Float, blue: Float, alpha: Float) {
        raster.blendColor = SIMD4(red, green, blue, alpha)
    }

    func setTriangleFillMode(_ fillMode: MTLTriangleFillMode) { self.fillMode = fillMode }

    // MARK: Drawing

    func drawPrimitives(
        type: MTLPrimitiveType, vertexStart: Int, vertexCount: Int, instanceCount: Int, baseInstance: Int
    ) {
        draw {
            DrawCall(
                primitive: type, first: vertexStart, count: vertexCount, instanceCount: instanceCount,
                baseInstance: baseInstance)
        }
    }

    func drawIndexedPrimitives(
        type: MTLPrimitiveType, indexCount: Int, indexType: MTLIndexType, indexBuffer: any MTLBuffer,
        indexBufferOffset: Int, instanceCount: Int, baseVertex: Int, baseInstance: Int
    ) {
        draw {
            DrawCall(
                primitive: type, count: indexCount, indices: try indices(indexBuffer, indexBufferOffset, indexType),
                instanceCount: instanceCount, baseVertex: baseVertex, baseInstance: baseInstance)
        }
    }

    func drawPrimitives(type: MTLPrimitiveType, indirectBuffer: any MTLBuffer, indirectBufferOffset: Int) {
        encode {
            try draw(type, from: indirectBuffer, at: indirectBufferOffset) {
                (stored: MTLDrawPrimitivesIndirectArguments) in
                DrawCall(
                    primitive: type, first: Int(stored.vertexStart), count: Int(stored.vertexCount),
                    instanceCount: Int(stored.instanceCount), baseInstance: Int(stored.baseInstance))
            }
        }
    }

    func drawIndexedPrimitives(
        type: MTLPrimitiveType, indexType: MTLIndexType, indexBuffer: any MTLBuffer, indexBufferOffset: Int,
        indirectBuffer: any MTLBuffer, indirectBufferOffset: Int
    ) {
        encode {
            let all = try indices(indexBuffer, indexBufferOffset, indexType)
            try draw(type, from: indirectBuffer, at: indirectBufferOffset) {
                (stored: MTLDrawIndexedPrimitivesIndirectArguments) in
                var used = all
                used.offset &+= Int(stored.indexStart) * all.size
                return DrawCall(
                    primitive: type, count: Int(stored.indexCount), indices: used,
                    instanceCount: Int(stored.instanceCount), baseVertex: Int(stored.baseVertex),
                    baseInstance: Int(stored.baseInstance))
            }
        }
    }

    private func indices(_ buffer: any MTLBuffer, _ offset: Int, _ type: MTLIndexType) throws -> DrawCall.Indices {
        DrawCall.Indices(buffer: try own(buffer, as: "indexBuffer"), offset: offset, type: type)
    }

    private func draw(_ makeCall: () throws -> DrawCall) {
        encode {
            let call = try makeCall().checked(for: currentPipeline(), vertex)
            if call.count > 0, call.instanceCount > 0 { try record(.known(call), of: call.primitive) }
        }
    }

    private func draw<Stored: BitwiseCopyable & Sendable>(
        _ primitive: MTLPrimitiveType, from buffer: any MTLBuffer, at offset: Int,
        _ makeCall: @escaping @Sendable (Stored) -> DrawCall
    ) throws {
        let (pipeline, arguments) = (try currentPipeline(), vertex)
        try record(
            deferred(from: buffer, at: offset) { try makeCall($0).checked(for: pipeline, arguments) }, of: primitive)
    }

    private func currentPipeline() throws -> RenderPipeline {
        guard let pipeline else { throw SheenError("draw: no render pipeline state is set") }
        return pipeline
    }

    private func outline(for pipeline: RenderPipeline) throws -> Outline {
        try require(
            owner.capabilities.extensions.contains("GL_EXT_geometry_shader"),
            "draw: the fill mode .lines needs geometry shaders, which \(owner.name) lacks")
        try require(
            pipeline.fragment?.signature.builtins.contains("front_facing") != true,
            "draw: Sheen cannot give [[front_facing]] to a triangle that has the fill mode .lines")
        // Vertex shaders negate y, which reverses every triangle.
        let front: Int = raster.winding == .clockwise ? 1 : -1
        return Outline(culledSign: raster.cullMode == .none ? 0 : raster.cullMode == .front ? front : -front)
    }

    private func record(_ call: Deferred<DrawCall>, of primitive: MTLPrimitiveType) throws {
        let pipeline = try currentPipeline()
        let vertex: ArgumentTable = try resolving(self.vertex, for: pipeline.vertex)
        let fragment: ArgumentTable =
            try pipeline.fragment.map { try resolving(self.fragment, for: $0) } ?? self.fragment
        var variants = pipeline.variants(vertex: vertex, fragment: fragment, viewport: raster.viewport)
        if fillMode == .lines, primitive.isTriangles { variants.vertex.outline = try outline(for: pipeline) }
        let program = try pipeline.program(variants)
        try program.stages[0].check(vertex)
        if program.stages.count > 1 { try program.stages[1].check(fragment) }
        var draw = Draw(
            pipeline: pipeline, program: program, vertexArguments: vertex, fragmentArguments: fragment, raster: raster,
            call: call)
        if fillMode == .fill, let leastArea = owner.leastComputedArea,
            draw.suitsComputeForm(in: target, leastArea: leastArea)
        {
            draw.computeForm = pipeline.computeForm(variants)
        }
        draws.append(draw)
        try checkDepth(isOutline: variants.vertex.outline != nil)
    }

    /// Throws if the device cannot give Metal's depths. The draw still runs, since it will be nearly right.
    private func checkDepth(isOutline: Bool) throws {
        guard let depth = target.attachments.first(where: { $0.role == .depth }) else { return }
        let bias: DepthBias = raster.depthBias
        try require(
            !bias.hasEffect || bias.clamp == 0 || owner.capabilities.clampsDepthBias,
            "draw: clamping the depth bias needs GL_EXT_polygon_offset_clamp, which \(owner.name) lacks")
        try require(
            !bias.hasEffect || !isOutline,
            "draw: Sheen cannot give a depth bias to a triangle that has the fill mode .lines")
        let isReversed: Bool = raster.depth.comparison == .greater || raster.depth.comparison == .greaterEqual
        let isFloat: Bool = [.depth32Float, .depth32Float_stencil8].contains(depth.surface.texture.pixelFormat)
        try require(
            owner.capabilities.hasClipControl || !(isReversed && isFloat && raster.depth.writes),
            "draw: reversed Z needs GL_EXT_clip_control, which \(owner.name) lacks, so depths are rounded to steps of 2^-25"
        )
    }
}
