/// Lets a text's links be clicked, and its characters be selected and copied.
@MainActor
package final class TextResponder: Responder {
    private weak var box: ElementBox<TextElement>?
    private var isOverLink: Bool = false
    private(set) var selection: SelectedRange = SelectedRange(caret: 0) {
        didSet { if selection != oldValue { box?.invalidate(.display) } }
    }

    init(box: ElementBox<TextElement>) {
        self.box = box
    }

    private var isSelectable: Bool { box?.element.selectionColor != nil }
    private var string: String { box?.element.text.runs.map(\.string).joined() ?? "" }
    private var layout: (any TextLayout)? { box.flatMap { $0.element.layout(for: $0.proposal ?? .unspecified, $0) } }

    package var cursor: CursorShape? { isOverLink ? .link : isSelectable ? .text : nil }

    /// A text is no stop for Tab, but holds the keyboard while a selection in it might be copied.
    package var focusPolicy: FocusPolicy { selection.isEmpty ? .never : .keyboard }

    package func hover(at point: CGPoint?, in box: Box) {
        isOverLink = point.flatMap(link) != nil
    }

    package func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard event.button == .primary else { return [] }
        if let url = link(at: box.point(fromWindow: event.position)), let open = self.box?.element.openLink {
            return [PressRecognizer(box: box) { open(url) }]
        }
        guard isSelectable, event.device == .mouse else { return [] }
        return [
            SelectionRecognizer(
                text: string, anchor: nil, offset: { self.layout?.offset(nearest: box.point(fromWindow: $0)) ?? 0 },
                select: {
                    self.selection = $0
                    if !$0.isEmpty { box.graph.focus.focus(box) }
                })
        ]
    }

    package func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard case .key(let key) = event, key.phase != .up, key.modifiers.holdsCommandKey else { return false }
        switch key.key {
        case "c" where !selection.isEmpty: box.graph.services.clipboard.text = String(string[offsets: selection.range])
        case "a": selection = SelectedRange(anchor: 0, head: string.utf8.count)
        default: return false
        }
        return true
    }

    package func focusDidChange(to isFocused: Bool, isVisible: Bool) {
        if !isFocused { selection = SelectedRange(caret: 0) }
    }

    private func link(at point: CGPoint) -> URL? {
        guard let element = box?.element, element.openLink != nil, let layout else { return nil }
        return element.ornaments.first { $0.link != nil && $0.rects(in: layout).contains { $0.contains(point) } }?.link
    }
}
