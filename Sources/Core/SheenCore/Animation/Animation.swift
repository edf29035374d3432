import Foundation

/// How a change unfolds over time.
public struct Animation: Hashable, Sendable {
    indirect enum Timing: Hashable {
        case curve(UnitCurve, duration: Double)
        /// With no velocity of its own, it takes over that of a change that was tracked.
        case spring(Spring, initialVelocity: Double?, duration: Double)
        /// Fractions of the change at even steps of time. The last one holds if the duration goes on.
        case sampled([Double], step: Double, duration: Double)
        case delayed(Animation, by: Double)
        case scaled(Animation, speed: Double)
        /// The same motion, which counts as complete after a time of its own.
        case completing(Animation, after: Double)
        /// A count of `nil` repeats for ever.
        case repeated(Animation, count: Int?, autoreverses: Bool)
    }

    let timing: Timing

    /// The time until the animation is at rest, which may be infinite.
    package var duration: Double {
        switch timing {
        case .curve(_, let duration), .spring(_, _, let duration), .sampled(_, _, let duration): duration
        case .delayed(let base, let delay): base.duration + delay
        case .scaled(let base, let speed): base.duration / speed
        case .completing(let base, _): base.duration
        case .repeated(let base, let count, _):
            base.duration > 0 ? base.duration * (count.map(Double.init) ?? .infinity) : 0
        }
    }

    /// The time until the animation seems over, which for a spring is before its tail has died away.
    package var perceivedDuration: Double {
        switch timing {
        case .spring(let spring, _, let duration): min(spring.duration, duration)
        case .delayed(let base, let delay): base.perceivedDuration + delay
        case .scaled(let base, let speed): base.perceivedDuration / speed
        case .completing(_, let time): min(time, duration)
        case .curve, .sampled, .repeated: duration
        }
    }

    var isEndless: Bool { duration == .infinity }

    /// The fraction of the change that is shown after `time`; `nil` once the animation is over.
    package func progress(at time: Double) -> Double? {
        time + 1e-9 < duration ? fraction(at: time) : nil
    }

    /// How far a starting velocity of 1 has carried the value off its course after `time`.
    func drift(at time: Double) -> Double {
        switch timing {
        case .spring(let spring, nil, _): spring.value(target: 0.0, initialVelocity: 1, time: time)
        case .scaled(let base, let speed): base.drift(at: time * speed) / speed
        case .completing(let base, _): base.drift(at: time)
        case .spring, .curve, .sampled, .delayed, .repeated: 0
        }
    }

    private func fraction(at time: Double) -> Double {
        switch timing {
        case .curve(let curve, let duration):
            return duration > 0 ? curve.value(at: time / duration) : 1
        case .spring(let spring, let velocity, _):
            return spring.value(target: 1.0, initialVelocity: velocity ?? 0, time: time)
        case .sampled(let samples, let step, _):
            let position = time > 0 ? min(time / step, Double(samples.count - 1)) : 0
            let (before, after) = (samples[Int(position)], samples[Int(position.rounded(.up))])
            return before.interpolated(towards: after, amount: position - position.rounded(.down))
        case .delayed(let base, let delay):
            return time < delay ? 0 : base.fraction(at: time - delay)
        case .scaled(let base, let speed):
            return base.fraction(at: time * speed)
        case .completing(let base, _):
            return base.fraction(at: time)
        case .repeated(let base, _, let autoreverses):
            let period = base.duration
            guard period.isFinite else { return base.fraction(at: time) }
            let cycle = (time / period).rounded(.down)
            let fraction = base.fraction(at: time - cycle * period)
            return autoreverses && cycle.truncatingRemainder(dividingBy: 2) == 1 ? 1 - fraction : fraction
        }
    }

    /// The same animation, starting later.
    public func delay(_ delay: TimeInterval) -> Animation {
        delay.isFinite && delay != 0 ? Animation(timing: .delayed(self, by: delay)) : self
    }

    /// The same animation, `speed` times as fast.
    public func speed(_ speed: Double) -> Animation {
        Animation(timing: .scaled(self, speed: speed > 1e-9 ? min(speed, 1e9) : 1e-9))
    }

    /// The same animation, whose completions run after `duration`, or when it ends if that is sooner.
    public func logicallyComplete(after duration: TimeInterval) -> Animation {
        Animation(timing: .completing(self, after: duration > 0 ? duration : 0))
    }

    /// The same animation, played `repeatCount` times in all.
    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
        Animation(timing: .repeated(self, count: max(1, repeatCount), autoreverses: autoreverses))
    }

    /// The same animation, played until the value changes again.
    public func repeatForever(autoreverses: Bool = true) -> Animation {
        Animation(timing: .repeated(self, count: nil, autoreverses: autoreverses))
    }
}

extension Animation {
    /// Plays what `fraction` gives for rising times, until it gives `nil`. After a minute the last fraction holds.
    package init(sampling fraction: (Double) -> Double?) {
        let (step, limit): (Double, Int) = (1.0 / 120, 7200)
        var samples: [Double] = []
        while samples.count < limit, let next = fraction(Double(samples.count) * step) {
            samples.append(next.isFinite ? next : 1)
        }
        let isEndless = samples.count == limit
        let duration = isEndless ? .infinity : Double(samples.count) * step
        self.init(timing: .sampled(isEndless ? samples : samples + [1], step: step, duration: duration))
    }
}
