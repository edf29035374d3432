import CoreGraphics
import Metal
import SheenDisplay
import SheenSupport

/// What lasts from frame to frame: pipelines, atlases, caches and pooled targets.
@MainActor
final class PaintResources {
    let device: any MTLDevice
    let pipelines: Pipelines
    let glyphs: Atlas<GlyphKey>
    let masks: Atlas<MaskKey>
    let pictures: PictureTextures
    /// One transparent texel, for a function that takes a texture when there is none.
    let placeholder: Texture
    var layers: TextureCache<CachedLayer.Role, CachedLayer> = TextureCache(budget: 96 << 20)
    var pool: TexturePool = TexturePool()
    var statistics: PaintStatistics = PaintStatistics()
    private let queue: any MTLCommandQueue
    private var samplers: [Sampling: any MTLSamplerState] = [:]

    init(pipelines: Pipelines) throws {
        let device: any MTLDevice = pipelines.device
        guard let queue = device.makeCommandQueue() else { throw SheenError("cannot make a command queue") }
        (self.device, self.queue) = (device, queue)
        self.pipelines = pipelines
        placeholder = try Texture(device: device, width: 1, height: 1)
        placeholder.upload([0, 0, 0, 0], width: 1, height: 1)
        glyphs = Atlas(device: device)
        masks = Atlas(device: device)
        pictures = PictureTextures(device: device, queue: queue)
    }

    /// Runs `draw` on a canvas over `target`, and commits the work.
    func submit(into target: Texture, clearingTo color: SIMD4<Float>?, draw: (Canvas) -> Void) {
        guard let commands = queue.makeCommandBuffer() else { return Log.warnOnce("cannot make a command buffer") }
        let canvas = Canvas(target, area: target.bounds, clearingTo: color, resources: self, commands: commands)
        draw(canvas)
        canvas.flush()
        statistics.atlasUploads += glyphs.upload() + masks.upload()
        commands.commit()
    }

    /// Lets go of what the caches no longer need or have room for.
    func endFrame() {
        layers.endFrame()
        pictures.endFrame()
        glyphs.endFrame()
        masks.endFrame()
        pool.endFrame()
        statistics.liveTextures = pool.count + pictures.count + glyphs.pages.count + masks.pages.count
        statistics.pictureBytes = pictures.byteCount
    }

    func sampler(_ sampling: Sampling) -> (any MTLSamplerState)? {
        if samplers[sampling] == nil { samplers[sampling] = device.makeSamplerState(descriptor: sampling.descriptor) }
        return samplers[sampling]
    }
}
