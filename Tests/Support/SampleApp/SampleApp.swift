import SwiftUI

/// An app for tests to drive in a real window. It prints what happens to it.
///
/// `--restless` adds state that never settles, `--stripes` something to scroll, and `--no-size` asks for a window of no size.
@main
struct SampleApp: App {
    @Environment(\.scenePhase) private var phase: ScenePhase
    @State private var green: Double = 0

    var body: some Scene {
        WindowGroup("Sample") {
            VStack(spacing: 0) {
                Color.red.colorEffect(ShaderLibrary.sampleTint(.float(green)))
                Button("Brighten") { withAnimation(.linear(duration: 0.1)) { green = 1 } }.frame(height: 100)
                Slider(value: $green).frame(height: 100)
            }
            .background {
                GeometryReader { proxy in Color.clear.onChange(of: proxy.size.width) { report("width \(Int($0))") } }
            }
            .overlay { if CommandLine.arguments.contains("--restless") { Restless() } }
            .overlay { if CommandLine.arguments.contains("--stripes") { Stripes() } }
            .onChange(of: green) { report("green \($0)") }
            .task {
                report("task")
                DispatchQueue.main.async { report("queue") }
            }
            .onAppear { _ = Timer.scheduledTimer(withTimeInterval: 0.05, repeats: false) { _ in report("timer") } }
        }
        .defaultSize(CommandLine.arguments.contains("--no-size") ? .zero : CGSize(width: 400, height: 300))
        .onChange(of: phase) { _, new in Task { report("phase \(new)") } }
    }
}

/// Stripes of 10 points, whose red counts them, under a fixed blue square. A click scrolls by 200 points.
private struct Stripes: View {
    @State private var position: ScrollPosition = ScrollPosition()

    var body: some View {
        ScrollView {
            VStack(spacing: 0) {
                ForEach(0..<100) { Color(red: Double($0) / 255, green: 0, blue: 0).frame(height: 10) }
            }
        }
        .scrollIndicators(.hidden)
        .scrollPosition($position)
        .overlay { Color(red: 0, green: 0, blue: 1).frame(width: 20, height: 20) }
        .onTapGesture { withAnimation(.linear(duration: 0.5)) { position.scrollTo(y: 200) } }
    }
}

/// Each change of its state causes the next. A click closes its window.
private struct Restless: View {
    @Environment(\.dismissWindow) private var dismissWindow: DismissWindowAction
    @State private var count: Int = 0

    var body: some View {
        Color(red: 0, green: 1, blue: 0)
            .onChange(of: count, initial: true) {
                count += 1
                if count == 500 { report("restless") }
            }
            .onTapGesture { dismissWindow() }
    }
}

private func report(_ line: String) {
    FileHandle.standardOutput.write(Data((line + "\n").utf8))
}
