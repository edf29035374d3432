import SheenSupport

/// A checked copy of a render pass descriptor.
struct RenderTarget: Sendable {
    /// One two-dimensional image of a texture.
    struct Surface: Sendable {
        var texture: Texture
        var part: TexturePart
    }

    struct Attachment: Sendable {
        enum Role: Hashable, Sendable {
            case color(Int)
            case depth, stencil
        }

        var role: Role
        var surface: Surface
        var resolve: Surface?
        /// Depth and stencil values are in `red`.
        var clearValue: MTLClearColor?
    }

    var attachments: [Attachment] = []
    private(set) var width: Int = .max
    private(set) var height: Int = .max

    init(_ descriptor: MTLRenderPassDescriptor, device: Device) throws {
        for (index, color) in descriptor.colorAttachments.elements.sorted(by: { $0.key < $1.key }) {
            try add(color, as: .color(index), clearingTo: color.clearColor, device: device)
        }
        if let depth = descriptor.depthAttachment {
            try add(depth, as: .depth, clearingTo: MTLClearColor(red: depth.clearDepth), device: device)
        }
        if let stencil = descriptor.stencilAttachment {
            try add(
                stencil, as: .stencil, clearingTo: MTLClearColor(red: Double(stencil.clearStencil & 255)),
                device: device)
        }
        try require(!attachments.isEmpty, "the render pass has no attachment with a texture")
        let sampleCount = attachments[0].surface.texture.sampleCount
        try require(
            attachments.allSatisfy { $0.surface.texture.sampleCount == sampleCount },
            "the render pass's attachments differ in sampleCount")
        if descriptor.renderTargetWidth > 0 { width = min(width, descriptor.renderTargetWidth) }
        if descriptor.renderTargetHeight > 0 { height = min(height, descriptor.renderTargetHeight) }
    }

    func color(_ index: Int) -> Surface? { attachments.first { $0.role == .color(index) }?.surface }

    private mutating func add(
        _ descriptor: MTLRenderPassAttachmentDescriptor, as role: Attachment.Role, clearingTo value: MTLClearColor,
        device: Device
    ) throws {
        guard let texture = descriptor.texture else { return }
        func surface(_ texture: any MTLTexture, level: Int, slice: Int, plane: Int) throws -> Surface {
            let texture: Texture = try unwrap(texture, on: device, as: "attachment's texture")
            let size = texture.shape.size(atLevel: max(0, level))
            let region = MTLRegionMake3D(0, 0, plane, size.width, size.height, 1)
            return Surface(
                texture: texture, part: try texture.shape.part(region, level: level, slice: slice, as: role.name))
        }
        let drawn = try surface(texture, level: descriptor.level, slice: descriptor.slice, plane: descriptor.depthPlane)
        let layout = drawn.texture.shape.layout
        let suits =
            switch role {
            case .color(let index): layout.isColor && (0..<device.capabilities.colorAttachments).contains(index)
            case .depth: layout.hasDepth
            case .stencil: layout.hasStencil
            }
        try require(
            suits && texture.pixelFormat != .a8Unorm, "\(role.name) cannot be a texture of \(texture.pixelFormat)")
        var attachment = Attachment(
            role: role, surface: drawn, clearValue: descriptor.loadAction == .clear ? value : nil)
        if descriptor.storeAction == .multisampleResolve || descriptor.storeAction == .storeAndMultisampleResolve {
            guard let target = descriptor.resolveTexture else { throw SheenError("\(role.name) has no resolveTexture") }
            let resolved = try surface(
                target, level: descriptor.resolveLevel, slice: descriptor.resolveSlice,
                plane: descriptor.resolveDepthPlane)
            try require(
                resolved.part.size == drawn.part.size && target.pixelFormat == texture.pixelFormat
                    && target.sampleCount == 1,
                "\(role.name): resolveTexture must have one sample, and the size and format of the texture")
            attachment.resolve = resolved
        }
        attachments.append(attachment)
        (width, height) = (min(width, drawn.part.size.width), min(height, drawn.part.size.height))
    }
}

extension RenderTarget.Attachment.Role {
    var name: String {
        switch self {
        case .color(let index): "colorAttachments[\(index)]"
        case .depth: "depthAttachment"
        case .stencil: "stencilAttachment"
        }
    }
}
