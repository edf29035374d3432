import Foundation
import Metal

/// A view's textures. One colour texture is enough, because a device runs its commands in order.
struct RenderTargets {
    var color: (any MTLTexture)?
    var multisample: (any MTLTexture)?
    var depthStencil: (any MTLTexture)?

    /// The texture in `slot`, made afresh when it no longer fits.
    mutating func texture(
        _ slot: WritableKeyPath<RenderTargets, (any MTLTexture)?>, format: MTLPixelFormat, size: CGSize,
        sampleCount: Int,
        device: any MTLDevice
    ) -> (any MTLTexture)? {
        guard size.width >= 1, size.height >= 1 else { return nil }
        let limit = CGFloat(device.maximumTextureSize)
        let (width, height, samples) = (Int(min(size.width, limit)), Int(min(size.height, limit)), max(1, sampleCount))
        if let old = self[keyPath: slot],
            (old.width, old.height, old.pixelFormat, old.sampleCount) == (width, height, format, samples)
        {
            return old
        }
        let descriptor = MTLTextureDescriptor.texture2DDescriptor(
            pixelFormat: format, width: width, height: height, mipmapped: false)
        descriptor.usage = [.renderTarget, .shaderRead, .shaderWrite]
        descriptor.sampleCount = samples
        descriptor.textureType = samples > 1 ? .type2DMultisample : .type2D
        self[keyPath: slot] = device.makeTexture(descriptor: descriptor)
        return self[keyPath: slot]
    }
}
