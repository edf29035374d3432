import Foundation
import Metal
import SheenCore
import SheenWindow

/// Opens a window that is red above blue, and prints what happens to it. The window tests drive it.
///
/// `--async` starts the loop after a suspension, `--late` makes the device before the display is opened, and
/// `--frames N` draws that many frames, prints their rate and ends.
@main
@MainActor
final class WindowProbe {
    private let window: Window
    private let queue: (any MTLCommandQueue)?
    private var picture: (any MTLTexture)?
    private var frames: (count: Int, start: Double) = (0, 0)
    private let frameLimit: Int? = CommandLine.arguments.drop { $0 != "--frames" }.dropFirst().first.flatMap { Int($0) }

    static func main() async throws {
        if CommandLine.arguments.contains("--late") { _ = try requireSystemDefaultDevice() }
        guard CommandLine.arguments.contains("--async") else { return try runBlocking() }
        try await Task.sleep(for: .milliseconds(1))
        _ = try WindowProbe()
        await EventLoop.run()
    }

    private static func runBlocking() throws {
        _ = try WindowProbe()
        EventLoop.run()
    }

    private init() throws {
        let size = frameLimit == nil ? CGSize(width: 200, height: 100) : CGSize(width: 1280, height: 720)
        window = try Window(title: "Probe", size: size)
        queue = window.surface.device.makeCommandQueue()
        window.onFrame = { _ in self.draw() }
        window.onInput = { self.receive($0) }
        window.onExpose = { self.window.requestFrame() }
        window.onResize = {
            report("size \(Int($0.width))x\(Int($0.height))")
            self.window.requestFrame()
        }
        window.startTextInput(caret: .zero)
        window.requestFrame()
        report("scale \(window.scale)")
        _ = Timer.scheduledTimer(withTimeInterval: 0.02, repeats: false) { _ in report("timer") }
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.02) { report("queue") }
        Task {
            try await Task.sleep(for: .milliseconds(20))
            report("task")
        }
    }

    private func receive(_ event: InputEvent) {
        switch event {
        case .pointer(let event):
            report(
                "\(event.phase) \(event.button) \(Int(event.position.x)),\(Int(event.position.y)) x\(event.clickCount)")
        case .wheel(let event): report("wheel \(Int(event.delta.width)),\(Int(event.delta.height))")
        case .key(let event) where event.phase == .down && event.modifiers == .control:
            if event.key == "c" { Desktop.clipboard.text = "copied é" }
            if event.key == "v" { report("paste \(Desktop.clipboard.text ?? "")") }
            if event.key == "q" { window.close() }
        case .text(let text): report("text \(text)")
        default: report("\(event)")
        }
    }

    private func draw() {
        let (width, height) = window.pixelSize
        if picture?.width != width || picture?.height != height {
            picture = window.surface.device.makeTexture(
                descriptor: .texture2DDescriptor(
                    pixelFormat: .bgra8Unorm, width: width, height: height, mipmapped: false))
        }
        guard let picture, let commands = queue?.makeCommandBuffer() else { return }
        let pass = MTLRenderPassDescriptor()
        pass.colorAttachments[0].texture = picture
        pass.colorAttachments[0].loadAction = .clear
        pass.colorAttachments[0].clearColor = MTLClearColor(blue: 1, alpha: 1)
        commands.makeRenderCommandEncoder(descriptor: pass)?.endEncoding()
        commands.commit()
        let red = [UInt32](repeating: 0xFFFF_0000, count: width * 10)
        picture.replace(
            region: MTLRegionMake2D(0, 0, width, min(10, height)), mipmapLevel: 0, withBytes: red,
            bytesPerRow: width * 4)
        window.surface.present(picture, damage: nil)
        guard let frameLimit else { return report("frame \(width)x\(height)") }
        let now = ProcessInfo.processInfo.systemUptime
        frames = (frames.count + 1, frames.count == 0 ? now : frames.start)
        guard frames.count > frameLimit else { return window.requestFrame() }
        report("rate \(Int((Double(frameLimit) / (now - frames.start)).rounded()))")
        window.close()
    }
}

private func report(_ line: String) {
    try? FileHandle.standardOutput.write(contentsOf: Data((line + "\n").utf8))
}
