/// What vertices are joined into.
public enum MTLPrimitiveType: UInt, Sendable {
    case point, line, lineStrip, triangle, triangleStrip
}

/// The size of the indices in an index buffer.
public enum MTLIndexType: UInt, Sendable {
    case uint16, uint32
}

/// Which triangles are left out.
public enum MTLCullMode: UInt, Sendable {
    case none, front, back
}

/// The order of a front face's vertices on the screen.
public enum MTLWinding: UInt, Sendable {
    case clockwise, counterClockwise
}

/// What becomes of fragments beyond the near and far planes.
public enum MTLDepthClipMode: UInt, Sendable {
    case clip, clamp
}

/// Whether triangles are filled or outlined.
public enum MTLTriangleFillMode: UInt, Sendable {
    case fill, lines
}

/// Writes a pass that draws.
public protocol MTLRenderCommandEncoder: MTLCommandEncoder {
    /// Sets the functions and blending of later draws.
    func setRenderPipelineState(_ pipelineState: any MTLRenderPipelineState)
    /// Sets the depth and stencil tests.
    func setDepthStencilState(_ depthStencilState: (any MTLDepthStencilState)?)
    /// Sets the values that the stencil tests compare with.
    func setStencilReferenceValues(front frontReferenceValue: UInt32, back backReferenceValue: UInt32)
    /// Offsets the depth of triangles.
    func setDepthBias(_ depthBias: Float, slopeScale: Float, clamp: Float)
    /// Sets what becomes of fragments beyond the near and far planes.
    func setDepthClipMode(_ depthClipMode: MTLDepthClipMode)
    /// Sets where clip space lands.
    func setViewport(_ viewport: MTLViewport)
    /// Limits drawing to a rectangle.
    func setScissorRect(_ rect: MTLScissorRect)
    /// Sets which triangles are left out.
    func setCullMode(_ cullMode: MTLCullMode)
    /// Sets which triangles face the front.
    func setFrontFacing(_ frontFacingWinding: MTLWinding)
    /// Sets how triangles are drawn. Lines need a device with geometry shaders.
    func setTriangleFillMode(_ fillMode: MTLTriangleFillMode)
    /// Sets the colour that the blend-colour factors use.
    func setBlendColor(red: Float, green: Float, blue: Float, alpha: Float)
    /// Binds a copy of some bytes as a buffer of the vertex function.
    func setVertexBytes(_ bytes: UnsafeRawPointer, length: Int, index: Int)
    /// Binds a buffer of the vertex function.
    func setVertexBuffer(_ buffer: (any MTLBuffer)?, offset: Int, index: Int)
    /// Moves the start of a bound buffer of the vertex function.
    func setVertexBufferOffset(_ offset: Int, index: Int)
    /// Binds a texture of the vertex function.
    func setVertexTexture(_ texture: (any MTLTexture)?, index: Int)
    /// Binds a sampler of the vertex function.
    func setVertexSamplerState(_ sampler: (any MTLSamplerState)?, index: Int)
    /// Binds a copy of some bytes as a buffer of the fragment function.
    func setFragmentBytes(_ bytes: UnsafeRawPointer, length: Int, index: Int)
    /// Binds a buffer of the fragment function.
    func setFragmentBuffer(_ buffer: (any MTLBuffer)?, offset: Int, index: Int)
    /// Moves the start of a bound buffer of the fragment function.
    func setFragmentBufferOffset(_ offset: Int, index: Int)
    /// Binds a texture of the fragment function.
    func setFragmentTexture(_ texture: (any MTLTexture)?, index: Int)
    /// Binds a sampler of the fragment function.
    func setFragmentSamplerState(_ sampler: (any MTLSamplerState)?, index: Int)
    /// Draws instances of consecutive vertices, numbered from `baseInstance`.
    func drawPrimitives(
        type primitiveType: MTLPrimitiveType, vertexStart: Int, vertexCount: Int, instanceCount: Int, baseInstance: Int)
    /// Draws instances of indexed vertices, with `baseVertex` added to each index.
    func drawIndexedPrimitives(
        type primitiveType: MTLPrimitiveType, indexCount: Int, indexType: MTLIndexType, indexBuffer: any MTLBuffer,
        indexBufferOffset: Int, instanceCount: Int, baseVertex: Int, baseInstance: Int)
    /// Draws what the ``MTLDrawPrimitivesIndirectArguments`` in a buffer say when the draw is reached.
    func drawPrimitives(type primitiveType: MTLPrimitiveType, indirectBuffer: any MTLBuffer, indirectBufferOffset: Int)
    /// Draws what the ``MTLDrawIndexedPrimitivesIndirectArguments`` in a buffer say when the draw is reached.
    func drawIndexedPrimitives(
        type primitiveType: MTLPrimitiveType, indexType: MTLIndexType, indexBuffer: any MTLBuffer,
        indexBufferOffset: Int, indirectBuffer: any MTLBuffer, indirectBufferOffset: Int)
}

