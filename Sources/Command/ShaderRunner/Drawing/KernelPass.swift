import Metal
import MetalCompiler
import SheenImages
import SheenSupport

/// Runs a kernel with one thread for each pixel.
struct KernelPass: ShaderPass {
    let component: ScalarKind
    private let pipeline: any MTLComputePipelineState
    private let parameters: [Parameter]

    private static let group: MTLSize = MTLSize(width: 8, height: 8, depth: 1)
    /// Room for a group's pixels and a border of four around them.
    private static let sharedElements: Int = 256

    init(_ function: any MTLFunction, inputs: ShaderInputs) throws {
        guard let output = inputs.output, output.type.shape == .plane else {
            throw SheenError("the kernel '\(function.name)' writes no texture2d, so it makes no picture")
        }
        component = output.type.component
        pipeline = try function.device.makeComputePipelineState(function: function)
        parameters = function.entryPoint.parameters
    }

    func encode(
        _ bindings: Bindings, into target: any MTLTexture, blending: Bitmap.Alpha?, commands: any MTLCommandBuffer
    ) throws {
        guard let encoder = commands.makeComputeCommandEncoder() else { throw SheenError("the GPU cannot run kernels") }
        encoder.setComputePipelineState(pipeline)
        for (index, contents) in bindings.buffers {
            switch contents {
            case .bytes(let bytes): encoder.setBytes(bytes, length: bytes.count, index: index)
            case .buffer(let buffer): encoder.setBuffer(buffer, offset: 0, index: index)
            }
        }
        for (index, texture) in bindings.textures { encoder.setTexture(texture, index: index) }
        for (index, sampler) in bindings.samplers { encoder.setSamplerState(sampler, index: index) }
        for case .threadgroupMemory(let index, let element) in parameters.map(\.role) {
            encoder.setThreadgroupMemoryLength(element.size * Self.sharedElements, index: index)
        }
        let grid = MTLSize(width: target.width, height: target.height, depth: 1)
        encoder.dispatchThreads(grid, threadsPerThreadgroup: Self.group)
        encoder.endEncoding()
    }
}
