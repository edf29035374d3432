import CoreGraphics
import Metal
import MetalCompiler
import ShaderBinding
import ShaderSources
import SheenDisplay
import SheenSupport

/// The painter's pipelines and the app's. Each is compiled when it is first needed, on whichever thread needs it.
final class Pipelines: Sendable {
    private enum UserKey: Hashable {
        case stitched(FunctionReference, Blending)
        case program(ShaderProgram, Blending)
    }

    let device: any MTLDevice
    private let library: any MTLLibrary
    private let own: Memo<Variant, any MTLRenderPipelineState> = Memo()
    private let user: Memo<UserKey, any MTLRenderPipelineState> = Memo()
    private let functions: Memo<FunctionReference, any MTLFunction> = Memo()
    /// By a transition's two functions, whether it takes its pictures with the bottom row first.
    let takesFlippedPictures: Memo<[FunctionReference?], Bool> = Memo()

    init(device: any MTLDevice) throws {
        self.device = device
        library = try device.library(.module(name: "SheenPaint"))
    }

    func forgetUserShaders() {
        device.forgetLibraries()
        functions.removeAll()
        user.removeAll()
        takesFlippedPictures.removeAll()
    }

    func pipeline(for variant: Variant) -> (any MTLRenderPipelineState)? {
        Log.warningOnFailure {
            try own.value(for: variant) {
                try makePipeline(function("quad_vertex", variant), function("quad_fragment", variant), variant.blending)
            }
        }
    }

    /// A stitchable function in place of the fragment function of a quad with an image brush.
    func pipeline(stitching reference: FunctionReference, _ blending: Blending) throws -> any MTLRenderPipelineState {
        try user.value(for: .stitched(reference, blending)) {
            let variant = Variant(coverage: .full, brush: .image, blending: blending)
            return try makePipeline(function("quad_vertex", variant), function(reference), blending)
        }
    }

    func pipeline(for program: ShaderProgram, _ blending: Blending) throws -> any MTLRenderPipelineState {
        try user.value(for: .program(program, blending)) {
            try makePipeline(function(program.vertex), function(program.fragment), blending)
        }
    }

    func entryPoint(_ reference: FunctionReference) throws -> EntryPoint { try function(reference).entryPoint }

    private func function(_ reference: FunctionReference) throws -> any MTLFunction {
        try functions.value(for: reference) {
            let library = try ShaderLibraryID.loading(for: reference.name) { try device.library(reference.library) }
            return try library.function(named: reference.name)
        }
    }

    private func function(_ name: String, _ variant: Variant) throws -> any MTLFunction {
        try library.makeFunction(name: name, constantValues: variant.constantValues)
    }

    private func makePipeline(_ vertex: any MTLFunction, _ fragment: any MTLFunction, _ blending: Blending) throws
        -> any MTLRenderPipelineState
    {
        let descriptor = MTLRenderPipelineDescriptor()
        (descriptor.vertexFunction, descriptor.fragmentFunction) = (vertex, fragment)
        descriptor.flatValuesAgree = vertex.name == "quad_vertex"
        let color: MTLRenderPipelineColorAttachmentDescriptor = descriptor.colorAttachments[0]
        color.pixelFormat = .rgba8Unorm
        color.isBlendingEnabled = blending != .replace
        (color.sourceRGBBlendFactor, color.destinationRGBBlendFactor) = blending.factors
        (color.sourceAlphaBlendFactor, color.destinationAlphaBlendFactor) = blending.factors
        return try device.makeRenderPipelineState(descriptor: descriptor)
    }
}
