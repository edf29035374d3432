// Controls reckon x from their leading edge. `ElementFeatures.mirrors` turns that into places for children; these do
// the same for what a control draws itself, and the reverse for the input that it gets.

extension Box {
    /// What turns a distance to the right into one toward the trailing edge, and back.
    package var trailingSign: CGFloat { runsRightToLeft ? -1 : 1 }

    /// Turns a rectangle in the box's space into one that is measured from its leading edge, and back.
    package func directed(_ rect: CGRect) -> CGRect { runsRightToLeft ? rect.flipped(in: frame.width) : rect }

    /// A point of the window, measured from the box's top leading corner.
    package func directedPoint(fromWindow position: CGPoint) -> CGPoint {
        directed(CGRect(origin: point(fromWindow: position), size: .zero)).origin
    }

    /// The event with the right arrow standing for "trailing", and the left arrow for "leading".
    package func directed(_ event: KeyEvent) -> KeyEvent {
        guard event.key == .leftArrow || event.key == .rightArrow, runsRightToLeft else { return event }
        return KeyEvent(
            event.phase, key: event.key == .leftArrow ? .rightArrow : .leftArrow, modifiers: event.modifiers)
    }
}

extension CGRect {
    /// The mirror image within a space of `width`.
    package func flipped(in width: CGFloat) -> CGRect {
        isNull ? self : CGRect(x: width - maxX, y: minY, width: self.width, height: height)
    }
}
