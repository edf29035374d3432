import SwiftUI

/// Shows the scene that its first argument names. The scenes are ordinary SwiftUI.
@main
struct BenchmarkScenes: App {
    private let arguments: [String] = Array(CommandLine.arguments.dropFirst())

    var body: some Scene {
        WindowGroup { scene }
            .defaultSize(
                arguments.first == "phone" ? CGSize(width: 393, height: 852) : CGSize(width: 1280, height: 720))
    }

    @ViewBuilder private var scene: some View {
        let count: Int = arguments.last.flatMap { Int($0) } ?? 100_000
        switch arguments.first {
        case "list": TimedFrames { ScrollingRows(count: count, frame: $0) }
        case "rects": TimedFrames { MovingRectangles(frame: $0) }
        case "plasma": TimedFrames { Plasma(frame: $0) }
        case "phone": TimedFrames(lastFrame: 200) { PhotoFeed(frame: $0) }
        case "busy": TimedFrames { BusyWindow(frame: $0) }
        case "chart": TimedFrames { LongLine(frame: $0) }
        case "lines": LongText(byteCount: count, separator: "\n")
        case "paragraph": LongText(byteCount: count, separator: " ")
        case "editor": LongEditor(byteCount: count)
        case "photos": Photos(folder: arguments[1], count: count)
        case "blob": TimedFrames { StoredBlob(byteCount: count, frame: $0) }
        case "path": TimedFrames { JaggedPath(count: count, frame: $0) }
        case "triangles": TimedFrames { Triangles(count: count, frame: $0) }
        case "grid": TimedFrames { ChangingGrid(rowCount: count, frame: $0) }
        case "insert": TimedFrames { InsertedRow(count: count, frame: $0) }
        case "soak": Soak()
        default: Text("Hello, world").font(.system(size: 24))
        }
    }
}
