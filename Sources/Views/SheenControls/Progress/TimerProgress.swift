/// The time that a timer's progress view has counted, or has left.
public struct DefaultDateProgressLabel: View {
    @Environment(\.timerProgress) private var seconds: Double

    public var body: some View {
        let duration = Duration.seconds(seconds.clamped(to: 0...1e12).rounded())
        Text(duration.formatted(.time(pattern: seconds < 3600 ? .minuteSecond : .hourMinuteSecond))).monospacedDigit()
    }
}

extension EnvironmentValues {
    private enum TimerKey: EnvironmentKey {
        static var defaultValue: Double { 0 }
    }

    var timerProgress: Double {
        get { self[TimerKey.self] }
        set { self[TimerKey.self] = newValue }
    }
}

/// Follows the clock until a span of time is over.
struct TimerProgress<Content: View>: View {
    @State private var finished: Date?
    let span: ClosedRange<Date>
    let countsDown: Bool
    @ViewBuilder let content: (_ fraction: Double, _ seconds: Double) -> Content

    var body: some View {
        let length = span.upperBound.timeIntervalSince(span.lowerBound)
        TimelineView(.animation(minimumInterval: min(1, length / 600), paused: finished == span.upperBound)) {
            context in
            let passed = context.date.timeIntervalSince(span.lowerBound).clamped(to: 0...max(0, length))
            let shown = countsDown ? length - passed : passed
            content((shown / length).clamped(to: 0...1), shown)
                .onChange(of: passed >= length, initial: true) { if $1 { finished = span.upperBound } }
        }
    }
}
