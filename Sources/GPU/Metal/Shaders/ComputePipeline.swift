import SheenSupport

final class ComputePipeline: MTLComputePipelineState, DeviceObject {
    let identity: Identity
    let kernel: Function
    private let programs: Memo<Variant, Program> = Memo()

    /// GLSL fixes the threadgroup's size, so the program is linked at the first dispatch. The driver checks it now.
    init(_ kernel: Function) throws {
        try require(kernel.functionType == .kernel, "a compute pipeline needs a kernel, not the \(kernel.title)")
        try kernel.validate()
        (self.kernel, identity) = (kernel, Identity(kernel.owner))
    }

    var maxTotalThreadsPerThreadgroup: Int { owner.capabilities.threadgroupThreads }
    var threadExecutionWidth: Int { 32 }

    func program(_ variant: Variant) throws -> Program {
        try programs.value(for: variant) { try Program([kernel.stage(variant)], device: owner) }
    }
}
