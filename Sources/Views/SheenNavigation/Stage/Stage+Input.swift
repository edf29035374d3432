extension Stage: Responder {
    private static let edgeWidth: CGFloat = 22

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard event.button == .primary, flight == nil, canGoBack,
            box.directedPoint(fromWindow: event.position).x < Self.edgeWidth,
            !box.descendants.dropFirst().contains(where: { ($0.responder as? Stage)?.canGoBack == true })
        else { return [] }
        let swipe = DragRecognizer(precedence: .high, accepts: { $0.width * box.trailingSign > abs($0.height) }) {
            [weak self] drag in
            self?.follow(drag, in: box)
        }
        return [swipe]
    }

    func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool {
        guard event.isCancel, canGoBack else { return false }
        goBack()
        return true
    }

    private func follow(_ drag: DragRecognizer.Drag, in box: Box) {
        let width = max(box.bounds.width, 1)
        let distance = drag.translation.width * box.trailingSign - GestureArena.slop
        if drag.phase == .began { grab() }
        scrub(to: distance / width)
        guard drag.phase == .ended || drag.phase == .cancelled else { return }
        let aim = distance + drag.velocity.width * box.trailingSign * DragRecognizer.lookAhead
        release(completing: drag.phase == .ended && aim > width / 2)
    }
}

extension KeyEvent {
    /// A key that is held must not close one thing after another.
    var isCancel: Bool { phase == .down && KeyboardShortcut.cancelAction.matches(self) }
}
