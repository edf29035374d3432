import MetalCompiler

/// A render pipeline as two kernels, for GPUs that run kernels much faster than they shade fragments.
///
/// The planner runs the vertex function. If the triangles fill an upright box of pixels, it fills in an indirect
/// dispatch of the shader over that box; if not, an indirect draw with the ordinary program. The host issues both
/// commands, one of which is empty, and so never waits for the answer.
struct ComputeForm: Sendable {
    let planner: Program
    let shader: Program

    /// The stages are ``Subroutine``s.
    init(vertex: ProgramStage, fragment: ProgramStage, target: PixelLayout, blending: Blending) throws {
        let (device, varyings) = (vertex.function.owner, fragment.shader.varyings)
        try require(
            !(vertex.shader.buffers.map(\.binding) + [vertex.shader.loopReportBinding]).contains(DrawPlan.storagePoint),
            "the planner lacks a binding")
        planner = try Program([vertex.asKernel(main: Self.planning(varyings))], device: device)
        shader = try Program(
            [fragment.asKernel(main: Self.shading(varyings, into: target, blending: blending))], device: device)
    }
}

extension ProgramStage {
    fileprivate func asKernel(main: String) -> ProgramStage {
        var kernel = shader
        kernel.glsl += "\n" + main
        return ProgramStage(function: function, shader: kernel, type: .kernel)
    }
}
