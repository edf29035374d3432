import MetalCompiler
import SheenSupport

final class RenderPipeline: MTLRenderPipelineState, DeviceObject {
    struct Variants: Hashable {
        var vertex: Variant = Variant()
        var fragment: Variant = Variant()
    }

    let identity: Identity
    let vertex: Function
    let fragment: Function?
    let attributes: [VertexAttribute]
    /// By colour attachment.
    let formats: [MTLPixelFormat]
    let blending: [Blending]
    let isAlphaToCoverageEnabled: Bool
    let isRasterizationEnabled: Bool
    /// Whether it matters which vertex of a primitive gives the flat values.
    let readsFirstVertex: Bool
    private let flatVaryings: Set<String>
    private let sampling: FragmentSampling
    /// A copy, which is read only under the successor's lock.
    private nonisolated(unsafe) let descriptor: MTLRenderPipelineDescriptor
    private let successor: Successor<RenderPipeline>
    private let programs: Memo<Variants, Program> = Memo()
    private let computeForms: Memo<Variants, ComputeForm> = Memo()

    /// Copies the descriptor and checks that its parts fit, without compiling.
    init(_ descriptor: MTLRenderPipelineDescriptor, device: Device) throws {
        guard let vertexFunction = descriptor.vertexFunction else {
            throw SheenError("the pipeline's vertexFunction is nil")
        }
        let vertex: Function = try unwrap(vertexFunction, on: device, as: "vertexFunction")
        let fragment: Function? = try descriptor.fragmentFunction.map {
            try unwrap($0, on: device, as: "fragmentFunction")
        }
        try require(vertex.functionType == .vertex, "the pipeline's vertexFunction is the \(vertex.title)")
        flatVaryings = try fragment.map { try Self.connect(vertex, to: $0) } ?? []
        readsFirstVertex = !flatVaryings.isEmpty && !descriptor.flatValuesAgree
        sampling = try FragmentSampling(of: fragment, sampleCount: descriptor.rasterSampleCount)
        attributes = try VertexAttribute.all(of: vertex, in: descriptor.vertexDescriptor)

        let used = descriptor.colorAttachments.elements.filter { $0.value.pixelFormat != .invalid }
        let limit = device.capabilities.colorAttachments
        try require(
            used.keys.allSatisfy((0..<limit).contains),
            "the pipeline's colorAttachments must have indices below \(limit)")
        let indices = 0..<(used.keys.max() ?? -1) + 1
        formats = indices.map { used[$0]?.pixelFormat ?? .invalid }
        blending = try indices.map { index in
            guard let attachment = used[index], let fragment,
                try Self.writes(fragment, attachment.pixelFormat, at: index)
            else {
                return Blending(mask: [])
            }
            return Blending(attachment)
        }
        try require(
            device.capabilities.blendsEachAttachment || Set(blending).count <= 1,
            "colorAttachments that blend differently need OpenGL ES 3.2 or GL_OES_draw_buffers_indexed")
        (self.vertex, self.fragment, identity) = (vertex, fragment, Identity(device, label: descriptor.label))
        isAlphaToCoverageEnabled = descriptor.isAlphaToCoverageEnabled
        isRasterizationEnabled = descriptor.isRasterizationEnabled
        self.descriptor = descriptor.duplicate
        successor = Successor(to: vertex)
    }

    /// It, or what has taken its place.
    var latest: RenderPipeline {
        successor.latest {
            let edited: MTLRenderPipelineDescriptor = descriptor.duplicate
            edited.vertexFunction = try vertex.reloaded()
            edited.fragmentFunction = try fragment?.reloaded()
            guard edited.vertexFunction !== vertex || edited.fragmentFunction !== fragment else { return nil }
            return try RenderPipeline(edited, device: owner).compiled()
        } ?? self
    }

    /// Compiles the variant for small buffers and plain samplers, which most draws use.
    func compiled() throws -> RenderPipeline {
        _ = try program(Variants())
        return self
    }

    /// `nil` if the pipeline needs a rasteriser.
    func computeForm(_ variants: Variants) -> ComputeForm? {
        guard suitsComputeForm, let fragment, let layout = PixelLayout(formats[0]) else { return nil }
        return try? computeForms.value(for: variants) {
            try ComputeForm(
                vertex: vertex.stage(variants.vertex, asSubroutine: true),
                fragment: fragment.stage(variants.fragment, asSubroutine: true), target: layout, blending: blending[0])
        }
    }

    func variants(
        vertex vertexArguments: ArgumentTable, fragment fragmentArguments: ArgumentTable, viewport: Viewport
    ) -> Variants {
        var variants = Variants(
            vertex: vertex.variant(for: vertexArguments),
            fragment: fragment?.variant(for: fragmentArguments) ?? Variant())
        variants.vertex.mirrorsX = viewport.given.width < 0
        variants.vertex.mirrorsY = viewport.given.height < 0
        variants.vertex.correctsViewport = viewport.correction != nil
        return variants
    }

    func program(_ variants: Variants) throws -> Program {
        try programs.value(for: variants) {
            var variants: Variants = variants
            variants.vertex.interpolations = sampling.interpolations
            variants.fragment.interpolations = sampling.interpolations
            variants.fragment.shadesEachSample = sampling.shadesEachSample
            variants.fragment.alphaGivesCoverage = isAlphaToCoverageEnabled
            let stages = [
                try vertex.stage(variants.vertex, flatVaryings: flatVaryings), try fragment?.stage(variants.fragment),
            ]
            return try Program(stages.compactMap { $0 }, device: owner)
        }
    }

    /// Checks that `vertex` gives all that `fragment` takes, and returns the keys of the flat varyings.
    private static func connect(_ vertex: Function, to fragment: Function) throws -> Set<String> {
        var inputs: [(name: String, key: String, type: DataType)] = []
        var flat: Set<String> = []
        if case .stitchable = fragment.entry.stage {
            inputs = [(Stitching.positionKey, Stitching.positionKey, .vector(.float, count: 2, isPacked: false))]
        } else {
            try require(fragment.functionType == .fragment, "the pipeline's fragmentFunction is the \(fragment.title)")
        }
        for input in fragment.signature.inputs {
            guard case .varying(let key, let isFlat) = input.binding else { continue }
            inputs.append((input.name, key, input.type))
            if isFlat, !fragment.smoothVaryings.contains(key) { flat.insert(key) }
        }
        for input in inputs {
            let output = vertex.entry.outputs.first {
                if case .varying(input.key, _) = $0.binding { true } else { false }
            }
            guard let output else {
                throw SheenError("\(fragment.title) takes '\(input.name)', which \(vertex.title) does not return")
            }
            try require(
                output.type.varyingName == input.type.varyingName,
                "\(fragment.title) takes '\(input.name)' as \(input.type.name), but \(vertex.title) returns \(output.type.name)"
            )
        }
        return flat
    }

    /// Whether `fragment` returns a colour for an attachment. Throws if the colour does not suit it.
    private static func writes(_ fragment: Function, _ format: MTLPixelFormat, at index: Int) throws -> Bool {
        if case .stitchable = fragment.entry.stage { return index == 0 }
        guard let output = fragment.entry.outputs.first(where: { $0.binding == .color(index) }) else { return false }
        guard let layout = PixelLayout(format), layout.isColor, layout.suits(output.type.componentKind ?? .float) else {
            throw SheenError(
                "\(fragment.title) returns \(output.type.name) for colorAttachments[\(index)], which is \(format)")
        }
        return true
    }
}
