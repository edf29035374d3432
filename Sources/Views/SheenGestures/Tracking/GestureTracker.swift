/// How far a gesture has come.
enum GesturePhase<Value> {
    /// It may yet happen. A long press already has a value here, so that views can show the press.
    case possible(Value?)
    case active(Value)
    case ended(Value)
    case failed

    var value: Value? {
        switch self {
        case .possible(let value): value
        case .active(let value), .ended(let value): value
        case .failed: nil
        }
    }

    /// The value of a gesture that is still going on.
    var liveValue: Value? { isOver ? nil : value }

    var isRecognized: Bool {
        switch self {
        case .active, .ended: true
        case .possible, .failed: false
        }
    }

    var isOver: Bool {
        switch self {
        case .ended, .failed: true
        case .possible, .active: false
        }
    }

    var hasEnded: Bool { isOver && isRecognized }
    var hasFailed: Bool { isOver && !isRecognized }

    func map<Other>(_ transform: (Value) -> Other) -> GesturePhase<Other> {
        switch self {
        case .possible(let value): .possible(value.map(transform))
        case .active(let value): .active(transform(value))
        case .ended(let value): .ended(transform(value))
        case .failed: .failed
        }
    }
}

/// Something that has happened, with the view that it happened to.
@MainActor
struct GestureInput {
    enum Event {
        case pointer(PointerEvent)
        case wheel(WheelEvent)
        /// The wheel has been still for a while.
        case wheelPause
        /// A time that a tracker asked for has come.
        case alarm
    }

    var event: Event
    let box: Box
    /// Asks for an alarm after so many seconds.
    let wake: (Double) -> Void

    var time: Double { box.graph.clock.time }
    var date: Date { box.graph.clock.date }

    func convert(_ windowPoint: CGPoint, to space: CoordinateSpace) -> CGPoint {
        box.reference(for: space)?.point(fromWindow: windowPoint) ?? windowPoint
    }

    /// Sets an alarm, and gives the time that ``time`` will have reached by then.
    func deadline(after delay: Double) -> Double {
        wake(delay)
        return time + delay - 1e-6
    }
}

/// Follows one gesture. It outlasts the gesture's value, which each body makes anew; this class itself follows none.
///
/// Receiving runs none of the app's actions. They wait for ``report()``, since a rival may yet take the pointer.
@MainActor
public class _GestureTracker<Value> {
    var phase: GesturePhase<Value> { .failed }

    func receive(_ input: GestureInput) {}

    /// Runs the actions that the current phase calls for.
    func report() {}

    /// Abandons whatever is going on, and gets ready for the next time.
    func reset() {}
}

typealias GestureTracker = _GestureTracker

/// A tracker that reads the input itself, by a state machine.
final class MachineTracker<Machine: GestureMachine>: GestureTracker<Machine.Value> {
    private var machine: Machine
    private var state: Machine.Progress = Machine.start
    private var current: GesturePhase<Machine.Value> = .possible(nil)

    private init(_ machine: Machine) { self.machine = machine }

    static func running(_ machine: Machine, reusing old: AnyObject?) -> MachineTracker {
        let tracker = old as? MachineTracker ?? MachineTracker(machine)
        tracker.machine = machine
        return tracker
    }

    override var phase: GesturePhase<Machine.Value> { current }

    override func receive(_ input: GestureInput) {
        if !current.isOver, let next = machine.step(&state, from: current, on: input) { current = next }
    }

    override func reset() { (state, current) = (Machine.start, .possible(nil)) }
}

/// The rules of a basic gesture.
@MainActor
protocol GestureMachine {
    associatedtype Value
    associatedtype Progress

    static var start: Progress { get }

    /// The next phase, or `nil` for the same one.
    func step(_ progress: inout Progress, from phase: GesturePhase<Value>, on input: GestureInput)
        -> GesturePhase<Value>?
}

/// A tracker's hold on the tracker of a gesture inside its own.
@MainActor
struct Subtracker<Value> {
    private(set) var tracker: GestureTracker<Value> = GestureTracker()

    var phase: GesturePhase<Value> { tracker.phase }

    /// Takes on the newest closures and settings. A gesture of another kind abandons the one going on.
    mutating func follow(_ gesture: some Gesture<Value>) {
        let new = gesture._tracker(reusing: tracker)
        if new !== tracker { tracker.reset() }
        tracker = new
    }
}
