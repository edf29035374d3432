/// Knows which box has the keyboard.
@MainActor
package final class FocusManager {
    private let cell: Cell<Box?> = Cell(nil)
    /// Whether it is the Tab key, rather than the app or a click, that is moving the focus just now.
    package private(set) var isTabbing: Bool = false
    /// Whether a key, rather than a pointer, was used last.
    package var isKeyboardInUse: Bool = false
    /// The box that gets the keyboard back when a popup closes. It has not been told that it lost it.
    private var suspended: Box?
    /// While views are being reloaded, one that goes is not told that it has lost the keyboard, since its heir gets it.
    var awaitsHeir: Bool = false
    private var departed: (any Responder)?

    var current: Box? { cell.untracked }

    /// A body that reads this runs again when the focus moves.
    package var focused: Box? { cell.value }

    /// What commands act on: the focused box, or the one that a menu has opened over.
    package var commandTarget: Box? {
        let current: Box? = cell.value
        return suspended ?? current
    }

    /// Takes the keyboard away for a popup, and leaves a field its selection. Returns whether it has.
    package func suspend() -> Bool {
        guard suspended == nil, let box = cell.untracked else { return false }
        suspended = box
        cell.value = nil
        return true
    }

    /// Ends a suspension. The box gets the keyboard back, unless another has taken it since.
    package func resume() {
        guard let box = suspended.take() else { return }
        if cell.untracked == nil, box.isAttached {
            cell.value = box
        } else if cell.untracked !== box {
            box.responder?.focusDidChange(to: false, isVisible: false)
        }
    }

    /// Gives the keyboard to `box`, or to nothing. `isVisible` asks for a focus ring.
    package func focus(_ box: Box?, isVisible: Bool = false) {
        let old = cell.untracked
        box?.followAttachmentFromNow()
        cell.value = box
        if let former = departed.take(), former !== box?.responder {
            former.focusDidChange(to: false, isVisible: false)
        }
        if old !== box { old?.responder?.focusDidChange(to: false, isVisible: false) }
        box?.responder?.focusDidChange(to: true, isVisible: isVisible)
    }

    /// Moves to the next or previous focusable box inside `scope`, in reading order and wrapping around.
    func advance(in scope: Box, backward: Bool) -> Bool {
        var candidates = scope.descendants.filter(\.isFocusable)
        if backward { candidates.reverse() }
        guard !candidates.isEmpty else { return false }
        let next = candidates.firstIndex { $0 === cell.untracked }.map { $0 + 1 } ?? 0
        isTabbing = true
        focus(candidates[next % candidates.count], isVisible: true)
        isTabbing = false
        return true
    }

    func boxDidDetach(_ box: Box) {
        guard cell.untracked === box else { return }
        guard awaitsHeir else { return focus(nil) }
        departed = box.responder
        cell.value = nil
    }

    func stopAwaitingHeir() {
        awaitsHeir = false
        if departed != nil { focus(nil) }
    }
}

extension Box {
    /// Whether `other` is inside this box, or is a modifier of the same view.
    package func covers(_ other: Box?) -> Bool {
        guard let other else { return false }
        return other.innermost === innermost || other.lineage.contains { $0 === self }
    }

    /// The box that takes the keyboard when this view is asked to.
    package var focusTarget: Box? {
        descendants.first(where: \.isFocusable) ?? modifiers.first(where: \.isFocusable)
    }

    package var isFocusable: Bool {
        let policy = responder?.focusPolicy
        return policy == .keyboard || policy == .always
    }
}
