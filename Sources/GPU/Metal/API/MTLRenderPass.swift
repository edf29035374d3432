/// What an attachment holds when a pass starts.
public enum MTLLoadAction: UInt, Sendable {
    case dontCare, load, clear
}

/// What becomes of an attachment when a pass ends.
public enum MTLStoreAction: UInt, Sendable {
    case dontCare, store, multisampleResolve, storeAndMultisampleResolve, unknown
}

/// A texture that a render pass draws into.
public class MTLRenderPassAttachmentDescriptor: NSObject {
    /// The texture.
    public var texture: (any MTLTexture)?
    /// The part of the texture.
    public var level: Int = 0, slice: Int = 0, depthPlane: Int = 0
    /// The texture that receives the resolved samples.
    public var resolveTexture: (any MTLTexture)?
    /// The part of the resolve texture.
    public var resolveLevel: Int = 0, resolveSlice: Int = 0, resolveDepthPlane: Int = 0
    /// What the attachment holds when the pass starts.
    public var loadAction: MTLLoadAction = .clear
    /// What becomes of the attachment when the pass ends.
    public var storeAction: MTLStoreAction = .dontCare
}

/// A colour texture that a render pass draws into.
public final class MTLRenderPassColorAttachmentDescriptor: MTLRenderPassAttachmentDescriptor {
    /// The colour for ``MTLLoadAction/clear``.
    public var clearColor: MTLClearColor = MTLClearColor(red: 0, green: 0, blue: 0, alpha: 1)

    /// Creates an attachment that is stored, and is not cleared.
    public override init() {
        super.init()
        (loadAction, storeAction) = (.dontCare, .store)
    }
}

/// The depth texture of a render pass.
public final class MTLRenderPassDepthAttachmentDescriptor: MTLRenderPassAttachmentDescriptor {
    /// The depth for ``MTLLoadAction/clear``.
    public var clearDepth: Double = 1
}

/// The stencil texture of a render pass.
public final class MTLRenderPassStencilAttachmentDescriptor: MTLRenderPassAttachmentDescriptor {
    /// The value for ``MTLLoadAction/clear``.
    public var clearStencil: UInt32 = 0
}

/// A pass's colour attachments by index.
public typealias MTLRenderPassColorAttachmentDescriptorArray = _MTLDescriptorArray<
    MTLRenderPassColorAttachmentDescriptor
>

/// The textures that a render pass draws into.
public final class MTLRenderPassDescriptor: NSObject {
    /// The colour attachments.
    public let colorAttachments: MTLRenderPassColorAttachmentDescriptorArray = .init(
        default: MTLRenderPassColorAttachmentDescriptor.init)
    /// The depth attachment.
    public var depthAttachment: MTLRenderPassDepthAttachmentDescriptor! = MTLRenderPassDepthAttachmentDescriptor()
    /// The stencil attachment.
    public var stencilAttachment: MTLRenderPassStencilAttachmentDescriptor! = MTLRenderPassStencilAttachmentDescriptor()
    /// The size to draw at when it is less than the attachments', or 0.
    public var renderTargetWidth: Int = 0, renderTargetHeight: Int = 0
}
