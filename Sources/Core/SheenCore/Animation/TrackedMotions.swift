/// The trails of what has lately changed under ``Transaction/tracksVelocity``.
///
/// Few things move so at once, so the graph keeps these, and boxes need no room for them.
struct TrackedMotions {
    enum Subject: Hashable {
        case frame(box: Int)
        case element(box: Int)
        case view(ObjectIdentifier)
    }

    private var trails: [Subject: Any] = [:]
    private var lastTime: Double = 0

    mutating func record<Value: VectorArithmetic>(_ value: Value, of subject: Subject, at time: Double) {
        if time - lastTime >= Trail<Value>.horizon { trails = [:] }
        lastTime = time
        var trail: Trail<Value> = trails[subject] as? Trail<Value> ?? Trail()
        trail.add(value, at: time)
        trails[subject] = trail
    }

    /// Gives the velocity to the animation that takes over.
    mutating func takeVelocity<Value: VectorArithmetic>(of subject: Subject, at time: Double) -> Value? {
        guard !trails.isEmpty, var trail = trails.removeValue(forKey: subject) as? Trail<Value> else { return nil }
        trail.forget(at: time)
        return trail.velocity
    }
}
