import Metal
import MetalCompiler
import SheenImages
import SheenSupport

extension MTLDevice {
    /// Refuses a picture that is empty, or too large for the GPU or for memory.
    package func checkTextureSize(_ size: PixelSize) throws {
        let sides = 1...maximumTextureSize
        guard sides ~= size.width, sides ~= size.height, size.width * size.height <= Bitmap.maximumArea else {
            throw SheenError(
                "a picture of \(size) pixels is beyond the limits of 1 to \(maximumTextureSize) a side on this GPU "
                    + "and \(Bitmap.maximumArea) in all")
        }
    }

    /// A transparent texture to draw into.
    func makeTarget(_ size: PixelSize, component: ScalarKind) throws -> any MTLTexture {
        try checkTextureSize(size)
        var type = TextureType.picture
        (type.component, type.access) = (component, .readWrite)
        return try makeTexture(Bitmap(width: size.width, height: size.height), type: type)
    }

    /// A texture of any shape with the picture in each slice. A line takes the top row, and a depth texture the red.
    func makeTexture(_ bitmap: Bitmap, type: TextureType) throws -> any MTLTexture {
        try checkTextureSize(bitmap.size)
        let descriptor = MTLTextureDescriptor()
        descriptor.textureType = type.shape.metalType
        descriptor.pixelFormat = type.pixelFormat
        descriptor.width = bitmap.width
        descriptor.height = [.line, .lineArray].contains(type.shape) ? 1 : bitmap.height
        descriptor.usage =
            type.access == .sample || type.access == .read ? .shaderRead : [.shaderRead, .shaderWrite, .renderTarget]
        guard type.shape != .planeMultisample else { throw SheenError("a picture cannot fill a multisample texture") }
        let texture = try requireTexture(descriptor: descriptor)
        var bytes = bitmap.bytes
        if type.isDepth {
            bytes = stride(from: 0, to: bytes.count, by: 4).map { Float(bytes[$0]) / 255 }.withUnsafeBytes(Array.init)
        }
        for slice in 0..<([.cube, .cubeArray].contains(type.shape) ? 6 : 1) {
            texture.replace(
                region: MTLRegionMake2D(0, 0, descriptor.width, descriptor.height), mipmapLevel: 0, slice: slice,
                withBytes: bytes, bytesPerRow: bitmap.bytesPerRow, bytesPerImage: bytes.count)
        }
        return texture
    }
}

extension TextureType {
    fileprivate var pixelFormat: MTLPixelFormat {
        switch component {
        case .half, .float: isDepth ? .depth32Float : .rgba8Unorm
        case .char, .short, .int, .long: .rgba8Sint
        case .bool, .uchar, .ushort, .uint, .ulong: .rgba8Uint
        }
    }
}

extension TextureType.Shape {
    fileprivate var metalType: MTLTextureType {
        switch self {
        case .line: .type1D
        case .lineArray: .type1DArray
        case .plane: .type2D
        case .planeArray: .type2DArray
        case .planeMultisample: .type2DMultisample
        case .volume: .type3D
        case .cube: .typeCube
        case .cubeArray: .typeCubeArray
        }
    }
}
