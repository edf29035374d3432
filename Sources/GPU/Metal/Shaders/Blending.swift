/// How fragments reach one colour attachment.
struct Blending: Hashable, Sendable {
    struct Equation: Hashable, Sendable {
        var source: MTLBlendFactor = .one
        var destination: MTLBlendFactor = .zero
        var operation: MTLBlendOperation = .add
    }

    var mask: MTLColorWriteMask = .all
    var color: Equation = Equation()
    var alpha: Equation = Equation()

    var isEnabled: Bool { color != Equation() || alpha != Equation() }
}

extension Blending {
    init(_ attachment: MTLRenderPipelineColorAttachmentDescriptor) {
        self.init(mask: attachment.writeMask)
        guard attachment.isBlendingEnabled else { return }
        color = Equation(
            source: attachment.sourceRGBBlendFactor, destination: attachment.destinationRGBBlendFactor,
            operation: attachment.rgbBlendOperation)
        alpha = Equation(
            source: attachment.sourceAlphaBlendFactor, destination: attachment.destinationAlphaBlendFactor,
            operation: attachment.alphaBlendOperation)
    }
}
