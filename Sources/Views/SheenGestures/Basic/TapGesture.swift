/// One or more quick presses.
public struct TapGesture: Gesture, PrimitiveGesture {
    /// How many presses it takes.
    public var count: Int

    /// A gesture of `count` presses.
    public init(count: Int = 1) { self.count = count }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Void> {
        SpatialTapGesture(count: count).map { _ in }._tracker(reusing: old)
    }
}

/// One or more quick presses, and where they were.
public struct SpatialTapGesture: Gesture, PrimitiveGesture {
    /// The attributes of a tap.
    public struct Value: Equatable, Sendable {
        /// Where the last press lifted.
        public var location: CGPoint
    }

    /// How many presses it takes.
    public var count: Int
    /// The space that the location is given in.
    public var coordinateSpace: CoordinateSpace

    /// A gesture of `count` presses.
    @_disfavoredOverload
    public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
        self.count = count
        self.coordinateSpace = coordinateSpace
    }

    /// A gesture of `count` presses.
    public init(count: Int = 1, coordinateSpace: some CoordinateSpaceProtocol = .local) {
        self.count = count
        self.coordinateSpace = coordinateSpace.coordinateSpace
    }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> {
        MachineTracker.running(self, reusing: old)
    }
}

extension SpatialTapGesture: GestureMachine {
    struct Progress {
        var press: PointerEvent?
        var taps: Int = 0
        var deadline: Double = .infinity
    }

    private static let longestPress: Double = 0.75
    private static let longestGap: Double = 0.35

    static var start: Progress { Progress() }

    func step(_ progress: inout Progress, from phase: GesturePhase<Value>, on input: GestureInput)
        -> GesturePhase<Value>?
    {
        guard case .pointer(let event) = input.event else {
            if case .alarm = input.event, input.time < progress.deadline { return nil }
            return .failed
        }
        guard let press = progress.press else {
            if event.phase == .down {
                (progress.press, progress.deadline) = (event, input.deadline(after: Self.longestPress))
            }
            return nil
        }
        guard event.isNear(press, within: GestureArena.slop) else { return .failed }
        guard event.phase == .up else { return nil }
        progress.taps += 1
        if progress.taps >= count { return .ended(Value(location: input.convert(event.position, to: coordinateSpace))) }
        (progress.press, progress.deadline) = (nil, input.deadline(after: Self.longestGap))
        return nil
    }
}

extension PointerEvent {
    /// Whether this continues `press` without having strayed, which a second finger does not.
    func isNear(_ press: PointerEvent, within distance: CGFloat) -> Bool {
        device == press.device && position.distance(to: press.position) <= distance
    }
}
