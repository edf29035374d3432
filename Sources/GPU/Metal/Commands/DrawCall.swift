/// The vertices and instances of a draw.
struct DrawCall: Sendable {
    struct Indices: Sendable {
        var buffer: Buffer
        var offset: Int
        var type: MTLIndexType

        var size: Int { type == .uint16 ? 2 : 4 }
    }

    var primitive: MTLPrimitiveType
    var first: Int = 0
    var count: Int
    var indices: Indices?
    var instanceCount: Int
    var baseVertex: Int = 0
    var baseInstance: Int
    /// For a part of a draw, the instances that come before it.
    var skippedInstances: Int = 0

    /// Throws unless the numbers are sound, and the buffers hold what the draw is known to read.
    func checked(for pipeline: RenderPipeline, _ arguments: ArgumentTable) throws -> DrawCall {
        func check(_ number: Int, _ name: StaticString) throws {
            try require(number >= 0 && number <= Int32.max, "draw: \(name) is \(number)")
        }
        try check(first, "vertexStart")
        try check(count, indices == nil ? "vertexCount" : "indexCount")
        try check(instanceCount, "instanceCount")
        try check(baseInstance, "baseInstance")
        try require(Int32(exactly: baseVertex) != nil, "draw: baseVertex is \(baseVertex)")
        if let indices {
            try indices.buffer.check(offset: indices.offset, count: count * indices.size, as: "draw: indexBuffer")
            try require(
                indices.offset % indices.size == 0, "draw: indexBufferOffset is not a multiple of \(indices.size)")
        }
        for attribute in pipeline.attributes where count > 0 && instanceCount > 0 {
            try attribute.check(arguments.buffers[attribute.bufferIndex], for: self, of: pipeline.vertex)
        }
        return self
    }
}

extension MTLPrimitiveType {
    var isStrip: Bool { self == .lineStrip || self == .triangleStrip }
    var corners: Int { isTriangles ? 3 : self == .point ? 1 : 2 }
    var isTriangles: Bool { self == .triangle || self == .triangleStrip }
}
