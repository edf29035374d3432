/// An animation whose course you compute.
public protocol CustomAnimation: Hashable {
    /// The part of the change `value` that shows at `time`; `nil` once the animation is over.
    func animate<Value: VectorArithmetic>(value: Value, time: TimeInterval, context: inout AnimationContext<Value>)
        -> Value?
}

/// Names something that a custom animation keeps from one time to the next.
public protocol AnimationStateKey {
    associatedtype Value

    /// The value at the start.
    static var defaultValue: Value { get }
}

/// What a custom animation keeps from one time to the next.
public struct AnimationState<Value: VectorArithmetic> {
    private var values: [ObjectIdentifier: Any] = [:]

    /// Every key has its default value.
    public init() {}

    /// The value of a key.
    public subscript<Key: AnimationStateKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = .some(newValue) }
    }
}

/// The surroundings of a custom animation.
public struct AnimationContext<Value: VectorArithmetic> {
    public var state: AnimationState<Value> = AnimationState()
}

extension Animation {
    /// Plays a custom animation, which is asked ahead of time about a change of 1.
    public init(_ base: some CustomAnimation) {
        var context = AnimationContext<Double>()
        self.init(sampling: { base.animate(value: 1.0, time: $0, context: &context) })
    }

    /// The part of the change `value` that shows at `time`; `nil` once the animation is over.
    public func animate<Value: VectorArithmetic>(
        value: Value, time: TimeInterval, context: inout AnimationContext<Value>
    )
        -> Value?
    {
        progress(at: time).map(value.scaled)
    }
}
