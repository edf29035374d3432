/// How a buffer stores a vertex attribute.
public enum MTLVertexFormat: UInt, Sendable {
    case invalid = 0
    case uchar2
    case uchar3
    case uchar4
    case char2
    case char3
    case char4
    case uchar2Normalized
    case uchar3Normalized
    case uchar4Normalized
    case char2Normalized
    case char3Normalized
    case char4Normalized
    case ushort2
    case ushort3
    case ushort4
    case short2
    case short3
    case short4
    case ushort2Normalized
    case ushort3Normalized
    case ushort4Normalized
    case short2Normalized
    case short3Normalized
    case short4Normalized
    case half2
    case half3
    case half4
    case float
    case float2
    case float3
    case float4
    case int
    case int2
    case int3
    case int4
    case uint
    case uint2
    case uint3
    case uint4
    case int1010102Normalized
    case uint1010102Normalized
    case uchar = 45
    case char
    case ucharNormalized
    case charNormalized
    case ushort
    case short
    case ushortNormalized
    case shortNormalized
    case half
}

/// How often a vertex function moves on to a buffer's next element.
public enum MTLVertexStepFunction: UInt, Sendable {
    case constant, perVertex, perInstance
}

/// Where one attribute lies in a vertex buffer.
public final class MTLVertexAttributeDescriptor: NSObject {
    /// How the attribute is stored.
    public var format: MTLVertexFormat = .invalid
    /// The bytes from the start of a vertex to the attribute.
    public var offset: Int = 0
    /// The index of the vertex buffer.
    public var bufferIndex: Int = 0
}

/// How the elements of one vertex buffer follow each other.
public final class MTLVertexBufferLayoutDescriptor: NSObject {
    /// The bytes from one element to the next.
    public var stride: Int = 0
    /// What moves on to the next element.
    public var stepFunction: MTLVertexStepFunction = .perVertex
    /// How many instances share an element.
    public var stepRate: Int = 1
}

/// Attributes by their `[[attribute(n)]]` index.
public typealias MTLVertexAttributeDescriptorArray = _MTLDescriptorArray<MTLVertexAttributeDescriptor>
/// Layouts by buffer index.
public typealias MTLVertexBufferLayoutDescriptorArray = _MTLDescriptorArray<MTLVertexBufferLayoutDescriptor>

/// How a vertex function's `[[stage_in]]` argument is read from buffers.
public final class MTLVertexDescriptor: NSObject {
    /// The attributes.
    public let attributes: MTLVertexAttributeDescriptorArray = .init(default: MTLVertexAttributeDescriptor.init)
    /// The buffers' layouts.
    public let layouts: MTLVertexBufferLayoutDescriptorArray = .init(default: MTLVertexBufferLayoutDescriptor.init)

    /// Restores the defaults.
    public func reset() {
        attributes.elements = [:]
        layouts.elements = [:]
    }
}
