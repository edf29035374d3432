import SheenAssets
import SheenImages
import SheenSupport

extension MTKTextureLoader {
    /// The set itself says how it is read, so only the options for usage and storage apply.
    func texture(of asset: TextureAsset, options: [Option: Any]) throws -> any MTLTexture {
        let bases: [Bitmap] = try asset.faces.map { try asset.bitmap(at: $0.base) }
        let size: PixelSize = bases[0].size
        for (face, base) in zip(asset.faces, bases) where bases.count > 1 {
            try Self.check(base, of: face.base, is: PixelSize(width: size.width, height: size.width))
        }
        let descriptor = MTLTextureDescriptor.texture2DDescriptor(
            pixelFormat: asset.interpretation == .data ? .rgba8Unorm : .rgba8Unorm_srgb, width: size.width,
            height: size.height, mipmapped: true)
        descriptor.mipmapLevelCount = min(descriptor.mipmapLevelCount, asset.faces[0].levelCount ?? .max)
        let texture: any MTLTexture = try texture(of: bases, descriptor: descriptor, options: options)
        if texture.mipmapLevelCount > 1 { generateMipmaps(for: texture) }

        for (slice, face) in asset.faces.enumerated() {
            for (level, path) in face.levels where level < texture.mipmapLevelCount {
                let bitmap: Bitmap = try asset.bitmap(at: path)
                let wanted = PixelSize(width: max(size.width >> level, 1), height: max(size.height >> level, 1))
                try Self.check(bitmap, of: path, is: wanted)
                texture.replace(level: level, slice: slice, with: bitmap)
            }
        }
        return texture
    }

    private static func check(_ bitmap: Bitmap, of path: String, is size: PixelSize) throws {
        guard bitmap.size == size else {
            throw SheenError("'\(path)' is \(bitmap.size) pixels, and its place in the texture is \(size)")
        }
    }
}

extension TextureAsset {
    fileprivate func bitmap(at path: String) throws -> Bitmap {
        let bitmap: Bitmap = try Bitmap(contentsOfFile: path, keepsValues: interpretation == .data)
            .converted(to: interpretation == .premultipliedColors ? .premultiplied : .straight)
        return isFlipped ? bitmap.flippedVertically() : bitmap
    }
}
