/// Maps a range, which may be empty, endless or not a number, to fractions of a track.
package struct SliderScale {
    package let lower: Double
    package let upper: Double
    /// Positive and finite.
    package let step: Double?

    init(lower: Double = 0, upper: Double = 1, step: Double? = nil) {
        // Half of the largest number keeps the span finite.
        let limit = Double.greatestFiniteMagnitude / 2
        self.lower = lower.clamped(to: -limit...limit)
        self.upper = upper.clamped(to: self.lower...limit)
        self.step = step.flatMap { $0 > 0 && $0.isFinite ? $0 : nil }
    }

    private var span: Double { upper - lower }

    func fraction(of value: Double) -> Double { span > 0 ? ((value - lower) / span).clamped(to: 0...1) : 0 }

    func value(at fraction: Double) -> Double { snapped(fraction >= 1 ? upper : lower + fraction * span) }

    /// `value`, moved by some presses of an arrow key.
    func value(_ value: Double, movedBy count: Int) -> Double {
        snapped(value.clamped(to: lower...upper) + Double(count) * (step ?? span / 20))
    }

    private func snapped(_ value: Double) -> Double {
        let value = value.clamped(to: lower...upper)
        guard let step, (span / step).isFinite else { return value }
        let count = min(((value - lower) / step).rounded(), (span / step * 1.000_001).rounded(.down))
        // Dividing gives 0.3 for three tenths, where multiplying gives 0.30000000000000004.
        let perUnit = 1 / step
        return min(lower + (perUnit.isFinite && perUnit == perUnit.rounded() ? count / perUnit : count * step), upper)
    }
}
