import SheenViews

/// Free movement along one axis, as a function of time alone, so that every frame rate sees the same path.
package enum ScrollMotion {
    /// A fling that slows toward `rest`. It has `velocity` at `start`.
    case coasting(rest: CGFloat, velocity: CGFloat, start: Double)
    /// A critically damped spring that is `distance` from `rest` at `start`.
    case springing(rest: CGFloat, distance: CGFloat, velocity: CGFloat, frequency: CGFloat, start: Double)

    /// Velocity keeps 0.998 of itself each millisecond.
    static let friction: CGFloat = -1000 * log(0.998)
    /// Nothing coasts more slowly. A fling covers its last few points at this speed, instead of creeping for seconds.
    static let leastSpeed: CGFloat = 10
    static let greatestSpeed: CGFloat = 10_000
    /// That of stiffness 100.
    static let bounceFrequency: CGFloat = 10

    /// Where a fling from `position` would end.
    package static func rest(from position: CGFloat, velocity: CGFloat) -> CGFloat {
        abs(velocity) < leastSpeed ? position : position + velocity / friction
    }

    /// What content does when it is let go; `nil` when it stays.
    init?(releasedAt position: CGFloat, velocity: CGFloat, limits: ClosedRange<CGFloat>, time: Double) {
        let (rest, edge) = (Self.rest(from: position, velocity: velocity), position.clamped(to: limits))
        let staysOutside = position != edge && rest.clamped(to: limits) == edge
        if staysOutside {
            self.init(from: position, to: edge, frequency: Self.bounceFrequency, time: time)
        } else if rest != position {
            self = .coasting(rest: rest, velocity: velocity, start: time)
        } else {
            return nil
        }
    }

    /// A spring of at least `frequency`, made as stiff as it must be not to overshoot.
    package init(from position: CGFloat, to rest: CGFloat, velocity: CGFloat = 0, frequency: CGFloat, time: Double) {
        let distance = position - rest
        let frequency = distance == 0 ? frequency : (-velocity / distance).clamped(to: frequency...max(frequency, 40))
        self = .springing(rest: rest, distance: distance, velocity: velocity, frequency: frequency, start: time)
    }

    package var rest: CGFloat {
        switch self {
        case .coasting(let rest, _, _), .springing(let rest, _, _, _, _): rest
        }
    }

    /// Moves the whole path with content that has moved. A spring to the content's start still ends there.
    mutating func shift(by shift: CGFloat) {
        switch self {
        case .coasting(let rest, let velocity, let start):
            self = .coasting(rest: rest + shift, velocity: velocity, start: start)
        case .springing(let rest, let distance, let velocity, let frequency, let start) where rest > 0:
            self = .springing(
                rest: rest + shift, distance: distance, velocity: velocity, frequency: frequency, start: start)
        case .springing:
            break
        }
    }

    /// Where it is at `time`; `nil` once it is at rest.
    package func state(at time: Double) -> (position: CGFloat, velocity: CGFloat)? {
        switch self {
        case .coasting(let rest, let velocity, let start):
            let speed = abs(velocity) * exp(-Self.friction * (time - start))
            let sign: CGFloat = velocity < 0 ? -1 : 1
            guard speed < Self.leastSpeed else { return (rest - sign * speed / Self.friction, sign * speed) }
            let tail = time - start - log(abs(velocity) / Self.leastSpeed) / Self.friction
            let remaining = Self.leastSpeed * (1 / Self.friction - tail)
            return remaining > 0 ? (rest - sign * remaining, sign * Self.leastSpeed) : nil
        case .springing(let rest, let distance, let velocity, let frequency, let start):
            let elapsed = CGFloat(time - start)
            let (slope, decay) = (velocity + frequency * distance, exp(-frequency * elapsed))
            let displacement = (distance + slope * elapsed) * decay
            let speed = slope * decay - frequency * displacement
            return abs(displacement) < 0.1 && abs(speed) < Self.leastSpeed ? nil : (rest + displacement, speed)
        }
    }

    /// The bounce that a fling has turned into by `time`, if it has run past a limit. It starts at the exact moment.
    func bounce(off limits: ClosedRange<CGFloat>, by time: Double) -> ScrollMotion? {
        guard case .coasting(let rest, let velocity, let start) = self else { return nil }
        let edge = velocity < 0 ? limits.lowerBound : limits.upperBound
        let position = state(at: time)?.position ?? rest
        guard (position - edge) * velocity > 0 else { return nil }
        let impact = (rest - edge) * Self.friction
        let moment = min(time, start + log(velocity / impact) / Self.friction)
        guard moment >= start else {
            return ScrollMotion(from: position, to: edge, frequency: Self.bounceFrequency, time: time)
        }
        return .springing(rest: edge, distance: 0, velocity: impact, frequency: Self.bounceFrequency, start: moment)
    }
}
