import SheenScrolling

/// The layer of an open popup. It takes all input that the card does not.
struct ModalPopup<Content: View>: View {
    @Retained(PopupShield.init) private var shield: PopupShield
    let popup: Popup
    let content: () -> Content

    var body: some View {
        let shield = shield
        shield.popup = popup
        return Container(PopupLayout(popup: popup)) {
            FittedScrollView { VStack(spacing: 0, content: content) }
                .floatingCard(cornerRadius: 13, elevation: 18)
                .referenced(by: popup.card)
        }
        .responding(with: shield, claimsFrame: true)
        .onPresenceChange { $0 ? shield.takeFocus() : shield.returnFocus() }
        .detachedFromAnchorStyling()
        .environment(\.popup, popup)
    }
}

@MainActor
private final class PopupShield: Responder {
    var popup: Popup?
    private let focus: FocusManager
    private var formerFocus: Box?
    private var hasSuspendedFocus: Bool = false

    init(graph: Graph) {
        focus = graph.focus
    }

    var focusPolicy: FocusPolicy { .modalScope }

    /// A popup that the keyboard opened is ready for the keyboard.
    func takeFocus() {
        let wasKeyboard = focus.focused?.responder?.focusPolicy == .keyboard || focus.isKeyboardInUse
        // A submenu opens from an item of a menu that has suspended the focus already.
        hasSuspendedFocus = popup?.parent == nil && focus.suspend()
        formerFocus = focus.focused
        focus.focus(wasKeyboard ? selectedItem ?? items.first : nil, isVisible: true)
    }

    func returnFocus() {
        if hasSuspendedFocus { focus.resume() }
        guard let box = formerFocus.take(), box.isAttached, focus.focused == nil else { return }
        focus.focus(box, isVisible: true)
    }

    func hover(at point: CGPoint?, in box: Box) {
        if let point { popup?.neighbours?.hover(point.applying(box.transform(asDrawn: true))) }
    }

    func describe(_ semantics: inout Semantics, in box: Box) {
        semantics.actions.append(SemanticAction(.escape) { [popup] in popup?.dismiss() })
    }

    private var items: [Box] { popup?.card.box?.descendants.filter(\.isFocusable) ?? [] }

    private var selectedItem: Box? { popup?.card.box?.selectedDescendant?.focusTarget }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        popup?.dismissAll(keepingThoseAt: event.position)
        return []
    }

    func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool {
        switch box.directed(event).key {
        case .escape: popup?.dismiss()
        case .leftArrow where popup?.placement == .beside: popup?.dismiss()
        case .leftArrow where popup?.neighbours != nil: popup?.neighbours?.step(-1)
        case .rightArrow where popup?.neighbours != nil: popup?.neighbours?.step(1)
        case .downArrow: moveFocus(among: items)
        case .upArrow: moveFocus(among: items.reversed())
        case .home: focus.focus(items.first, isVisible: true)
        case .end: focus.focus(items.last, isVisible: true)
        default: return event.isPlain && focusItem(startingWith: event.key.character)
        }
        return true
    }

    private func moveFocus(among items: [Box]) {
        let next = items.firstIndex { $0 === focus.focused }.map { items[($0 + 1) % items.count] }
        focus.focus(next ?? selectedItem ?? items.first, isVisible: true)
    }

    /// The shield hears of a key after the items inside it, so their shortcuts come first.
    private func focusItem(startingWith letter: Character) -> Bool {
        let matches = items.filter { $0.wording?.lowercased().first == letter }
        guard !matches.isEmpty else { return false }
        let next = matches.firstIndex { $0 === focus.focused }.map { $0 + 1 } ?? 0
        focus.focus(matches[next % matches.count], isVisible: true)
        return true
    }
}
