import CoreGraphics

/// The part of a view that takes input. Events reach the box under the pointer, or the one with the focus, and then
/// its ancestors.
@MainActor
package protocol Responder: AnyObject {
    /// The recognizers that want to compete for a pointer that has just gone down.
    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer]
    /// Takes a key, text, wheel or drop event, or returns `false` to pass it on.
    func handle(_ event: InputEvent, in box: Box) -> Bool
    /// Takes a key that nothing on the focused path wanted, wherever the box is.
    func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool
    /// The mouse is at `point` in the box's space, or has left.
    func hover(at point: CGPoint?, in box: Box)
    var cursor: CursorShape? { get }

    var focusPolicy: FocusPolicy { get }
    /// `isVisible` tells whether the keyboard moved the focus, so that a ring should show.
    func focusDidChange(to isFocused: Bool, isVisible: Bool)
    /// The insertion point in the box's space, while the responder takes text.
    var caretRect: CGRect? { get }
    /// Whether its shortcuts also work behind a sheet or a menu, as those of a menu bar do.
    var hasGlobalShortcuts: Bool { get }
    /// The part that the keys act on while the responder has the focus, such as a list's current row.
    var activeDescendant: Box? { get }
    /// Makes a box inside the responder its active descendant.
    func moveCursor(to descendant: Box)
    /// Adds the actions and states that the responder knows of. Only assistive technology asks.
    func describe(_ semantics: inout Semantics, in box: Box)
}

package enum FocusPolicy {
    case never
    /// By Tab, as for a button.
    case keyboard
    /// By Tab or by a click, as for a text field.
    case always
    /// Never itself, and while it is shown Tab and shortcuts stay inside it, as for a sheet.
    case modalScope
}

extension Responder {
    package func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] { [] }
    package func handle(_ event: InputEvent, in box: Box) -> Bool { false }
    package func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool { false }
    package func hover(at point: CGPoint?, in box: Box) {}
    package var cursor: CursorShape? { nil }
    package var focusPolicy: FocusPolicy { .never }
    package func focusDidChange(to isFocused: Bool, isVisible: Bool) {}
    package var caretRect: CGRect? { nil }
    package var hasGlobalShortcuts: Bool { false }
    package var activeDescendant: Box? { nil }
    package func moveCursor(to descendant: Box) {}
    package func describe(_ semantics: inout Semantics, in box: Box) {}
}

private struct ResponderModifier: ElementModifier, Element {
    static var impact: Impact { .none }

    let target: (any Responder)?
    let claimsFrame: Bool

    func responder(_ box: ElementBox<Self>) -> (any Responder)? { target }

    func hitTest(_ point: CGPoint, in size: CGSize, _ box: ElementBox<Self>) -> HitResponse {
        claimsFrame && CGRect(origin: .zero, size: size).contains(point) ? .hit : .children
    }
}

extension View {
    /// Sends the view's input to `responder`. With `claimsFrame` it is hit even where it draws nothing.
    package func responding(with responder: (any Responder)?, claimsFrame: Bool = false) -> some View {
        modifier(ResponderModifier(target: responder, claimsFrame: claimsFrame))
    }
}
