/// What a `TimelineView` tells its content.
public struct TimelineViewDefaultContext {
    /// How often the content updates.
    public enum Cadence: Comparable, Sendable {
        case live, seconds, minutes
    }

    /// The date of the schedule's current entry.
    public let date: Date
    public let cadence: Cadence = .live
}

/// Builds its content again at the dates of a schedule, while it is on screen.
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View {
    public typealias Context = TimelineViewDefaultContext

    @Retained(Timeline<Schedule>.init) private var timeline: Timeline<Schedule>
    private let schedule: Schedule
    private let content: (Context) -> Content

    /// `content` runs again at each of the schedule's entries.
    public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content) {
        self.schedule = schedule
        self.content = content
    }

    public var body: some View {
        timeline.follow(schedule)
        return DeferredContent { [timeline, content] in content(Context(date: timeline.date.value)) }
            .onPresenceChange { [timeline] in timeline.isRunning = $0 }
    }
}

@MainActor
private final class Timeline<Schedule: TimelineSchedule>: Ticker, NodeResource {
    /// Bounds the work that a schedule can cause by lagging behind, or by never rising.
    private static var catchUpLimit: Int { 100_000 }

    let date: Cell<Date>
    private let graph: Graph
    private var schedule: Schedule?
    private var entries: Schedule.Entries.Iterator?
    private var upcoming: Date?
    private var alarm: FrameClock.Alarm?

    var isRunning: Bool = true {
        didSet { if isRunning != oldValue { restart(joining: nil) } }
    }

    init(graph: Graph) {
        self.graph = graph
        date = Cell(graph.clock.date)
    }

    func follow(_ new: Schedule) {
        guard !valuesMatch(schedule, new) else { return }
        schedule = new
        restart(joining: graph)
    }

    private var followsFrames: Bool {
        guard let animation = schedule as? AnimationTimelineSchedule else { return false }
        return !animation.isPaused && (animation.minimumInterval ?? 0) <= 1 / 59
    }

    private func restart(joining pass: Graph?) {
        alarm?.cancel()
        guard isRunning, (schedule as? AnimationTimelineSchedule)?.isPaused != true else { return }
        if followsFrames {
            date.set(graph.clock.date, in: pass)
            return graph.clock.start(self)
        }
        entries = schedule?.entries(from: graph.clock.date, mode: .normal).makeIterator()
        upcoming = entries?.next()
        advance(joining: pass)
    }

    private func advance(joining pass: Graph?) {
        let now = graph.clock.date + 1e-6
        var latest: Date?
        for _ in 0..<Self.catchUpLimit {
            guard let next = upcoming, next <= now else { break }
            (latest, upcoming) = (next, entries?.next())
        }
        if let latest { date.set(latest, in: pass) }
        alarm = upcoming.map { next in
            graph.clock.after(next.timeIntervalSince(graph.clock.date) - 5e-7) { [weak self] in
                self?.advance(joining: nil)
            }
        }
    }

    func tick(at time: Double) -> Bool {
        guard isRunning, followsFrames else { return false }
        date.value = graph.clock.date
        return true
    }

    func release() {
        isRunning = false
    }
}
