import SheenSupport

/// A texture's pixels live only in the driver; see ``TextureObject``.
final class Texture: MTLTexture, DeviceObject {
    /// Where a view starts in the texture whose pixels it shares.
    struct Origin: Sendable {
        var texture: Texture
        var level: Int
        var slice: Int
    }

    let identity: Identity
    let origin: Origin?
    let shape: TextureShape
    let usage: MTLTextureUsage
    let resourceOptions: MTLResourceOptions

    init(_ descriptor: MTLTextureDescriptor, device: Device) throws {
        shape = try TextureShape(descriptor)
        try shape.check(on: device)
        (usage, resourceOptions, identity) = (descriptor.usage, descriptor.resourceOptions, Identity(device))
        origin = nil
    }

    private init(viewing origin: Origin, as shape: TextureShape) {
        (self.origin, self.shape, identity) = (origin, shape, Identity(origin.texture.owner))
        (usage, resourceOptions) = (origin.texture.usage, origin.texture.resourceOptions)
    }

    deinit { owner.thread.async { [id] in $0.deleteTexture(id) } }

    var textureType: MTLTextureType { shape.type }
    var pixelFormat: MTLPixelFormat { shape.pixelFormat }
    var width: Int { shape.size.width }
    var height: Int { shape.size.height }
    var depth: Int { shape.size.depth }
    var mipmapLevelCount: Int { shape.levelCount }
    var sampleCount: Int { shape.sampleCount }
    var arrayLength: Int { shape.arrayLength }
    var allocatedSize: Int { shape.byteCount }
    var isFramebufferOnly: Bool { false }
    var parent: (any MTLTexture)? { origin?.texture }

    func makeTextureView(
        pixelFormat: MTLPixelFormat, textureType: MTLTextureType, levels: Range<Int>, slices: Range<Int>
    ) -> (any MTLTexture)? {
        Log.warningOnFailure {
            try require(
                owner.capabilities.extensions.contains("GL_OES_texture_view"),
                "makeTextureView: \(owner.name) lacks GL_OES_texture_view")
            let view = try shape.view(format: pixelFormat, type: textureType, levels: levels, slices: slices)
            return Texture(viewing: Origin(texture: self, level: levels.lowerBound, slice: slices.lowerBound), as: view)
        }
    }

    func replace(
        region: MTLRegion, mipmapLevel level: Int, slice: Int, withBytes pixelBytes: UnsafeRawPointer, bytesPerRow: Int,
        bytesPerImage: Int
    ) {
        Log.warningOnFailure {
            let part = try shape.part(region, level: level, slice: slice, as: "replace(region:)")
            let rows = try PixelRows(
                size: part.size, of: shape, bytesPerRow: bytesPerRow, bytesPerImage: bytesPerImage,
                as: "replace(region:)")
            let pixels = rows.packed(from: pixelBytes)
            owner.thread.async { context in
                Log.warningOnFailure { context.write(pixels, to: try context.object(for: self), part) }
            }
        }
    }

    func getBytes(
        _ pixelBytes: UnsafeMutableRawPointer, bytesPerRow: Int, bytesPerImage: Int, from region: MTLRegion,
        mipmapLevel level: Int, slice: Int
    ) {
        Log.warningOnFailure {
            let part = try shape.part(region, level: level, slice: slice, as: "getBytes")
            let rows = try PixelRows(
                size: part.size, of: shape, bytesPerRow: bytesPerRow, bytesPerImage: bytesPerImage, as: "getBytes")
            try owner.thread.sync { try $0.read($0.object(for: self), part, into: pixelBytes, rows) }
        }
    }
}
