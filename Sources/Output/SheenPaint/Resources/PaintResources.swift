import CoreGraphics
import Metal
import SheenDisplay
import SheenImages
import SheenSupport

/// What lasts from frame to frame: pipelines, atlases, caches and pooled targets.
@MainActor
final class PaintResources {
    struct Image {
        let texture: Texture
        let isOpaque: Bool
    }

    private struct ImageForm: Hashable {
        let magnification: CGFloat
        let isMipmapped: Bool
    }

    let device: any MTLDevice
    let pipelines: Pipelines
    let glyphs: Atlas<GlyphKey>
    let masks: Atlas<MaskKey>
    /// One transparent texel, for a function that takes a texture when there is none.
    let placeholder: Texture
    var layers: TextureCache<CachedLayer.Role, CachedLayer> = TextureCache(budget: 96 << 20)
    var pool: TexturePool = TexturePool()
    var statistics: PaintStatistics = PaintStatistics()
    private let queue: any MTLCommandQueue
    /// A picture that cannot be decoded is remembered as `nil`.
    private var images: TextureCache<ImageForm, Image?> = TextureCache(budget: 128 << 20)
    private var samplers: [Sampling: any MTLSamplerState] = [:]

    init(device: any MTLDevice) throws {
        guard let queue = device.makeCommandQueue() else { throw SheenError("cannot make a command queue") }
        (self.device, self.queue) = (device, queue)
        pipelines = try Pipelines(device: device)
        placeholder = try Texture(device: device, width: 1, height: 1)
        placeholder.upload([0, 0, 0, 0], width: 1, height: 1)
        glyphs = Atlas(device: device)
        masks = Atlas(device: device)
    }

    /// Runs `draw` on a canvas over `target`, and commits the work.
    func submit(into target: Texture, clearingTo color: SIMD4<Float>?, draw: (Canvas) -> Void) {
        guard let commands = queue.makeCommandBuffer() else { return Log.warnOnce("cannot make a command buffer") }
        let canvas = Canvas(target, area: target.bounds, clearingTo: color, resources: self, commands: commands)
        draw(canvas)
        canvas.flush()
        commands.commit()
    }

    /// Lets go of what the caches no longer need or have room for.
    func endFrame() {
        layers.endFrame()
        images.endFrame()
        glyphs.endFrame()
        masks.endFrame()
        pool.endFrame()
        statistics.liveTextures = pool.count + images.count + glyphs.pages.count + masks.pages.count
    }

    func sampler(_ sampling: Sampling) -> (any MTLSamplerState)? {
        if samplers[sampling] == nil { samplers[sampling] = device.makeSamplerState(descriptor: sampling.descriptor) }
        return samplers[sampling]
    }

    func image(_ picture: Picture, magnification: CGFloat = 1, isMipmapped: Bool, commands: any MTLCommandBuffer)
        -> Image?
    {
        let form = ImageForm(magnification: magnification, isMipmapped: isMipmapped)
        if let known = images.value(of: picture, form) { return known }
        let image: Image? = Log.warningOnFailure {
            let limit: Int = picture.isVector ? min(device.maximumTextureSize, 4096) : device.maximumTextureSize
            let bitmap = try picture.bitmap(magnification: magnification, limit: limit)
            let texture = try Texture(
                device: device, width: bitmap.width, height: bitmap.height, isMipmapped: isMipmapped)
            texture.upload(bitmap.bytes, width: bitmap.width, height: bitmap.height)
            if texture.metal.mipmapLevelCount > 1, let encoder = commands.makeBlitCommandEncoder() {
                encoder.generateMipmaps(for: texture.metal)
                encoder.endEncoding()
            }
            return Image(texture: texture, isOpaque: bitmap.isOpaque)
        }
        images.store(image, byteCount: image?.texture.byteCount ?? 0, of: picture, form)
        return image
    }
}
