/// Writes a pass that runs kernels. Each dispatch sees what earlier ones wrote.
public protocol MTLComputeCommandEncoder: MTLCommandEncoder {
    /// Sets the kernel of later dispatches.
    func setComputePipelineState(_ state: any MTLComputePipelineState)
    /// Binds a copy of some bytes as a buffer of the kernel.
    func setBytes(_ bytes: UnsafeRawPointer, length: Int, index: Int)
    /// Binds a buffer of the kernel.
    func setBuffer(_ buffer: (any MTLBuffer)?, offset: Int, index: Int)
    /// Moves the start of a bound buffer of the kernel.
    func setBufferOffset(_ offset: Int, index: Int)
    /// Binds a texture of the kernel.
    func setTexture(_ texture: (any MTLTexture)?, index: Int)
    /// Binds a sampler of the kernel.
    func setSamplerState(_ sampler: (any MTLSamplerState)?, index: Int)
    /// Sets the bytes behind a `[[threadgroup(n)]]` argument.
    func setThreadgroupMemoryLength(_ length: Int, index: Int)
    /// Runs a grid of whole threadgroups.
    func dispatchThreadgroups(_ threadgroupsPerGrid: MTLSize, threadsPerThreadgroup: MTLSize)
    /// Runs as many threadgroups as the ``MTLDispatchThreadgroupsIndirectArguments`` in a buffer say.
    func dispatchThreadgroups(indirectBuffer: any MTLBuffer, indirectBufferOffset: Int, threadsPerThreadgroup: MTLSize)
    /// Runs a grid of threads, which need not fill its last threadgroups.
    func dispatchThreads(_ threadsPerGrid: MTLSize, threadsPerThreadgroup: MTLSize)
}

extension MTLComputeCommandEncoder {
    /// Binds consecutive buffers of the kernel.
    public func setBuffers(_ buffers: [(any MTLBuffer)?], offsets: [Int], range: Range<Int>) {
        for (index, (buffer, offset)) in zip(range, zip(buffers, offsets)) {
            setBuffer(buffer, offset: offset, index: index)
        }
    }

    /// Binds consecutive textures of the kernel.
    public func setTextures(_ textures: [(any MTLTexture)?], range: Range<Int>) {
        for (index, texture) in zip(range, textures) { setTexture(texture, index: index) }
    }

    /// Binds consecutive samplers of the kernel.
    public func setSamplerStates(_ samplers: [(any MTLSamplerState)?], range: Range<Int>) {
        for (index, sampler) in zip(range, samplers) { setSamplerState(sampler, index: index) }
    }
}
