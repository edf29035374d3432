import Foundation

extension Spring {
    /// A spring from the time in which it comes within `epsilon` of its end, and its damping as a fraction of critical.
    public init(settlingDuration: TimeInterval, dampingRatio: Double, epsilon: Double = 0.001) {
        // Springs of one damping ratio differ only in their scale of time.
        let unit: Double = Spring(response: 1, dampingRatio: dampingRatio).settlingDuration(
            target: 1.0, epsilon: epsilon)
        self.init(response: settlingDuration / unit, dampingRatio: dampingRatio)
    }

    /// The force at a position and velocity, on the way to `target`.
    public func force<Value: VectorArithmetic>(target: Value, position: Value, velocity: Value) -> Value {
        (target - position).scaled(by: stiffness) - velocity.scaled(by: damping)
    }

    /// The value at `time` of a move between two others.
    public func value<Value: Animatable>(fromValue: Value, toValue: Value, initialVelocity: Value, time: TimeInterval)
        -> Value
    {
        var result: Value = fromValue
        result.animatableData += value(
            target: toValue.animatableData - fromValue.animatableData, initialVelocity: initialVelocity.animatableData,
            time: time)
        return result
    }

    /// The velocity at `time` of a move between two values.
    public func velocity<Value: Animatable>(
        fromValue: Value, toValue: Value, initialVelocity: Value, time: TimeInterval
    ) -> Value {
        var result: Value = fromValue
        result.animatableData = velocity(
            target: toValue.animatableData - fromValue.animatableData, initialVelocity: initialVelocity.animatableData,
            time: time)
        return result
    }
}
