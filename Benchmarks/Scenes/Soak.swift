import Metal
import SheenApp
import SwiftUI

/// Pushes, scrolls, reloads its shader and pops for 10,000 frames, and prints what it holds after each 2,000.
struct Soak: View {
    @State private var frame: Int = 0
    @State private var path: [Int] = []

    var body: some View {
        NavigationStack(path: $path) {
            ScrollingRows(count: 100_000, frame: frame)
                .navigationTitle("Rows")
                .navigationDestination(for: Int.self) { visit in
                    Plasma(frame: frame).frame(width: 200, height: 200).shadow(radius: 8)
                        .navigationTitle("Visit \(visit)")
                }
        }
        .frame(width: 480, height: 360)
        .onEachFrame(while: frame <= 10_000, perform: step)
    }

    private func step() {
        if frame.isMultiple(of: 2000) { report("held", frame, residentKibibytes, gpuObjects) }
        if frame % 500 == 200 { path = [frame] }
        if frame % 500 == 250 { WindowController.reloadShaders() }
        if frame % 500 == 300 { path = [] }
        frame += 1
    }

    private var residentKibibytes: String {
        let status = (try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? ""
        return status.split(separator: "\n").first { $0.hasPrefix("VmRSS") }?.filter(\.isNumber).description ?? "0"
    }

    private var gpuObjects: Int {
        guard let alive = MTLCreateSystemDefaultDevice()?.statistics else { return 0 }
        return alive.textures + alive.buffers + alive.programs + alive.framebuffers
    }
}
