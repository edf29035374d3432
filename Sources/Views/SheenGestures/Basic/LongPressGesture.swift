/// A press that is held. Its value is `true` from the start, and it ends once it has lasted long enough.
public struct LongPressGesture: Gesture, PrimitiveGesture {
    public typealias Value = Bool

    /// How long the press must last, in seconds.
    public var minimumDuration: Double
    /// How far the pointer may move meanwhile.
    public var maximumDistance: CGFloat

    /// A press that lasts `minimumDuration`.
    public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
        self.minimumDuration = minimumDuration
        self.maximumDistance = maximumDistance
    }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Bool> {
        MachineTracker.running(self, reusing: old)
    }
}

extension LongPressGesture: GestureMachine {
    typealias Progress = (press: PointerEvent, deadline: Double)?

    static var start: Progress { nil }

    func step(_ progress: inout Progress, from phase: GesturePhase<Bool>, on input: GestureInput) -> GesturePhase<Bool>?
    {
        if let progress, input.time >= progress.deadline { return .ended(true) }
        switch input.event {
        case .alarm:
            return nil
        case .wheel, .wheelPause:
            return .failed
        case .pointer(let event):
            if let progress {
                return event.phase != .up && event.isNear(progress.press, within: maximumDistance) ? nil : .failed
            }
            guard event.phase == .down else { return nil }
            progress = (event, input.deadline(after: minimumDuration))
            return .possible(true)
        }
    }
}
