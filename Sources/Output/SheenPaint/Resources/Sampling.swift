import Metal

/// How a texture is sampled.
struct Sampling: Hashable {
    var isSmooth: Bool = true
    var usesMipmaps: Bool = false
    var repeats: Bool = false

    static let linear: Sampling = Sampling()

    var descriptor: MTLSamplerDescriptor {
        let descriptor = MTLSamplerDescriptor()
        descriptor.minFilter = isSmooth ? .linear : .nearest
        descriptor.magFilter = descriptor.minFilter
        descriptor.mipFilter = usesMipmaps ? .linear : .notMipmapped
        descriptor.sAddressMode = repeats ? .repeat : .clampToEdge
        descriptor.tAddressMode = descriptor.sAddressMode
        return descriptor
    }
}
