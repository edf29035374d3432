/// Two gestures, of which the second happens only if the first fails.
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture, PrimitiveGesture {
    /// The value of the one that is happening.
    public enum Value {
        case first(First.Value)
        case second(Second.Value)
    }

    private let preferred: Dynamic<First>
    private let fallback: Dynamic<Second>

    /// Combines two gestures.
    public init(_ first: First, _ second: Second) { (preferred, fallback) = (Dynamic(first), Dynamic(second)) }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> {
        Tracker.following(preferred.value, fallback.value, reusing: old)
    }

    private final class Tracker: PairTracker<First.Value, Second.Value, Value> {
        override var phase: GesturePhase<Value> {
            first.phase.hasFailed ? second.phase.map(Value.second) : first.phase.map(Value.first)
        }

        override func report() {
            first.tracker.report()
            if first.phase.hasFailed { second.tracker.report() }
        }
    }
}

extension ExclusiveGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

extension Gesture {
    /// This gesture or, if it fails, another.
    public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> {
        ExclusiveGesture(self, other)
    }
}
