import CoreGraphics
import Metal
import SheenSupport

/// A texture as the painter holds it. Pools and caches go by who else holds this object.
final class Texture: Equatable {
    let metal: any MTLTexture
    let bounds: Box

    init(_ metal: any MTLTexture) {
        self.metal = metal
        bounds = Box(width: CGFloat(metal.width), height: CGFloat(metal.height))
    }

    convenience init(
        device: any MTLDevice, width: Int, height: Int, format: MTLPixelFormat = .rgba8Unorm, isMipmapped: Bool = false
    ) throws {
        let descriptor = MTLTextureDescriptor.texture2DDescriptor(
            pixelFormat: format, width: width, height: height, mipmapped: isMipmapped)
        descriptor.usage = [.shaderRead, .renderTarget]
        guard let metal = device.makeTexture(descriptor: descriptor) else {
            throw SheenError("cannot make a texture of \(width)x\(height) pixels")
        }
        self.init(metal)
    }

    var byteCount: Int { metal.width * metal.height * (metal.pixelFormat == .r8Unorm ? 1 : 4) }

    /// Waits for the work that has been committed.
    var bytes: [UInt8] {
        var bytes = [UInt8](repeating: 0, count: byteCount)
        let region = MTLRegionMake2D(0, 0, metal.width, metal.height)
        metal.getBytes(&bytes, bytesPerRow: byteCount / metal.height, from: region, mipmapLevel: 0)
        return bytes
    }

    func upload(_ bytes: [UInt8], x: Int = 0, y: Int = 0, width: Int, height: Int) {
        metal.replace(
            region: MTLRegionMake2D(x, y, width, height), mipmapLevel: 0, withBytes: bytes,
            bytesPerRow: bytes.count / height)
    }

    static func == (left: Texture, right: Texture) -> Bool { left === right }
}
