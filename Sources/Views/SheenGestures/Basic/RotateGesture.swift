/// Two fingers that turn, or the wheel with Ctrl and Shift held.
public struct RotateGesture: Gesture, PrimitiveGesture {
    /// The attributes of a rotation.
    public struct Value: Equatable, Sendable {
        /// When it last changed.
        public var time: Date
        /// The whole turn so far, clockwise.
        public var rotation: Angle
        /// The turn per second.
        public var velocity: Angle
        /// Where it started, as fractions of the view's size.
        public var startAnchor: UnitPoint
        /// Where it started, in the view's space.
        public var startLocation: CGPoint
    }

    /// How far the fingers turn before the gesture begins.
    public var minimumAngleDelta: Angle

    /// A gesture that begins after `minimumAngleDelta`.
    public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> {
        let pinch = Pinch(quantity: .turn) { abs($0) >= minimumAngleDelta.radians }
        return pinch.map {
            Value(
                time: $0.time, rotation: .radians($0.amount), velocity: .radians($0.rate), startAnchor: $0.startAnchor,
                startLocation: $0.startLocation)
        }._tracker(reusing: old)
    }
}

/// The older form of ``RotateGesture``, whose value is the angle alone.
public struct RotationGesture: Gesture, PrimitiveGesture {
    /// How far the fingers turn before the gesture begins.
    public var minimumAngleDelta: Angle

    /// A gesture that begins after `minimumAngleDelta`.
    public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Angle> {
        RotateGesture(minimumAngleDelta: minimumAngleDelta).map(\.rotation)._tracker(reusing: old)
    }
}
