/// Lets the keyboard work a control of the app's own through its accessibility actions.
@MainActor
package final class KeyboardStop: Responder {
    private(set) var showsRing: Bool = false
    private weak var box: Box?

    init(box: Box) {
        self.box = box
    }

    /// A view that takes the focus in another way, or is part of a control, needs no second stop.
    package var focusPolicy: FocusPolicy {
        guard let box, !box.lineage.contains(where: { $0.controlKind != nil }) else { return .never }
        let isRuledOut: Bool = box.modifiers.contains { outer in
            let semantics: Semantics? = outer.semantics
            return semantics?.isHidden == true || semantics?.states.contains(.ignoresInteraction) == true
                || (!(outer.responder is KeyboardStop) && outer.isFocusable)
        }
        return isRuledOut || box.descendants.dropFirst().contains(where: \.isFocusable) ? .never : .keyboard
    }

    package func focusDidChange(to isFocused: Bool, isVisible: Bool) {
        showsRing = isFocused && isVisible
        box?.invalidate(.display)
    }

    package func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard case .key(let key) = event, key.phase != .up, key.isPlain, box.covers(box.graph.focus.focused),
            let node = (box.modifiers.last ?? box).semanticNodes.first
        else { return false }
        let action: SemanticAction?
        let semantics: Semantics = node.described(by: node.ownBoxes(below: nil))
        switch key.key {
        case .space, .return:
            guard box.graph.focus.focused?.responder is KeyboardStop else { return false }
            action = semantics.action(.activate)
        case .upArrow, .rightArrow: action = semantics.action(.increment)
        case .downArrow, .leftArrow: action = semantics.action(.decrement)
        default: action = nil
        }
        action?.perform()
        return action != nil
    }
}
