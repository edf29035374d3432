import CoreGraphics

/// Recognizes a drag, once the pointer has gone far enough in an accepted direction.
@MainActor
package final class DragRecognizer: Recognizer {
    /// Positions are in the window's space.
    package struct Drag {
        package enum Phase {
            case began, changed, ended, cancelled
        }

        package var phase: Phase = .began
        package var start: CGPoint = .zero
        package var location: CGPoint = .zero
        package var velocity: CGSize = .zero
        package var time: Double = 0

        package var translation: CGSize { CGSize(width: location.x - start.x, height: location.y - start.y) }
    }

    package let precedence: GesturePrecedence
    private let minimumDistance: CGFloat
    private let accepts: (CGSize) -> Bool
    private let handler: (Drag) -> Void
    private var drag: Drag = Drag()
    private var tracker: VelocityTracker = VelocityTracker()
    private var hasClaimed: Bool = false
    private var isActive: Bool = false
    private var hasLifted: Bool = false

    /// `accepts` is asked once, about the translation that first reaches `minimumDistance`.
    package init(
        minimumDistance: CGFloat = GestureArena.slop, precedence: GesturePrecedence = .normal,
        accepts: @escaping (CGSize) -> Bool = { _ in true }, handler: @escaping (Drag) -> Void
    ) {
        self.minimumDistance = minimumDistance
        self.precedence = precedence
        self.accepts = accepts
        self.handler = handler
    }

    package func receive(_ event: PointerEvent, in arena: GestureArena) {
        guard !hasLifted else { return }
        if event.phase == .down { drag.start = event.position }
        tracker.add(event.position, at: event.time)
        (drag.location, drag.velocity, drag.time) = (event.position, tracker.velocity, event.time)
        hasLifted = event.phase == .up
        if isActive { return report(hasLifted ? .ended : .changed) }
        guard !hasClaimed else { return }
        let isFarEnough = drag.location.distance(to: drag.start) >= minimumDistance
        if isFarEnough, accepts(drag.translation) {
            hasClaimed = true
            arena.claim(self)
        } else if isFarEnough || hasLifted {
            arena.withdraw(self)
        }
    }

    package func win() {
        isActive = true
        report(.began)
        if hasLifted { report(.ended) }
    }

    package func lose() {
        if isActive, !hasLifted { report(.cancelled) }
    }

    private func report(_ phase: Drag.Phase) {
        drag.phase = phase
        handler(drag)
    }
}
