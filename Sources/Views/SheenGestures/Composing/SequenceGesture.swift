/// Two gestures, of which the second starts once the first has ended.
public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture, PrimitiveGesture {
    /// How far the sequence has come.
    public enum Value {
        /// The first gesture is going on.
        case first(First.Value)
        /// The first has ended, and the second may have begun.
        case second(First.Value, Second.Value?)
    }

    private let opening: Dynamic<First>
    private let closing: Dynamic<Second>

    /// Combines two gestures.
    public init(_ first: First, _ second: Second) { (opening, closing) = (Dynamic(first), Dynamic(second)) }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> {
        Tracker.following(opening.value, closing.value, reusing: old)
    }

    private final class Tracker: PairTracker<First.Value, Second.Value, Value> {
        /// A pointer that is down and that the second gesture has not heard of.
        private var held: PointerEvent?

        override var phase: GesturePhase<Value> {
            guard case .ended(let earlier) = first.phase else { return first.phase.map(Value.first) }
            if case .possible(let later) = second.phase { return .active(.second(earlier, later)) }
            return second.phase.map { .second(earlier, $0) }
        }

        override func receive(_ input: GestureInput) {
            if !first.phase.hasEnded {
                first.tracker.receive(input)
                guard case .pointer(let event) = input.event else { return }
                held = event.phase == .up ? nil : event
                return
            }
            if case .pointer = input.event, var press = held.take() {
                press.phase = .down
                var start = input
                start.event = .pointer(press)
                second.tracker.receive(start)
            }
            second.tracker.receive(input)
        }

        override func reset() {
            held = nil
            super.reset()
        }
    }
}

extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

extension Gesture {
    /// This gesture and then another.
    public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> {
        SequenceGesture(self, other)
    }
}
