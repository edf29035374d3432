/// Two fingers that spread or close, or the wheel with Ctrl held.
public struct MagnifyGesture: Gesture, PrimitiveGesture {
    /// The attributes of a magnification.
    public struct Value: Equatable, Sendable {
        /// When it last changed.
        public var time: Date
        /// 1 at the start.
        public var magnification: CGFloat
        /// The change of the magnification per second.
        public var velocity: CGFloat
        /// Where it started, as fractions of the view's size.
        public var startAnchor: UnitPoint
        /// Where it started, in the view's space.
        public var startLocation: CGPoint
    }

    /// How far from 1 the magnification is before the gesture begins.
    public var minimumScaleDelta: CGFloat

    /// A gesture that begins after `minimumScaleDelta`.
    public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> {
        let pinch = Pinch(quantity: .spread) { abs(exp($0) - 1) >= minimumScaleDelta }
        return pinch.map { value in
            let scale = exp(value.amount)
            return Value(
                time: value.time, magnification: scale, velocity: scale * value.rate, startAnchor: value.startAnchor,
                startLocation: value.startLocation)
        }._tracker(reusing: old)
    }
}

/// The older form of ``MagnifyGesture``, whose value is the magnification alone.
public struct MagnificationGesture: Gesture, PrimitiveGesture {
    /// How far from 1 the magnification is before the gesture begins.
    public var minimumScaleDelta: CGFloat

    /// A gesture that begins after `minimumScaleDelta`.
    public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<CGFloat> {
        MagnifyGesture(minimumScaleDelta: minimumScaleDelta).map(\.magnification)._tracker(reusing: old)
    }
}
