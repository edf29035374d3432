import CoreGraphics

/// What passes between a view tree and assistive technology, apart from the semantics themselves.
@MainActor
package final class Assistance {
    /// Something that the app wants a screen reader to do.
    package enum Request {
        case announce(String)
        case focus(Box)
        /// Start again at the top, since the screen is another.
        case restart
    }

    /// Whether a client is listening.
    package var isActive: Bool = false
    /// Where the screen reader is, which need not be where the keyboard is.
    package let focus: Cell<Box?> = Cell(nil)
    /// Where, in the window, a drag without a pointer has been started.
    package var dragOrigin: CGPoint?
    package var onRequest: (Request) -> Void = { _ in }

    package func moveFocus(to box: Box) {
        focus.value = box
        onRequest(.focus(box))
    }
}
