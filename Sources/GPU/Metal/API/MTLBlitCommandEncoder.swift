/// Writes a pass that copies and fills.
public protocol MTLBlitCommandEncoder: MTLCommandEncoder {
    /// Copies bytes between buffers.
    func copy(
        from sourceBuffer: any MTLBuffer, sourceOffset: Int, to destinationBuffer: any MTLBuffer,
        destinationOffset: Int, size: Int)
    /// Copies a region between textures.
    func copy(
        from sourceTexture: any MTLTexture, sourceSlice: Int, sourceLevel: Int, sourceOrigin: MTLOrigin,
        sourceSize: MTLSize, to destinationTexture: any MTLTexture, destinationSlice: Int, destinationLevel: Int,
        destinationOrigin: MTLOrigin)
    /// Copies whole slices and levels between textures.
    func copy(
        from sourceTexture: any MTLTexture, sourceSlice: Int, sourceLevel: Int, to destinationTexture: any MTLTexture,
        destinationSlice: Int, destinationLevel: Int, sliceCount: Int, levelCount: Int)
    /// Copies every slice and level that has a match of the same size.
    func copy(from sourceTexture: any MTLTexture, to destinationTexture: any MTLTexture)
    /// Copies pixels from a buffer to a texture.
    func copy(
        from sourceBuffer: any MTLBuffer, sourceOffset: Int, sourceBytesPerRow: Int, sourceBytesPerImage: Int,
        sourceSize: MTLSize, to destinationTexture: any MTLTexture, destinationSlice: Int, destinationLevel: Int,
        destinationOrigin: MTLOrigin)
    /// Copies pixels from a texture to a buffer.
    func copy(
        from sourceTexture: any MTLTexture, sourceSlice: Int, sourceLevel: Int, sourceOrigin: MTLOrigin,
        sourceSize: MTLSize, to destinationBuffer: any MTLBuffer, destinationOffset: Int, destinationBytesPerRow: Int,
        destinationBytesPerImage: Int)
    /// Sets every byte of a range.
    func fill(buffer: any MTLBuffer, range: Range<Int>, value: UInt8)
    /// Computes the smaller mipmap levels from the first.
    func generateMipmaps(for texture: any MTLTexture)
    /// Makes the GPU's changes to a managed resource visible, as they always are in Sheen.
    func synchronize(resource: any MTLResource)
    /// Makes the GPU's changes to part of a managed texture visible, as they always are in Sheen.
    func synchronize(texture: any MTLTexture, slice: Int, level: Int)
}
