extension MTLDevice {
    /// Compiles source text on another thread.
    @preconcurrency public func makeLibrary(
        source: String, options: MTLCompileOptions?,
        completionHandler: @escaping @Sendable ((any MTLLibrary)?, (any Error)?) -> Void
    ) {
        let macros = options?.macros ?? [:]
        inBackground(completionHandler) { try self.implementation.makeLibrary(source: source, macros: macros) }
    }

    /// Compiles source text without blocking the caller.
    nonisolated(nonsending) public func makeLibrary(source: String, options: MTLCompileOptions?) async throws
        -> any MTLLibrary
    {
        let macros = options?.macros ?? [:]
        return try await inBackground { try self.implementation.makeLibrary(source: source, macros: macros) }
    }

    /// Makes a render pipeline on another thread.
    @preconcurrency public func makeRenderPipelineState(
        descriptor: MTLRenderPipelineDescriptor,
        completionHandler: @escaping @Sendable ((any MTLRenderPipelineState)?, (any Error)?) -> Void
    ) {
        let pipeline = Result { try RenderPipeline(descriptor, device: implementation) }
        inBackground(completionHandler) { try pipeline.get().compiled() }
    }

    /// Makes a render pipeline without blocking the caller.
    nonisolated(nonsending) public func makeRenderPipelineState(descriptor: MTLRenderPipelineDescriptor) async throws
        -> any MTLRenderPipelineState
    {
        let pipeline = try RenderPipeline(descriptor, device: implementation)
        return try await inBackground { try pipeline.compiled() }
    }

    /// Makes a compute pipeline on another thread.
    @preconcurrency public func makeComputePipelineState(
        function computeFunction: any MTLFunction,
        completionHandler: @escaping @Sendable ((any MTLComputePipelineState)?, (any Error)?) -> Void
    ) {
        inBackground(completionHandler) { try self.makeComputePipelineState(function: computeFunction) }
    }

    /// Makes a compute pipeline without blocking the caller.
    public func makeComputePipelineState(function computeFunction: any MTLFunction) async throws
        -> any MTLComputePipelineState
    {
        try await inBackground { try self.makeComputePipelineState(function: computeFunction) }
    }
}

private func inBackground<Value>(
    _ handler: @escaping @Sendable (Value?, (any Error)?) -> Void, _ work: @escaping @Sendable () throws -> Value
) {
    DispatchQueue.global().async {
        do { handler(try work(), nil) } catch { handler(nil, error) }
    }
}

private func inBackground<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
        DispatchQueue.global().async { continuation.resume(with: Result(catching: work)) }
    }
}
