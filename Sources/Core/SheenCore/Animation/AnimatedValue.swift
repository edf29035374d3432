/// A value that follows its target through animations, as a function of time alone.
///
/// Each change adds a layer that makes up its own difference, and the layers are summed. So an animation that
/// interrupts another keeps both position and velocity.
package struct AnimatedValue<Value: VectorArithmetic> {
    private struct Layer {
        let change: Value
        let velocity: Value?
        let animation: Animation
        let start: Double

        /// What is still missing of the change, or `nil` once the animation is over.
        func lag(at time: Double) -> Value? {
            guard let progress = animation.progress(at: time - start) else { return nil }
            let missing: Value = change.scaled(by: 1 - progress)
            return velocity.map { missing - $0.scaled(by: animation.drift(at: time - start)) } ?? missing
        }
    }

    package private(set) var target: Value
    private var layers: [Layer] = []

    package init(_ value: Value) {
        target = value
    }

    package var isAnimating: Bool { !layers.isEmpty }

    /// Moves the target. An endless animation gives way only to another, which starts from where it had got to.
    /// - Parameter velocity: That of the unanimated changes before this one.
    package mutating func set(_ value: Value, animation: Animation?, velocity: Value? = nil, at time: Double) {
        guard value != target else { return }
        var change = value - target
        target = value
        if animation != nil {
            for layer in layers where layer.animation.isEndless { change += layer.lag(at: time) ?? .zero }
            layers.removeAll { $0.animation.isEndless }
        }
        guard change.magnitudeSquared.isFinite else { return layers.removeAll() }
        if let animation { layers.append(Layer(change: change, velocity: velocity, animation: animation, start: time)) }
    }

    /// The value to show at `time`. Animations that are over by then are dropped.
    package mutating func advance(to time: Double) -> Value {
        var value = target
        layers.removeAll { layer in
            guard let lag = layer.lag(at: time) else { return true }
            value -= lag
            return false
        }
        return value
    }
}
