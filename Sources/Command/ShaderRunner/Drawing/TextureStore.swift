import Metal
import MetalCompiler
import SheenImages

/// The pictures of a shader's inputs, uploaded once. Default pictures follow the size of the frame.
final class TextureStore {
    /// What a `sampler` parameter gets: linear, and clamped to the edge.
    let sampler: (any MTLSamplerState)?
    private let device: any MTLDevice
    private var pictures: [Int: Bitmap] = [:]
    private var uploaded: [Int: any MTLTexture] = [:]
    private var frameSize: PixelSize?

    init(device: any MTLDevice) {
        let descriptor = MTLSamplerDescriptor()
        descriptor.minFilter = .linear
        descriptor.magFilter = .linear
        self.device = device
        sampler = device.makeSamplerState(descriptor: descriptor)
    }

    func set(_ input: ImageInput, to bitmap: Bitmap?) {
        pictures[input.index] = bitmap
        uploaded[input.index] = nil
    }

    func texture(for input: ImageInput, size: PixelSize) throws -> any MTLTexture {
        if size != frameSize { uploaded = uploaded.filter { pictures[$0.key] != nil } }
        frameSize = size
        if let texture = uploaded[input.index] { return texture }
        let picture = try picture(for: input, size: size)
        let texture = try device.makeTexture(
            input.isLayer ? picture.converted(to: .premultiplied) : picture, type: input.type)
        uploaded[input.index] = texture
        return texture
    }

    func picture(for input: ImageInput, size: PixelSize) throws -> Bitmap {
        if let given = pictures[input.index] { return given }
        try device.checkTextureSize(size)
        let isSquare = [.cube, .cubeArray, .volume].contains(input.type.shape)
        let size = isSquare ? PixelSize(width: 128, height: 128) : size
        return try input.isRead
            ? input.defaultPicture.bitmap(size: size) : Bitmap(width: size.width, height: size.height)
    }
}
