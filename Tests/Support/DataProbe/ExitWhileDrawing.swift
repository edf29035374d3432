import Foundation
import Metal

private nonisolated(unsafe) var commands: (any MTLCommandBuffer)?

/// Exits with a kernel still to compile and run. The handler stands for those that a driver adds as it works.
func exitWhileDrawing() -> Never {
    let source: String = "kernel void fill(device float *all, uint i [[thread_position_in_grid]]) { all[i] = i; }"
    guard let device = MTLCreateSystemDefaultDevice(),
        let function = try? device.makeLibrary(source: source, options: nil).makeFunction(name: "fill"),
        let pipeline = try? device.makeComputePipelineState(function: function)
    else { exit(1) }
    commands = device.makeCommandQueue()?.makeCommandBuffer()
    let encoder: (any MTLComputeCommandEncoder)? = commands?.makeComputeCommandEncoder()
    encoder?.setComputePipelineState(pipeline)
    encoder?.setBuffer(device.makeBuffer(length: 4 << 20, options: []), offset: 0, index: 0)
    encoder?.dispatchThreads(
        MTLSize(width: 1 << 20, height: 1, depth: 1), threadsPerThreadgroup: MTLSize(width: 64, height: 1, depth: 1))
    encoder?.endEncoding()
    atexit {
        report(commands?.gpuEndTime == 0 ? "busy" : "idle")
        UserDefaults.standard.set(["last"], forKey: "tags")
    }
    commands?.commit()
    exit(0)
}
