import Metal
import MetalCompiler
import SheenImages

/// A way of running a function once for each pixel of a target.
protocol ShaderPass {
    /// The kind of number that the function puts in the target.
    var component: ScalarKind { get }

    /// With `blending`, the result has that kind of alpha and goes over what the target holds.
    func encode(
        _ bindings: Bindings, into target: any MTLTexture, blending: Bitmap.Alpha?, commands: any MTLCommandBuffer
    ) throws
}

/// A function's resources, by index.
struct Bindings {
    enum Contents {
        case bytes([UInt8])
        case buffer(any MTLBuffer)
    }

    var buffers: [Int: Contents] = [:]
    var textures: [Int: any MTLTexture] = [:]
    var samplers: [Int: any MTLSamplerState] = [:]
}
