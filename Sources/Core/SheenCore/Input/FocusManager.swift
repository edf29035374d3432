/// Knows which box has the keyboard.
@MainActor
package final class FocusManager {
    private let cell: Cell<Box?> = Cell(nil)
    /// Whether it is the Tab key, rather than the app or a click, that is moving the focus just now.
    package private(set) var isTabbing: Bool = false

    /// A body that reads this runs again when the focus moves.
    package var focused: Box? { cell.value }

    /// Gives the keyboard to `box`, or to nothing. `isVisible` asks for a focus ring.
    package func focus(_ box: Box?, isVisible: Bool = false) {
        let old = cell.untracked
        box?.followAttachmentFromNow()
        cell.value = box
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
        if cell.untracked === box { focus(nil) }
    }
}

extension Box {
    package var isFocusable: Bool {
        let policy = responder?.focusPolicy
        return policy == .keyboard || policy == .always
    }
}
