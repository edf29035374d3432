/// A press that moves.
public struct DragGesture: Gesture, PrimitiveGesture {
    /// The attributes of a drag.
    public struct Value: Equatable, Sendable {
        /// How many seconds of its present velocity a drag is expected to coast for.
        private static let coastingTime: CGFloat = 0.25

        /// When the pointer last moved.
        public var time: Date
        /// Where the pointer is.
        public var location: CGPoint
        /// Where it went down.
        public var startLocation: CGPoint
        /// How far it has gone. A view that follows the pointer does not disturb this.
        public let translation: CGSize
        /// In points per second.
        public let velocity: CGSize

        /// Where the drag would come to rest if it were let go now.
        public var predictedEndLocation: CGPoint {
            CGPoint(x: location.x + coasting.width, y: location.y + coasting.height)
        }

        /// How far the drag would have gone in all if it were let go now.
        public var predictedEndTranslation: CGSize {
            CGSize(width: translation.width + coasting.width, height: translation.height + coasting.height)
        }

        private var coasting: CGSize {
            CGSize(width: velocity.width * Self.coastingTime, height: velocity.height * Self.coastingTime)
        }
    }

    /// How far the pointer moves before the drag begins.
    public var minimumDistance: CGFloat
    /// The space that locations are given in.
    public var coordinateSpace: CoordinateSpace

    /// A drag that begins after `minimumDistance`.
    @_disfavoredOverload
    public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
        self.minimumDistance = minimumDistance
        self.coordinateSpace = coordinateSpace
    }

    /// A drag that begins after `minimumDistance`.
    public init(minimumDistance: CGFloat = 10, coordinateSpace: some CoordinateSpaceProtocol = .local) {
        self.minimumDistance = minimumDistance
        self.coordinateSpace = coordinateSpace.coordinateSpace
    }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> {
        MachineTracker.running(self, reusing: old)
    }
}

extension DragGesture: GestureMachine {
    struct Progress {
        var press: PointerEvent?
        var startLocation: CGPoint = .zero
        var motion: VelocityTracker = VelocityTracker()
    }

    static var start: Progress { Progress() }

    func step(_ progress: inout Progress, from phase: GesturePhase<Value>, on input: GestureInput)
        -> GesturePhase<Value>?
    {
        guard case .pointer(let event) = input.event else {
            if case .alarm = input.event { return nil }
            return .failed
        }
        if progress.press == nil, event.phase == .down {
            (progress.press, progress.startLocation) = (event, input.convert(event.position, to: coordinateSpace))
        }
        guard let press = progress.press, press.device == event.device else { return nil }
        progress.motion.add(event.position, at: event.time)
        if !phase.isRecognized, event.position.distance(to: press.position) < minimumDistance {
            return event.phase == .up ? .failed : nil
        }
        let location = input.convert(event.position, to: coordinateSpace)

        // Both ends of a difference are converted now, because the space itself may have moved.
        func change(since point: CGPoint, over time: CGFloat = 1) -> CGSize {
            let earlier = input.convert(point, to: coordinateSpace)
            return CGSize(width: (location.x - earlier.x) / time, height: (location.y - earlier.y) / time)
        }
        let (speed, instant): (CGSize, CGFloat) = (progress.motion.velocity, 1.0 / 1024)
        let recent = CGPoint(x: event.position.x - speed.width * instant, y: event.position.y - speed.height * instant)
        let value = Value(
            time: input.date, location: location, startLocation: progress.startLocation,
            translation: change(since: press.position), velocity: change(since: recent, over: instant))
        return event.phase == .up ? .ended(value) : .active(value)
    }
}
