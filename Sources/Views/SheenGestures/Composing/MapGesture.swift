/// A gesture with other values than its base, or with actions or a condition.
public struct _MapGesture<Base: Gesture, Value>: Gesture, PrimitiveGesture {
    typealias Reaction = (_ old: GesturePhase<Base.Value>, _ new: GesturePhase<Base.Value>) -> Void

    let base: Dynamic<Base>
    let transform: (Base.Value) -> Value
    var requiredModifiers: EventModifiers = []
    var react: Reaction = { _, _ in }

    public func _tracker(reusing old: AnyObject?) -> _GestureTracker<Value> {
        let tracker = old as? Tracker ?? Tracker(self)
        tracker.gesture = self
        tracker.base.follow(base.value)
        return tracker
    }

    private final class Tracker: GestureTracker<Value> {
        var gesture: _MapGesture
        var base: Subtracker<Base.Value> = Subtracker()
        private var reported: GesturePhase<Base.Value> = .possible(nil)
        private var isRefused: Bool = false

        init(_ gesture: _MapGesture) { self.gesture = gesture }

        override var phase: GesturePhase<Value> { isRefused ? .failed : base.phase.map(gesture.transform) }

        override func receive(_ input: GestureInput) {
            if case .pointer(let event) = input.event, event.phase == .down {
                let held = event.modifiers.holdsCommandKey ? event.modifiers.union(.command) : event.modifiers
                isRefused = isRefused || !held.isSuperset(of: gesture.requiredModifiers)
            }
            if !isRefused { base.tracker.receive(input) }
        }

        override func report() {
            base.tracker.report()
            move(to: base.phase)
        }

        override func reset() {
            isRefused = false
            base.tracker.reset()
            move(to: .possible(nil))
        }

        private func move(to new: GesturePhase<Base.Value>) {
            let old = reported
            reported = new
            gesture.react(old, new)
        }
    }
}

/// A gesture with an action for its changes.
public typealias _ChangedGesture<Base: Gesture> = _MapGesture<Base, Base.Value>
/// A gesture with an action for its end.
public typealias _EndedGesture<Base: Gesture> = _MapGesture<Base, Base.Value>
/// A gesture that updates a ``GestureState``.
public typealias GestureStateGesture<Base: Gesture, State> = _MapGesture<Base, Base.Value>

extension Gesture {
    /// The gesture with each value transformed.
    public func map<Other>(_ body: @escaping (Value) -> Other) -> _MapGesture<Self, Other> {
        _MapGesture(base: Dynamic(self), transform: body)
    }

    /// Runs `action` when the gesture ends, but not when it fails or is cancelled.
    public func onEnded(_ action: @escaping (Value) -> Void) -> _EndedGesture<Self> {
        reacting { old, new in
            if case .ended(let value) = new, !old.hasEnded { action(value) }
        }
    }

    /// Runs `action` whenever the gesture's value changes.
    public func onChanged(_ action: @escaping (Value) -> Void) -> _ChangedGesture<Self> where Value: Equatable {
        reacting { old, new in
            guard let value = new.liveValue, value != old.liveValue else { return }
            withTransaction(\.tracksVelocity, true) { action(value) }
        }
    }

    /// Lets `body` update `state` for as long as the gesture goes on.
    public func updating<State>(
        _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
    ) -> GestureStateGesture<Self, State> {
        reacting { old, new in
            if let value = new.liveValue {
                state.change { current, transaction in
                    transaction.tracksVelocity = true
                    body(value, &current, &transaction)
                }
            } else if old.liveValue != nil {
                state.reset()
            }
        }
    }

    /// The gesture, only while these keys are held as it starts. Ctrl also counts as `command`.
    public func modifiers(_ modifiers: EventModifiers) -> _MapGesture<Self, Value> {
        _MapGesture(base: Dynamic(self), transform: { $0 }, requiredModifiers: modifiers)
    }

    func reacting(_ react: @escaping _MapGesture<Self, Value>.Reaction) -> _MapGesture<Self, Value> {
        _MapGesture(base: Dynamic(self), transform: { $0 }, react: react)
    }
}
