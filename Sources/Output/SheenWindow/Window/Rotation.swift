import CoreGraphics
import Metal
import SheenCore
import SheenSupport

/// Quarter turns, clockwise, from what an app draws to what a screen shows.
struct Rotation {
    let quarterTurns: Int

    /// It is its own inverse.
    func turned(_ size: CGSize) -> CGSize {
        quarterTurns.isMultiple(of: 2) ? size : CGSize(width: size.height, height: size.width)
    }

    /// From the app's space, which has `size`, to the screen's.
    func transform(from size: CGSize) -> CGAffineTransform {
        switch quarterTurns {
        case 1: CGAffineTransform(a: 0, b: 1, c: -1, d: 0, tx: size.height, ty: 0)
        case 2: CGAffineTransform(a: -1, b: 0, c: 0, d: -1, tx: size.width, ty: size.height)
        case 3: CGAffineTransform(a: 0, b: -1, c: 1, d: 0, tx: 0, ty: size.width)
        default: .identity
        }
    }

    /// An event of the screen as the app, whose space has `size`, knows it.
    func undone(in event: InputEvent, size: CGSize) -> InputEvent {
        guard quarterTurns != 0 else { return event }
        let back: CGAffineTransform = transform(from: size).inverted()
        switch event {
        case .pointer(var pointer):
            pointer.position = pointer.position.applying(back)
            return .pointer(pointer)
        case .wheel(var wheel):
            wheel.position = wheel.position.applying(back)
            return .wheel(wheel)
        case .droppedFiles(let files, let position): return .droppedFiles(files, at: position.applying(back))
        default: return event
        }
    }
}

/// Copies finished frames into a turned texture. Nothing before it has to know, so text and shaders stay exact.
final class RotationPass {
    private static let source: String = """
        #include <metal_stdlib>
        using namespace metal;

        vertex float4 cover(uint corner [[vertex_id]]) {
            return float4(corner == 1 ? 3 : -1, corner == 2 ? 3 : -1, 0, 1);
        }

        fragment float4 turn(float4 position [[position]], texture2d<float> frame [[texture(0)]],
                             constant float4 *rows [[buffer(0)]]) {
            float4 point = float4(position.xy, 1, 0);
            return frame.read(uint2(dot(rows[0], point), dot(rows[1], point)));
        }
        """

    private let rotation: Rotation
    private let queue: any MTLCommandQueue
    private let pipeline: any MTLRenderPipelineState
    private var target: (any MTLTexture)?

    init(_ rotation: Rotation, device: any MTLDevice) throws {
        guard let queue = device.makeCommandQueue() else { throw SheenError("cannot turn the screen") }
        let library: any MTLLibrary = try device.makeLibrary(source: Self.source, options: nil)
        let descriptor = MTLRenderPipelineDescriptor()
        descriptor.vertexFunction = library.makeFunction(name: "cover")
        descriptor.fragmentFunction = library.makeFunction(name: "turn")
        descriptor.colorAttachments[0].pixelFormat = .rgba8Unorm
        pipeline = try device.makeRenderPipelineState(descriptor: descriptor)
        self.rotation = rotation
        self.queue = queue
    }

    /// The turned frame, and where it differs from the last.
    func turn(_ frame: any MTLTexture, damage: [MTLScissorRect]?) -> (any MTLTexture, [MTLScissorRect])? {
        let size = CGSize(width: frame.width, height: frame.height)
        let former: (any MTLTexture)? = target
        let pass = MTLRenderPassDescriptor()
        pass.colorAttachments[0].texture = target(of: rotation.turned(size))
        pass.colorAttachments[0].loadAction = .load
        pass.colorAttachments[0].storeAction = .store
        guard let target, let commands = queue.makeCommandBuffer(),
            let encoder = commands.makeRenderCommandEncoder(descriptor: pass)
        else { return nil }
        let whole = MTLScissorRect(x: 0, y: 0, width: frame.width, height: frame.height)
        let forward: CGAffineTransform = rotation.transform(from: size)
        let turned: [MTLScissorRect] = ((former === target ? damage : nil) ?? [whole]).map {
            let rect: CGRect = CGRect(x: $0.x, y: $0.y, width: $0.width, height: $0.height).applying(forward)
            return MTLScissorRect(
                x: Int(rect.minX), y: Int(rect.minY), width: Int(rect.width), height: Int(rect.height))
        }
        let back: CGAffineTransform = forward.inverted()
        let rows: [Float] = [back.a, back.c, back.tx, 0, back.b, back.d, back.ty, 0].map { Float($0) }
        encoder.setRenderPipelineState(pipeline)
        encoder.setFragmentTexture(frame, index: 0)
        encoder.setFragmentBytes(rows, length: rows.count * MemoryLayout<Float>.stride, index: 0)
        for rect in turned {
            encoder.setScissorRect(rect)
            encoder.drawPrimitives(type: .triangle, vertexStart: 0, vertexCount: 3)
        }
        encoder.endEncoding()
        commands.commit()
        return (target, turned)
    }

    private func target(of size: CGSize) -> (any MTLTexture)? {
        if target?.width == Int(size.width), target?.height == Int(size.height) { return target }
        let descriptor = MTLTextureDescriptor.texture2DDescriptor(
            pixelFormat: .rgba8Unorm, width: Int(size.width), height: Int(size.height), mipmapped: false)
        descriptor.usage = [.renderTarget, .shaderRead]
        target = queue.device.makeTexture(descriptor: descriptor)
        return target
    }
}
