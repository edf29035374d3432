import SwiftUI

/// Gives its content the number of each frame. After three seconds it stops, and prints the last number and the
/// milliseconds that a frame took, on the clock and of the processors.
struct TimedFrames<Content: View>: View {
    private static var warmUp: Int { 30 }

    @ViewBuilder let content: (Int) -> Content
    @State private var frame: Int = 0
    @State private var start: ContinuousClock.Instant = .now
    @State private var workAtStart: Double = 0
    @State private var isRunning: Bool = true

    var body: some View {
        content(frame).onEachFrame(while: isRunning, perform: step)
    }

    private func step() {
        if frame == Self.warmUp {
            start = .now
            workAtStart = processorMilliseconds()
        }
        let elapsed: Duration = .now - start
        if frame > 2 * Self.warmUp, elapsed > .seconds(3) {
            isRunning = false
            let count: Int = frame - Self.warmUp
            report(
                "end", frame, elapsed / .milliseconds(count), (processorMilliseconds() - workAtStart) / Double(count))
        } else {
            frame += 1
        }
    }
}

extension View {
    func onEachFrame(while isRunning: Bool, perform action: @escaping () -> Void) -> some View {
        background {
            TimelineView(.animation(paused: !isRunning)) { Color.clear.onChange(of: $0.date, action) }
        }
    }
}

/// The time that all of the program's threads have run for.
func processorMilliseconds() -> Double { Double(clock()) / 1000 }

/// Writes a line for the runner at once.
func report(_ words: any CustomStringConvertible...) {
    FileHandle.standardOutput.write(Data((words.map(\.description).joined(separator: " ") + "\n").utf8))
}
