/// The rules that magnifying and rotating share: two fingers, or the wheel with Ctrl held.
struct Pinch: GestureMachine {
    enum Quantity {
        /// The logarithm of the magnification, so that changes add up.
        case spread
        /// Radians.
        case turn
    }

    struct Value {
        var time: Date
        var amount: Double = 0
        var rate: Double = 0
        let startLocation: CGPoint
        let startAnchor: UnitPoint
    }

    struct Progress {
        var fingers: [PointerEvent] = []
        var value: Value?
        var motion: VelocityTracker = VelocityTracker()
    }

    /// The change for each point that the wheel scrolls.
    private static let wheelGain: Double = 1.0 / 400

    static var start: Progress { Progress() }

    let quantity: Quantity
    /// Whether an amount is enough for fingers to begin the gesture.
    let begins: (Double) -> Bool

    func step(_ progress: inout Progress, from phase: GesturePhase<Value>, on input: GestureInput)
        -> GesturePhase<Value>?
    {
        switch input.event {
        case .alarm:
            return nil
        case .wheelPause:
            return Self.ending(phase)
        case .wheel(let wheel):
            guard wheel.modifiers.contains(.shift) == (quantity == .turn) else {
                return phase.isRecognized ? Self.ending(phase) : nil
            }
            let change = -(wheel.delta.width + wheel.delta.height) * Self.wheelGain
            return .active(advance(&progress, by: change, around: wheel.position, input))
        case .pointer(let event):
            guard event.device != .mouse else { return phase.isRecognized ? nil : .failed }
            if event.phase == .down, progress.fingers.count < 2 { progress.fingers.append(event) }
            guard let index = progress.fingers.firstIndex(where: { $0.device == event.device }) else { return nil }
            guard event.phase != .up else { return Self.ending(phase) }
            let before = progress.fingers.map(\.position)
            progress.fingers[index] = event
            guard before.count == 2 else { return nil }
            let center = CGPoint(x: (before[0].x + before[1].x) / 2, y: (before[0].y + before[1].y) / 2)
            let change = change(from: before[index], to: event.position, about: before[1 - index])
            let value = advance(&progress, by: change, around: center, input)
            return phase.isRecognized || (event.phase == .move && begins(value.amount)) ? .active(value) : nil
        }
    }

    private static func ending(_ phase: GesturePhase<Value>) -> GesturePhase<Value> {
        phase.value.map(GesturePhase.ended) ?? .failed
    }

    private func change(from old: CGPoint, to new: CGPoint, about pivot: CGPoint) -> Double {
        func direction(_ point: CGPoint) -> Double { atan2(point.y - pivot.y, point.x - pivot.x) }
        func spread(_ point: CGPoint) -> Double { log(max(point.distance(to: pivot), 1)) }
        return quantity == .spread
            ? spread(new) - spread(old) : (direction(new) - direction(old)).remainder(dividingBy: 2 * .pi)
    }

    private func advance(_ progress: inout Progress, by change: Double, around center: CGPoint, _ input: GestureInput)
        -> Value
    {
        let (location, size) = (input.convert(center, to: .local), input.box.frame.size)
        let anchor = UnitPoint(x: location.x / max(size.width, 1), y: location.y / max(size.height, 1))
        var value = progress.value ?? Value(time: input.date, startLocation: location, startAnchor: anchor)
        if change.isFinite { value.amount += change }
        progress.motion.add(CGPoint(x: value.amount, y: 0), at: input.time)
        (value.time, value.rate) = (input.date, progress.motion.velocity.width)
        progress.value = value
        return value
    }
}

extension Pinch: Gesture, PrimitiveGesture {
    func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> { MachineTracker.running(self, reusing: old) }
}
