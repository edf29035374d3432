/// The recent values of something that moves, which tell its velocity.
struct Trail<Value: VectorArithmetic> {
    /// Older samples say nothing of the present, so a pause this long means that it has stopped.
    static var horizon: Double { 0.1 - 1e-9 }

    private var samples: [(time: Double, value: Value)] = []

    mutating func add(_ value: Value, at time: Double) {
        // Lifting a finger repeats the last value a moment later, which is no sign of slowing down.
        if samples.last?.value != value { samples.append((time, value)) }
        forget(at: time)
    }

    mutating func forget(at time: Double) {
        samples.removeAll { time - $0.time >= Self.horizon }
    }

    /// The slope of the least-squares line through the samples, per second.
    var velocity: Value? {
        guard let last = samples.last else { return nil }
        let mean: Double = samples.reduce(0) { $0 + ($1.time - last.time) } / Double(samples.count)
        var (spread, sum) = (0.0, Value.zero)
        for sample in samples {
            let offset: Double = sample.time - last.time - mean
            spread += offset * offset
            sum += (sample.value - last.value).scaled(by: offset)
        }
        return spread > 1e-9 ? sum.scaled(by: 1 / spread) : nil
    }
}
