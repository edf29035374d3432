import SheenViews

extension TestHost {
    /// What a pointer event comes from.
    public enum Pointer: Sendable {
        case mouse, secondaryButton
        case finger(Int)

        fileprivate var fingerNumber: Int? { if case .finger(let number) = self { number } else { nil } }
    }

    // MARK: Pointer

    /// Clicks the middle of the view with this label.
    public func tap(_ label: String) throws {
        tap(at: try find(label).center)
    }

    /// Presses and lifts at a point, with no time passing.
    public func tap(at point: CGPoint, with pointer: Pointer = .mouse, modifiers: EventModifiers = []) {
        pointerDown(at: point, with: pointer, modifiers: modifiers)
        pointerUp(with: pointer)
    }

    /// Presses, moves at constant speed for `duration`, and lifts while still moving.
    public func drag(from start: CGPoint, to end: CGPoint, duration: Double = 0.25, with pointer: Pointer = .mouse) {
        pointerDown(at: start, with: pointer)
        let steps = duration > 0 ? Int(max(1, min(duration / frameInterval, 100_000)).rounded()) : 1
        for step in 1...steps {
            advance(by: duration / Double(steps))
            var point = start
            point.animatableData.interpolate(towards: end.animatableData, amount: Double(step) / Double(steps))
            pointerMove(to: point, with: pointer)
        }
        pointerUp(with: pointer)
    }

    /// Presses at a point, holding `modifiers` until the lift. A second press there within 0.4 s is a double click.
    public func pointerDown(at point: CGPoint, with pointer: Pointer = .mouse, modifiers: EventModifiers = []) {
        let previous = lastClick.flatMap { time - $0.time < 0.4 && $0.position == point ? $0.count : nil }
        lastClick = (time, point, (previous ?? 0) + 1)
        send(.down, at: point, with: pointer, modifiers: modifiers)
    }

    /// Moves the pointer, whether or not it is pressed.
    public func pointerMove(to point: CGPoint, with pointer: Pointer = .mouse) {
        send(.move, at: point, with: pointer)
    }

    /// Lifts the pointer, by default where it last was.
    public func pointerUp(at point: CGPoint? = nil, with pointer: Pointer = .mouse) {
        send(.up, at: point ?? lastEvents[pointer.fingerNumber]?.position ?? .zero, with: pointer)
    }

    /// Turns the wheel, or with `isPrecise` moves two fingers on a touchpad. Positive `delta` reveals what is below.
    public func scroll(at point: CGPoint, by delta: CGSize, isPrecise: Bool = true, modifiers: EventModifiers = []) {
        var event = WheelEvent(at: point, delta: delta)
        (event.isPrecise, event.modifiers) = (isPrecise, modifiers)
        send(.wheel(event))
    }

    /// Drops files at a point.
    public func drop(_ files: [URL], at point: CGPoint) {
        send(.droppedFiles(files, at: point))
    }

    // MARK: Keyboard

    /// Presses and releases a key. It types nothing; use ``type(_:)`` for that.
    public func press(_ key: KeyEquivalent, modifiers: EventModifiers = []) {
        send(.key(KeyEvent(.down, key: key, modifiers: modifiers)))
        send(.key(KeyEvent(.up, key: key, modifiers: modifiers)))
    }

    /// Types text into the view that has the keyboard, one character at a time.
    public func type(_ text: String) {
        for character in text { send(.text(String(character))) }
    }

    /// Shows an input method's unfinished text; an empty string ends it.
    public func compose(_ text: String) {
        send(.composition(text, caret: text.count))
    }

    package func send(_ event: InputEvent) {
        update()
        scene.host.send(event, at: time)
        update()
    }

    private func send(
        _ phase: PointerEvent.Phase, at point: CGPoint, with pointer: Pointer, modifiers: EventModifiers? = nil
    ) {
        let held = lastEvents[pointer.fingerNumber].flatMap { $0.phase == .up ? nil : $0.modifiers }
        var event = PointerEvent(phase, at: point, time: time)
        (event.modifiers, event.clickCount) = (modifiers ?? held ?? [], lastClick?.count ?? 1)
        switch pointer {
        case .mouse: break
        case .secondaryButton: event.button = .secondary
        case .finger(let finger): event.device = .touch(finger: finger)
        }
        lastEvents[pointer.fingerNumber] = event
        send(.pointer(event))
    }
}
