/// Darkens the window behind a presentation, and takes the clicks that miss it.
struct Scrim: View {
    @Environment(\.colorScheme) private var colorScheme: ColorScheme
    var dims: Bool = true
    var blocks: Bool = true
    let onTap: @MainActor () -> Void

    var body: some View {
        let opacity: Double = !dims || !blocks ? 0 : colorScheme == .dark ? 0.5 : 0.22
        return Pressable(behavior: .pointerOnly, action: onTap) { _ in Color.black.opacity(opacity) }
            .environment(\.isEnabled, true)
            .allowsHitTesting(blocks)
            .transition(.opacity.animation(.easeOut(duration: 0.25)))
    }
}

/// Keeps the keyboard inside a presentation, and gives it Escape and Return.
struct ModalScope: ElementModifier, Element {
    final class Keys: Responder {
        var scope: ModalScope?
        /// The control that the keyboard was at, and goes back to.
        weak var formerFocus: Box?

        var focusPolicy: FocusPolicy { scope?.isModal == true ? .modalScope : .never }

        func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool {
            let isReturn = event.phase == .down && KeyboardShortcut.defaultAction.matches(event)
            let action = event.isCancel ? scope?.onCancel : isReturn ? scope?.onReturn : nil
            action?()
            return action != nil
        }
    }

    static var impact: Impact { .data }

    var isModal: Bool = true
    var isAlert: Bool = false
    var label: String?
    var onCancel: (@MainActor () -> Void)?
    var onReturn: (@MainActor () -> Void)?

    var semantics: Semantics? {
        var result = Semantics(role: .dialog, label: label)
        result.form = isAlert ? .alert : nil
        result.states = isModal ? .modal : []
        result.actions = onCancel.map { [SemanticAction(.escape, perform: $0)] } ?? []
        return result
    }

    func makeStorage() -> Keys { Keys() }

    func didUpdate(_ box: ElementBox<Self>) {
        box.storage.scope = self
    }

    var features: ElementFeatures { .observesAttachment }

    func attachmentDidChange(_ box: ElementBox<Self>) {
        guard isModal else { return }
        let (focus, keys, isShown) = (box.graph.focus, box.storage, box.isAttached)
        box.graph.performLater {
            if !isShown, focus.focused == nil, focus.isKeyboardInUse, let former = keys.formerFocus, former.isAttached {
                focus.focus(former, isVisible: true)
            }
            guard isShown, let outside = focus.focused, !box.covers(outside) else { return }
            // As on iOS, a field does not start editing again.
            keys.formerFocus = outside.responder is any TextAccess ? nil : outside
            focus.focus(nil)
        }
    }

    func responder(_ box: ElementBox<Self>) -> (any Responder)? { box.storage }
}
