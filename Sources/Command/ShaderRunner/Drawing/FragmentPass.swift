import Metal
import MetalCompiler
import SheenImages
import SheenSupport

/// Runs a fragment function or a stitchable function behind a vertex stage made for it.
final class FragmentPass: ShaderPass {
    let component: ScalarKind
    private let attachment: Int
    private let vertexFunction: any MTLFunction
    private let fragmentFunction: any MTLFunction
    private var pipelines: [Bitmap.Alpha?: any MTLRenderPipelineState] = [:]

    init(_ function: any MTLFunction) throws {
        let entry = function.entryPoint
        var colors: [(index: Int, component: ScalarKind)] = entry.isStitchable ? [(0, .half)] : []
        for output in entry.outputs {
            if case .color(let index) = output.binding { colors.append((index, output.type.scalarKind ?? .float)) }
        }
        guard let color = colors.min(by: { $0.index < $1.index }) else {
            throw SheenError("'\(entry.name)' returns no colour")
        }
        (attachment, component) = color
        let cover = CoveringVertexStage(for: entry)
        let library = try function.device.library(.source(cover.source))
        vertexFunction = try library.function(named: CoveringVertexStage.functionName)
        fragmentFunction = function.interpolating(varyings: cover.coordinateKeys)
    }

    func encode(
        _ bindings: Bindings, into target: any MTLTexture, blending: Bitmap.Alpha?, commands: any MTLCommandBuffer
    ) throws {
        let pipeline = try pipelines[blending] ?? makePipeline(format: target.pixelFormat, blending: blending)
        pipelines[blending] = pipeline

        let pass = MTLRenderPassDescriptor()
        pass.colorAttachments[attachment].texture = target
        pass.colorAttachments[attachment].loadAction = blending == nil ? .clear : .load
        pass.colorAttachments[attachment].clearColor = MTLClearColor(red: 0, green: 0, blue: 0, alpha: 0)
        pass.colorAttachments[attachment].storeAction = .store
        guard let encoder = commands.makeRenderCommandEncoder(descriptor: pass) else {
            throw SheenError("the GPU cannot draw into a texture")
        }
        encoder.setRenderPipelineState(pipeline)
        encoder.setVertexBytes([Float(target.width), Float(target.height)], length: 8, index: 0)
        for (index, contents) in bindings.buffers {
            switch contents {
            case .bytes(let bytes): encoder.setFragmentBytes(bytes, length: bytes.count, index: index)
            case .buffer(let buffer): encoder.setFragmentBuffer(buffer, offset: 0, index: index)
            }
        }
        for (index, texture) in bindings.textures { encoder.setFragmentTexture(texture, index: index) }
        for (index, sampler) in bindings.samplers { encoder.setFragmentSamplerState(sampler, index: index) }
        encoder.drawPrimitives(type: .triangleStrip, vertexStart: 0, vertexCount: 4)
        encoder.endEncoding()
    }

    private func makePipeline(format: MTLPixelFormat, blending: Bitmap.Alpha?) throws -> any MTLRenderPipelineState {
        let descriptor = MTLRenderPipelineDescriptor()
        descriptor.flatValuesAgree = true
        descriptor.vertexFunction = vertexFunction
        descriptor.fragmentFunction = fragmentFunction
        let color: MTLRenderPipelineColorAttachmentDescriptor = descriptor.colorAttachments[attachment]
        color.pixelFormat = format
        color.isBlendingEnabled = blending != nil
        color.sourceRGBBlendFactor = blending == .straight ? .sourceAlpha : .one
        color.destinationRGBBlendFactor = .oneMinusSourceAlpha
        color.destinationAlphaBlendFactor = .oneMinusSourceAlpha
        return try fragmentFunction.device.makeRenderPipelineState(descriptor: descriptor)
    }
}
