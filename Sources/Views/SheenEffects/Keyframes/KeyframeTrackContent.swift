/// Keyframes for one value.
public protocol KeyframeTrackContent<Value> {
    associatedtype Body: KeyframeTrackContent where Body.Value == Value
    associatedtype Value: Animatable = Body.Value

    /// The keyframes that this is made of.
    @KeyframeTrackContentBuilder<Value> var body: Body { get }
}

/// The keyframes that a builder has gathered.
public struct _KeyframeList<Value: Animatable>: KeyframeTrackContent {
    let keyframes: [Keyframe<Value.AnimatableData>]

    public var body: _KeyframeList<Value> { return self }
}

extension _KeyframeList {
    init(to target: Value, duration: Double?, _ kind: Keyframe<Value.AnimatableData>.Kind) {
        keyframes = [Keyframe(target: target.animatableData, duration: duration, kind: kind)]
    }

    init<Content: KeyframeTrackContent<Value>>(_ content: Content) { self = content as? Self ?? Self(content.body) }
}

/// Builds one value's keyframes from the statements of a closure.
@resultBuilder
public struct KeyframeTrackContentBuilder<Value: Animatable> {
    /// One keyframe, or a type of your own that holds several.
    public static func buildExpression(_ expression: some KeyframeTrackContent<Value>) -> _KeyframeList<Value> {
        _KeyframeList(expression)
    }

    /// The rounds of a `for` loop, one after another.
    public static func buildArray(_ parts: [_KeyframeList<Value>]) -> _KeyframeList<Value> {
        _KeyframeList(keyframes: parts.flatMap(\.keyframes))
    }

    /// The statements, one after another.
    public static func buildBlock(_ parts: _KeyframeList<Value>...) -> _KeyframeList<Value> { buildArray(parts) }

    /// An `if` whose condition fails takes no time.
    public static func buildOptional(_ part: _KeyframeList<Value>?) -> _KeyframeList<Value> { part ?? buildBlock() }

    /// A branch of an `if` or `switch`.
    public static func buildEither(first part: _KeyframeList<Value>) -> _KeyframeList<Value> { part }
    public static func buildEither(second part: _KeyframeList<Value>) -> _KeyframeList<Value> { part }
}

/// Goes to a value along a timing curve.
public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: _KeyframeList<Value>

    /// Takes `duration` seconds; one that is not positive jumps.
    public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
        body = _KeyframeList(to: to, duration: duration, .curve(timingCurve))
    }
}

/// Goes to a value along a cubic, which by default meets its neighbours with no change of velocity.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: _KeyframeList<Value>

    /// Velocities are per second. One that is not given follows from the neighbours.
    public init(_ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil) {
        body = _KeyframeList(
            to: to, duration: duration, .cubic(start: startVelocity?.animatableData, end: endVelocity?.animatableData))
    }
}

/// Springs toward a value, for a duration or else until at rest.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: _KeyframeList<Value>

    /// With no `startVelocity`, it keeps that of the keyframe before.
    public init(_ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
        body = _KeyframeList(to: to, duration: duration, .spring(spring, start: startVelocity?.animatableData))
    }
}

/// Jumps to a value.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: _KeyframeList<Value>

    /// Takes no time, and leaves the value at rest.
    public init(_ to: Value) { body = _KeyframeList(to: to, duration: 0, .curve(.linear)) }
}
