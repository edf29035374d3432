import SheenViews

/// Repeats the last movement of a drag, so that a selection goes on scrolling while the pointer rests outside.
@MainActor
final class RepeatingRecognizer: Recognizer {
    private static let interval: Double = 0.05

    let precedence: GesturePrecedence = .normal
    private let base: any Recognizer
    private let clock: FrameClock
    private var repetition: FrameClock.Alarm? {
        didSet { oldValue?.cancel() }
    }

    init(_ base: any Recognizer, clock: FrameClock) {
        self.base = base
        self.clock = clock
    }

    func receive(_ event: PointerEvent, in arena: GestureArena) {
        if event.phase == .down { arena.claim(self) }
        base.receive(event, in: arena)
        repetition =
            event.phase == .move ? clock.after(Self.interval) { [weak self] in self?.receive(event, in: arena) } : nil
    }

    func win() {}

    func lose() {
        repetition = nil
    }
}
