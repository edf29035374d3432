import SwiftUI

/// Gives its content the number of each frame. At the end it prints the last number, and the milliseconds that a frame
/// took: the mean on the clock and of the processors, the median, and the 99th percentile.
struct TimedFrames<Content: View>: View {
    private final class Log {
        var times: [ContinuousClock.Instant] = []
        var workAtStart: Double = 0
    }

    private static var warmUp: Int { 30 }

    /// By default it stops after three seconds.
    var lastFrame: Int?
    @ViewBuilder let content: (Int) -> Content
    @State private var frame: Int = 0
    @State private var log: Log = Log()
    @State private var isRunning: Bool = true

    var body: some View {
        content(frame).onEachFrame(while: isRunning, perform: step)
    }

    private func step() {
        if frame == Self.warmUp { log.workAtStart = processorMilliseconds() }
        if frame >= Self.warmUp { log.times.append(.now) }
        let elapsed: Duration = log.times.first?.duration(to: .now) ?? .zero
        guard lastFrame.map({ frame >= $0 }) ?? (frame > 2 * Self.warmUp && elapsed > .seconds(3)) else {
            frame += 1
            return
        }
        isRunning = false
        let steps: [Double] = zip(log.times, log.times.dropFirst()).map { ($1 - $0) / .milliseconds(1) }.sorted()
        let work: Double = (processorMilliseconds() - log.workAtStart) / Double(steps.count)
        report(
            "end", frame, elapsed / .milliseconds(steps.count), work, steps[steps.count / 2],
            steps[(steps.count - 1) * 99 / 100])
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
