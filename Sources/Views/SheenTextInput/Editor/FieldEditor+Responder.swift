import SheenViews

extension FieldEditor: Responder {
    var focusPolicy: FocusPolicy { environment.isEnabled ? .always : .never }

    var cursor: CursorShape? { environment.isEnabled ? .text : nil }

    var caretRect: CGRect? { isFocused ? caretRect(at: shown.selection.head) : nil }

    func focusDidChange(to isFocused: Bool, isVisible: Bool) {
        setFocused(isFocused, byKeyboard: graph.focus.isTabbing)
    }

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        switch event {
        case .key(let key): return handle(key)
        case .text(let text): edit { $0.insert(text) }
        case .composition(let text, let caret): edit { $0.compose(text, caret: caret) }
        case .wheel(let wheel): return scroll(by: wheel.delta)
        case .activation(let isActive):
            restartBlinking(isWindowActive: isActive)
            return false
        case .pointer, .droppedFiles: return false
        }
        return true
    }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard environment.isEnabled, event.button == .primary else { return [] }
        // What an input method has left unfinished is kept as it stands.
        if let marked = model.composition?.text { edit { $0.insert(marked) } }
        guard event.device == .mouse || event.clickCount > 1 else {
            return touchRecognizers(at: event.position, in: box)
        }
        let anchor = event.modifiers.contains(.shift) ? shown.selection.anchor : nil
        let selector = SelectionRecognizer(text: shown.string, anchor: anchor, offset: shownOffset) { [self] range in
            let shown = shown
            let selection = SelectedRange(anchor: shown.modelOffset(range.anchor), head: shown.modelOffset(range.head))
            let selectsAll = content.isSecure && event.clickCount > 1
            edit { if selectsAll { $0.selectAll() } else { $0.select(selection) } }
        }
        return [RepeatingRecognizer(selector, clock: graph.clock)]
    }

    /// A finger places the caret with a tap. Its drags scroll the field if they can, and else what lies around it.
    private func touchRecognizers(at position: CGPoint, in box: Box) -> [any Recognizer] {
        let tap = PressRecognizer(box: box) { [self] in
            let offset = shown.modelOffset(shownOffset(at: position))
            edit { $0.move(to: offset, extending: false) }
        }
        var last = CGSize.zero
        let drag = DragRecognizer(accepts: { [self] in
            scroll(by: CGSize(width: -$0.width.direction, height: -$0.height.direction))
        }) { [self] drag in
            let now = drag.translation
            if drag.phase != .began {
                _ = scroll(by: CGSize(width: last.width - now.width, height: last.height - now.height))
            }
            last = now
        }
        return [tap, drag]
    }

    private func shownOffset(at windowPoint: CGPoint) -> Int {
        guard let point = box?.point(fromWindow: windowPoint) else { return 0 }
        // The text under the pointer is where it was last drawn, wherever the caret has gone since.
        viewport.followsCaret = false
        return offset(nearest: point)
    }

    /// Returns whether the text could move.
    private func scroll(by delta: CGSize) -> Bool {
        guard let layout, delta.width.isFinite, delta.height.isFinite else { return false }
        let old = origin(of: layout)
        viewport.offset.x += delta.width
        viewport.offset.y += delta.height
        box?.invalidate(.display)
        return origin(of: layout) != old
    }
}

extension CGFloat {
    fileprivate var direction: CGFloat { self > 0 ? 1 : self < 0 ? -1 : 0 }
}
