import CoreGraphics

/// Estimates a pointer's velocity from its recent positions.
package struct VelocityTracker {
    /// Older samples say nothing of the present, so a pause this long means that the pointer has stopped.
    private static let horizon: Double = 0.1

    private var samples: [(time: Double, position: CGPoint)] = []

    package init() {}

    package mutating func add(_ position: CGPoint, at time: Double) {
        // Lifting repeats the last position a moment later, which is no sign of slowing down.
        if samples.last?.position != position { samples.append((time, position)) }
        samples.removeAll { time - $0.time >= Self.horizon - 1e-9 }
    }

    /// The slope of the least-squares line through the samples, in points per second.
    package var velocity: CGSize {
        guard let last = samples.last else { return .zero }
        let mean = samples.reduce(0) { $0 + ($1.time - last.time) } / Double(samples.count)
        var (spread, sum) = (0.0, CGSize.zero)
        for sample in samples {
            let offset = sample.time - last.time - mean
            spread += offset * offset
            sum.width += offset * sample.position.x
            sum.height += offset * sample.position.y
        }
        return spread > 1e-9 ? CGSize(width: sum.width / spread, height: sum.height / spread) : .zero
    }
}
