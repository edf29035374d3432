/// Two gestures that can happen at once.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture, PrimitiveGesture {
    /// The values of those of the two that are happening.
    public struct Value {
        public var first: First.Value?
        public var second: Second.Value?
    }

    private let one: Dynamic<First>
    private let other: Dynamic<Second>

    /// Combines two gestures.
    public init(_ first: First, _ second: Second) { (one, other) = (Dynamic(first), Dynamic(second)) }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> {
        Tracker.following(one.value, other.value, reusing: old)
    }

    private final class Tracker: PairTracker<First.Value, Second.Value, Value> {
        override var phase: GesturePhase<Value> {
            let (one, other) = (first.phase, second.phase)
            let (value, isOver) = (Value(first: one.value, second: other.value), one.isOver && other.isOver)
            if one.isRecognized || other.isRecognized { return isOver ? .ended(value) : .active(value) }
            return isOver ? .failed : .possible(value.first == nil && value.second == nil ? nil : value)
        }
    }
}

extension SimultaneousGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension SimultaneousGesture.Value: Hashable where First.Value: Hashable, Second.Value: Hashable {}

extension Gesture {
    /// This gesture and another, which can happen at once.
    public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
        SimultaneousGesture(self, other)
    }
}
