import Foundation

/// A damped spring, whose motion is a closed-form function of time.
public struct Spring: Hashable, Sendable {
    public let mass: Double
    public let stiffness: Double
    public let damping: Double

    /// A spring from its physical constants. Unless allowed, damping beyond critical is taken as critical.
    public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
        func positive(_ value: Double) -> Double { value > 1e-9 ? min(value, 1e12) : 1e-9 }
        self.mass = positive(mass)
        self.stiffness = positive(stiffness)
        let critical = 2 * (self.mass * self.stiffness).squareRoot()
        self.damping = damping > 0 ? min(damping, allowOverDamping ? 1e12 : critical) : 0
    }

    /// A spring from the period of its undamped swing, and its damping as a fraction of critical.
    public init(response: Double, dampingRatio: Double) {
        let frequency = 2 * Double.pi / max(response, 1e-4)
        self.init(stiffness: frequency * frequency, damping: 2 * dampingRatio * frequency, allowOverDamping: true)
    }

    /// A spring from the time that it seems to take, and its bounce from -1 to 1.
    public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
        self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / max(1 + bounce, 1e-3))
    }

    public static var smooth: Spring { smooth() }
    public static var snappy: Spring { snappy() }
    public static var bouncy: Spring { bouncy() }

    /// A spring with no bounce.
    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: extraBounce)
    }

    /// A spring with a little bounce.
    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: 0.15 + extraBounce)
    }

    /// A spring with a clear bounce.
    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: 0.3 + extraBounce)
    }

    /// The period of the undamped swing, in seconds.
    public var response: Double { 2 * .pi / frequency }
    /// The time that the spring seems to take, which is its ``response``.
    public var duration: TimeInterval { response }
    /// The damping as a fraction of critical.
    public var dampingRatio: Double { decay / frequency }
    /// From -1 to 1. At 0 the spring just fails to overshoot.
    public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }

    /// When a move of 1 from rest has come within 0.001 of its end for good.
    public var settlingDuration: TimeInterval { settlingDuration(target: 1.0, initialVelocity: 0, epsilon: 0.001) }

    /// When a move to `target` has come within `epsilon` of its end for good.
    public func settlingDuration<Value: VectorArithmetic>(
        target: Value, initialVelocity: Value = .zero, epsilon: Double
    ) -> TimeInterval {
        let (distance, speed) = (target.magnitudeSquared.squareRoot(), initialVelocity.magnitudeSquared.squareRoot())
        // The displacement never exceeds (distance + slope * t) * exp(-rate * t).
        let rate = decay - max(0, discriminant).squareRoot()
        let slope = speed + decay * distance
        let swing = max(0, -discriminant).squareRoot()
        var time = 0.0
        for _ in 0..<6 {
            let reach = distance + slope * (swing > 0 ? min(time, 1 / swing) : time)
            time = reach > epsilon ? log(reach / epsilon) / rate : 1 / frequency
        }
        return time.isNaN ? 0 : time
    }

    /// The position at `time` of a move from zero to `target`.
    public func value<Value: VectorArithmetic>(target: Value, initialVelocity: Value = .zero, time: TimeInterval)
        -> Value
    {
        let terms = terms(at: time)
        return target.scaled(by: 1 - terms.release) + initialVelocity.scaled(by: terms.kick)
    }

    /// The velocity at `time` of a move from zero to `target`.
    public func velocity<Value: VectorArithmetic>(
        target: Value, initialVelocity: Value = .zero, time: TimeInterval
    ) -> Value {
        let terms = terms(at: time)
        let kickSlope = terms.release - damping / mass * terms.kick
        return target.scaled(by: stiffness / mass * terms.kick) + initialVelocity.scaled(by: kickSlope)
    }

    /// Advances a position and velocity by `deltaTime`.
    public func update<Value: VectorArithmetic>(
        value: inout Value, velocity: inout Value, target: Value, deltaTime: TimeInterval
    ) {
        let distance = target - value
        value += self.value(target: distance, initialVelocity: velocity, time: deltaTime)
        velocity = self.velocity(target: distance, initialVelocity: velocity, time: deltaTime)
    }

    private var frequency: Double { (stiffness / mass).squareRoot() }
    private var decay: Double { damping / (2 * mass) }
    /// Negative when the spring swings.
    private var discriminant: Double { decay * decay - stiffness / mass }

    /// The displacement after release from 1 at rest, and after a kick of velocity 1 from 0.
    private func terms(at time: Double) -> (release: Double, kick: Double) {
        let root = abs(discriminant).squareRoot()
        let even: Double
        let kick: Double
        if root < frequency * 1e-6 {
            even = exp(-decay * time)
            kick = time * even
        } else if discriminant < 0 {
            even = exp(-decay * time) * cos(root * time)
            kick = exp(-decay * time) * sin(root * time) / root
        } else {
            let (slow, fast) = (exp((root - decay) * time), exp(-(root + decay) * time))
            even = (slow + fast) / 2
            kick = (slow - fast) / (2 * root)
        }
        return (even + decay * kick, kick)
    }
}
