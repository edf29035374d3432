import CoreGraphics
import Metal
import MetalCompiler
import ShaderBinding
import SheenDisplay

extension Pipelines: ShaderPreparer {
    private static let anySize: CGSize = CGSize(width: 1, height: 1)

    func prepare(_ pass: ShaderPass) throws { _ = try bind(pass, size: Self.anySize) }

    func prepare(_ pass: TransitionPass) throws { _ = try bind(pass, size: Self.anySize) }

    func prepare(_ call: ShaderCall, as use: ShaderUse) throws { _ = try bind(call, as: use) }

    func bind(_ call: ShaderCall, as use: ShaderUse) throws -> CallBindings {
        let bindings = try call.bindings(for: entryPoint(call.function), as: use)
        _ = try pipeline(stitching: call.function, Blending.sourceOver.simplified(ifOpaque: bindings.isOpaque))
        return bindings
    }

    func bind(_ pass: ShaderPass, size: CGSize, blending: Blending = .replace) throws -> BoundPass {
        let (vertex, fragment) = (try entryPoint(pass.program.vertex), try entryPoint(pass.program.fragment))
        let bindings = try pass.bindings(vertex: vertex, fragment: fragment, size: size)
        return BoundPass(pipeline: try pipeline(for: pass.program, blending), bindings: bindings)
    }

    func bind(_ pass: TransitionPass, size: CGSize) throws -> BoundPass {
        let fragment = try entryPoint(pass.fragment)
        let vertex =
            pass.vertex
            ?? FunctionReference(
                library: .source(CoveringVertexStage(for: fragment).source), name: CoveringVertexStage.functionName)
        let bindings = try pass.bindings(vertex: entryPoint(vertex), fragment: fragment, size: size)
        let program = ShaderProgram(vertex: vertex, fragment: pass.fragment)
        return BoundPass(pipeline: try pipeline(for: program, .replace), bindings: bindings)
    }
}

/// An app's vertex and fragment function, checked and ready to draw.
struct BoundPass {
    let pipeline: any MTLRenderPipelineState
    let bindings: PassBindings
}
