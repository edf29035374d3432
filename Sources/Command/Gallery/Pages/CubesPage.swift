import MetalViews

/// Metal content that scrolls with the physics of a scroll view, and still gets its taps.
struct CubesPage: View {
    @State private var renderer: CubeRenderer = CubeRenderer()
    @State private var offset: CGPoint = .zero
    @State private var hue: Double = 0.66

    var body: some View {
        GeometryReader { proxy in
            MetalView(delegate: renderer) { view in
                view.colorPixelFormat = CubeRenderer.colorFormat
                view.depthStencilPixelFormat = CubeRenderer.depthFormat
                view.sampleCount = CubeRenderer.sampleCount
                view.clearColor = Self.clearColor(hue: hue)
                renderer.travel = Float(offset.x / max(1, proxy.size.width))
            }
            .onTapGesture { hue += 0.382 }
            .scrollable(
                .horizontal, contentSize: CGSize(width: proxy.size.width * 2, height: proxy.size.height),
                offset: $offset)
        }
        .overlay(alignment: .bottom) {
            Text("Drag to scroll. Tap for another background.")
                .font(.subheadline)
                .padding(.horizontal, 16)
                .padding(.vertical, 9)
                .background(.regularMaterial, in: .capsule)
                .padding(24)
                .allowsHitTesting(false)
        }
    }

    private static func clearColor(hue: Double) -> MTLClearColor {
        let color = Color(hue: hue, saturation: 0.8, brightness: 0.09).resolve(in: EnvironmentValues())
        return MTLClearColor(red: Double(color.red), green: Double(color.green), blue: Double(color.blue), alpha: 1)
    }
}

/// Three spinning cubes in a row, and a camera that travels along it.
private final class CubeRenderer: MTKViewDelegate {
    /// Matches `CubeUniforms` in `Cubes.metal`.
    private struct Uniforms {
        var projection: float4x4
        var rotation: float4x4
        var position: SIMD3<Float>
        var color: SIMD3<Float>
    }

    static let colorFormat: MTLPixelFormat = .bgra8Unorm_srgb
    static let depthFormat: MTLPixelFormat = .depth32Float
    static let sampleCount: Int = 4
    private static let cubes: [(x: Float, color: SIMD3<Float>)] = [
        (-2, [1, 0.16, 0.24]), (4, [1, 0.55, 0.05]), (10, [0.05, 0.6, 0.9]),
    ]

    /// From 0 at the first cube to 1 at the last, and beyond while the scroll is stretched.
    var travel: Float = 0
    private var angle: Float = 0.6
    private var aspectRatio: Float = 1
    private var gpu:
        (queue: any MTLCommandQueue, pipeline: any MTLRenderPipelineState, depth: any MTLDepthStencilState)?

    func mtkView(_ view: MTKView, drawableSizeWillChange size: CGSize) {
        aspectRatio = Float(size.width / max(1, size.height))
        if gpu == nil, let device = view.device { try? prepare(device) }
    }

    func draw(in view: MTKView) {
        guard let gpu, let pass = view.currentRenderPassDescriptor, let drawable = view.currentDrawable,
            let commands = gpu.queue.makeCommandBuffer(),
            let encoder = commands.makeRenderCommandEncoder(descriptor: pass)
        else { return }
        angle += 0.6 / Float(view.preferredFramesPerSecond)
        let rotation = float4x4(simd_quatf(angle: angle, axis: normalize(SIMD3<Float>(1, 1, 0))))
        let cameraX = -2 + 12 * travel
        let uniforms = Self.cubes.map {
            Uniforms(projection: projection, rotation: rotation, position: [$0.x - cameraX, 0, -8], color: $0.color)
        }
        encoder.setRenderPipelineState(gpu.pipeline)
        encoder.setDepthStencilState(gpu.depth)
        encoder.setFrontFacing(.counterClockwise)
        encoder.setCullMode(.back)
        encoder.setVertexBytes(uniforms, length: MemoryLayout<Uniforms>.stride * uniforms.count, index: 0)
        encoder.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: 36, instanceCount: uniforms.count)
        encoder.endEncoding()
        commands.present(drawable)
        commands.commit()
    }

    /// A 65° field of view, with depth from 0 to 1.
    private var projection: float4x4 {
        let (near, far): (Float, Float) = (0.1, 100)
        let focus: Float = 1 / tan(65 * .pi / 360)
        let depth: Float = far / (near - far)
        return float4x4(
            SIMD4(focus / aspectRatio, 0, 0, 0), SIMD4(0, focus, 0, 0), SIMD4(0, 0, depth, -1),
            SIMD4(0, 0, depth * near, 0))
    }

    private func prepare(_ device: any MTLDevice) throws {
        let library = try device.makeDefaultLibrary(bundle: .module)
        let pipeline = MTLRenderPipelineDescriptor()
        pipeline.vertexFunction = library.makeFunction(name: "cubeVertex")
        pipeline.fragmentFunction = library.makeFunction(name: "cubeFragment")
        pipeline.colorAttachments[0].pixelFormat = Self.colorFormat
        pipeline.depthAttachmentPixelFormat = Self.depthFormat
        pipeline.rasterSampleCount = Self.sampleCount
        let depth = MTLDepthStencilDescriptor()
        depth.depthCompareFunction = .less
        depth.isDepthWriteEnabled = true
        guard let queue = device.makeCommandQueue(), let test = device.makeDepthStencilState(descriptor: depth) else {
            return
        }
        gpu = (queue, try device.makeRenderPipelineState(descriptor: pipeline), test)
    }
}