extension MTLRenderCommandEncoder {
    /// Sets the value that both stencil tests compare with.
    public func setStencilReferenceValue(_ referenceValue: UInt32) {
        setStencilReferenceValues(front: referenceValue, back: referenceValue)
    }

    /// Binds consecutive buffers of the vertex function.
    public func setVertexBuffers(_ buffers: [(any MTLBuffer)?], offsets: [Int], range: Range<Int>) {
        for (index, (buffer, offset)) in zip(range, zip(buffers, offsets)) {
            setVertexBuffer(buffer, offset: offset, index: index)
        }
    }

    /// Binds consecutive textures of the vertex function.
    public func setVertexTextures(_ textures: [(any MTLTexture)?], range: Range<Int>) {
        for (index, texture) in zip(range, textures) { setVertexTexture(texture, index: index) }
    }

    /// Binds consecutive samplers of the vertex function.
    public func setVertexSamplerStates(_ samplers: [(any MTLSamplerState)?], range: Range<Int>) {
        for (index, sampler) in zip(range, samplers) { setVertexSamplerState(sampler, index: index) }
    }

    /// Binds consecutive buffers of the fragment function.
    public func setFragmentBuffers(_ buffers: [(any MTLBuffer)?], offsets: [Int], range: Range<Int>) {
        for (index, (buffer, offset)) in zip(range, zip(buffers, offsets)) {
            setFragmentBuffer(buffer, offset: offset, index: index)
        }
    }

    /// Binds consecutive textures of the fragment function.
    public func setFragmentTextures(_ textures: [(any MTLTexture)?], range: Range<Int>) {
        for (index, texture) in zip(range, textures) { setFragmentTexture(texture, index: index) }
    }

    /// Binds consecutive samplers of the fragment function.
    public func setFragmentSamplerStates(_ samplers: [(any MTLSamplerState)?], range: Range<Int>) {
        for (index, sampler) in zip(range, samplers) { setFragmentSamplerState(sampler, index: index) }
    }

    /// Draws consecutive vertices.
    public func drawPrimitives(
        type primitiveType: MTLPrimitiveType, vertexStart: Int, vertexCount: Int, instanceCount: Int = 1
    ) {
        drawPrimitives(
            type: primitiveType, vertexStart: vertexStart, vertexCount: vertexCount, instanceCount: instanceCount,
            baseInstance: 0)
    }

    /// Draws indexed vertices.
    public func drawIndexedPrimitives(
        type primitiveType: MTLPrimitiveType, indexCount: Int, indexType: MTLIndexType, indexBuffer: any MTLBuffer,
        indexBufferOffset: Int, instanceCount: Int = 1
    ) {
        drawIndexedPrimitives(
            type: primitiveType, indexCount: indexCount, indexType: indexType, indexBuffer: indexBuffer,
            indexBufferOffset: indexBufferOffset, instanceCount: instanceCount, baseVertex: 0, baseInstance: 0)
    }
}
