/// A draw as it lies in an indirect buffer.
public struct MTLDrawPrimitivesIndirectArguments: BitwiseCopyable, Sendable {
    /// The number of vertices.
    public var vertexCount: UInt32
    /// The number of instances.
    public var instanceCount: UInt32
    /// The first vertex.
    public var vertexStart: UInt32
    /// The number of the first instance.
    public var baseInstance: UInt32

    /// Creates the arguments.
    public init(vertexCount: UInt32 = 0, instanceCount: UInt32 = 0, vertexStart: UInt32 = 0, baseInstance: UInt32 = 0) {
        self.vertexCount = vertexCount
        self.instanceCount = instanceCount
        self.vertexStart = vertexStart
        self.baseInstance = baseInstance
    }
}

/// An indexed draw as it lies in an indirect buffer.
public struct MTLDrawIndexedPrimitivesIndirectArguments: BitwiseCopyable, Sendable {
    /// The number of indices.
    public var indexCount: UInt32
    /// The number of instances.
    public var instanceCount: UInt32
    /// The first index.
    public var indexStart: UInt32
    /// What is added to each index.
    public var baseVertex: Int32
    /// The number of the first instance.
    public var baseInstance: UInt32

    /// Creates the arguments.
    public init(
        indexCount: UInt32 = 0, instanceCount: UInt32 = 0, indexStart: UInt32 = 0, baseVertex: Int32 = 0,
        baseInstance: UInt32 = 0
    ) {
        self.indexCount = indexCount
        self.instanceCount = instanceCount
        self.indexStart = indexStart
        self.baseVertex = baseVertex
        self.baseInstance = baseInstance
    }
}

/// A dispatch as it lies in an indirect buffer.
public struct MTLDispatchThreadgroupsIndirectArguments: BitwiseCopyable, Sendable {
    /// The threadgroups along each axis.
    public var threadgroupsPerGrid: (UInt32, UInt32, UInt32)

    /// Creates the arguments.
    public init(threadgroupsPerGrid: (UInt32, UInt32, UInt32) = (0, 0, 0)) {
        self.threadgroupsPerGrid = threadgroupsPerGrid
    }
}
