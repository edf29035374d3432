import CoreGraphics

/// Recognizes a button press: the pointer may wander, and counts if it lifts over the box.
@MainActor
package final class PressRecognizer: Recognizer {
    package let precedence: GesturePrecedence = .normal
    private let box: Box
    private let setPressed: (Bool) -> Void
    private let action: () -> Void

    package init(box: Box, setPressed: @escaping (Bool) -> Void = { _ in }, action: @escaping () -> Void) {
        self.box = box
        self.setPressed = setPressed
        self.action = action
    }

    package func receive(_ event: PointerEvent, in arena: GestureArena) {
        let margin = -GestureArena.slop
        let isInside =
            event.phase == .down
            || box.bounds.insetBy(dx: margin, dy: margin).contains(box.point(fromWindow: event.position))
        setPressed(isInside && event.phase != .up)
        guard event.phase == .up else { return }
        if isInside { arena.claim(self) } else { arena.withdraw(self) }
    }

    package func win() {
        action()
    }

    package func lose() {
        setPressed(false)
    }
}
