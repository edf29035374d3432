import MetalKit
import SheenTesting
import SwiftUI
import Testing

/// Draws a texture over the whole view from `draw(_:)`, and notes its touches.
private final class PictureView: MTKView {
    var texture: MTLTexture?
    var events: [String] = []
    var frames = 0
    private var queue: MTLCommandQueue?
    private var pipeline: MTLRenderPipelineState?

    override init(frame: CGRect = .zero, device: MTLDevice?) {
        super.init(frame: frame, device: device)
        let source = """
            using namespace metal;
            struct Out { float4 position [[position]]; float2 uv; };
            vertex Out corner(constant float2 *uv [[buffer(0)]], uint i [[vertex_id]]) {
                return { float4(uv[i].x * 2 - 1, 1 - uv[i].y * 2, 0, 1), uv[i] };
            }
            fragment float4 show(Out in [[stage_in]], texture2d<float> t [[texture(0)]]) { return t.sample(sampler(), in.uv); }
            """
        let (library, descriptor) = (
            try? device?.makeLibrary(source: source, options: nil), MTLRenderPipelineDescriptor()
        )
        descriptor.vertexFunction = library?.makeFunction(name: "corner")
        descriptor.fragmentFunction = library?.makeFunction(name: "show")
        descriptor.colorAttachments[0].pixelFormat = colorPixelFormat
        pipeline = try? device?.makeRenderPipelineState(descriptor: descriptor)
        queue = device?.makeCommandQueue()
    }

    required init(coder: NSCoder) { super.init(coder: coder) }

    override func draw(_ rect: CGRect) {
        guard let drawable = currentDrawable, let pass = currentRenderPassDescriptor else { return }
        frames += 1
        let commands = queue?.makeCommandBuffer()
        let encoder = commands?.makeRenderCommandEncoder(descriptor: pass)
        if let texture, let pipeline {
            let corners: [SIMD2<Float>] = [[0, 0], [1, 0], [0, 1], [1, 1]]
            encoder?.setRenderPipelineState(pipeline)
            encoder?.setVertexBytes(corners, length: 32, index: 0)
            encoder?.setFragmentTexture(texture, index: 0)
            encoder?.drawPrimitives(type: .triangleStrip, vertexStart: 0, vertexCount: 4)
        }
        encoder?.endEncoding()
        commands?.present(drawable)
        commands?.commit()
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        events += touches.map { "ended \(Int($0.location(in: self).x))" }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { events.append("cancelled") }
}

private struct Wrapper: UIViewRepresentable {
    let view: PictureView

    func makeUIView(context: Context) -> PictureView { view }

    func updateUIView(_ uiView: PictureView, context: Context) {}
}

@MainActor
struct MetalKitTests {
    private let view = PictureView(device: MTLCreateSystemDefaultDevice())
    private let bands: some View = VStack(spacing: 0) {
        Color.rgb(0.5, 0, 0)
        Color.rgb(0, 0, 1)
    }.frame(width: 8, height: 8)

    @Test func aSubclassDrawsAViewsTextureUpright() throws {
        view.texture = ImageRenderer(content: bands).texture
        let frame = try picture(of: Wrapper(view: view), scale: 2)
        #expect(frame[50, 10].isNear(128, 0, 0))
        #expect(frame[50, 90].isNear(0, 0, 255))
        #expect(view.drawableSize == CGSize(width: 200, height: 200))
    }

    @Test(arguments: [1, 4])
    func thePassClearsToTheViewsColour(samples: Int) throws {
        (view.sampleCount, view.colorPixelFormat) = (samples, .bgra8Unorm_srgb)
        view.clearColor = MTLClearColor(red: 0.216, green: 0, blue: 1, alpha: 1)
        #expect(try picture(of: Wrapper(view: view))[50, 50].isNear(128, 0, 255))
    }

    @Test func theLoaderDecodesSRGBAndCanFlip() throws {
        let data = try #require(ImageRenderer(content: bands).cgImage).pngData()
        let loader = MTKTextureLoader(device: try #require(view.device))
        view.texture = try loader.newTexture(
            data: data, options: [.origin: MTKTextureLoader.Origin.bottomLeft, .generateMipmaps: true, .SRGB: true])
        #expect(view.texture?.mipmapLevelCount == 4)
        // 128 in sRGB is 0.216 in linear light.
        #expect(try picture(of: Wrapper(view: view))[50, 90].isNear(55, 0, 0))
        #expect(throws: (any Error).self) { try loader.newTexture(data: Data([1, 2, 3])) }
    }

    @Test func framesComeAtThePreferredRateOrOnRequest() {
        view.preferredFramesPerSecond = 30
        let host = TestHost(Wrapper(view: view), size: CGSize(width: 8, height: 8))
        host.advance(by: 1)
        #expect(view.frames == 31)
        view.enableSetNeedsDisplay = true
        host.advance(by: 1)
        #expect(view.frames == 31 && host.isIdle)
        view.setNeedsDisplay()
        host.advance(by: 1)
        #expect(view.frames == 32)
    }

    @Test func aTimedDrawableWaitsItsTurn() throws {
        view.isPaused = true
        let host = TestHost(Wrapper(view: view), size: CGSize(width: 8, height: 8))
        let layer = try #require(view.layer as? CAMetalLayer)
        host.advance(by: 1)
        let start = CACurrentMediaTime()
        let drawables = try (0..<3).map { index in
            let drawable = try #require(layer.nextDrawable())
            if index == 0 { drawable.present(at: start + 0.5) } else { drawable.present(afterMinimumDuration: 0.25) }
            return drawable
        }
        #expect(drawables[0].texture !== drawables[1].texture && drawables[1].texture !== drawables[2].texture)
        host.advance(by: 0.4)
        #expect(drawables.map(\.presentedTime) == [0, 0, 0])
        host.advance(by: 1)
        #expect(abs(drawables[0].presentedTime - start - 0.5) < 0.02)
        #expect(abs(drawables[1].presentedTime - start - 0.75) < 0.02)
        // Only two can wait.
        #expect(drawables[2].presentedTime == 0 && host.isIdle)
    }

    @Test func aScrollCancelsATouchAndATapEndsOne() {
        view.isPaused = true
        let host = TestHost(
            Wrapper(view: view).padding(10).scrollable(
                .horizontal, contentSize: CGSize(width: 800, height: 300), offset: .constant(.zero)))
        host.tap(at: CGPoint(x: 50, y: 50))
        host.drag(from: CGPoint(x: 200, y: 50), to: CGPoint(x: 100, y: 50))
        #expect(view.events == ["ended 40", "cancelled"])
    }

    @Test func eachFingerLiftsWhereItLastWas() {
        (view.isPaused, view.isMultipleTouchEnabled) = (true, true)
        let host = TestHost(Wrapper(view: view))
        host.pointerDown(at: CGPoint(x: 20, y: 50), with: .finger(1))
        host.pointerDown(at: CGPoint(x: 90, y: 50), with: .finger(2))
        for finger in 1...2 { host.pointerUp(with: .finger(finger)) }
        #expect(view.events == ["ended 20", "ended 90"])
    }
}
