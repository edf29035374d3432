import SheenViews

extension FieldEditor {
    /// Returns `false` for a key that the views around the field may have.
    func handle(_ key: KeyEvent) -> Bool {
        guard key.phase != .up else { return false }
        // While an input method composes, the keys are its own.
        guard model.composition == nil else { return true }
        guard let command = EditingCommand(key) else { return key.typesCharacter }
        return perform(command)
    }

    /// Returns `false` for a command that means nothing in this field.
    func perform(_ command: EditingCommand) -> Bool {
        let clipboard = graph.services.clipboard
        switch command {
        case .move(let target, let extending):
            return move(to: target, extending: extending)
        case .delete(let target):
            let offset = offset(of: target)
            // Search tokens and rows of code fields act on a Backspace that has nothing to delete.
            guard offset > 0 || model.selection.range.upperBound > 0 else { return false }
            edit { $0.delete(to: offset) }
        case .copy, .cut:
            guard !content.isSecure, !model.selection.isEmpty else { break }
            clipboard.text = model.selectedText
            if command == .cut { edit { $0.delete(to: $0.selection.head, as: .single) } }
        case .paste: edit { $0.insert(clipboard.text ?? "", as: .single) }
        case .selectAll: edit { $0.selectAll() }
        case .undo: edit { $0.undo() }
        case .redo: edit { $0.redo() }
        case .enter(let insists):
            if appearance.kind == .line { return submit() }
            if appearance.kind == .page || insists || !submit() { edit { $0.insert("\n") } }
        }
        return true
    }

    private func move(to target: EditingCommand.Target, extending: Bool) -> Bool {
        var (destination, column) = (offset(of: target), CGFloat?.none)
        switch target {
        case .line, .page:
            guard appearance.kind != .line else { return false }
            column = self.column ?? layout?.caretRect(at: model.selection.head).minX
        case .side(let right) where !extending && !model.selection.isEmpty:
            destination = right != isRightToLeft ? model.selection.range.upperBound : model.selection.range.lowerBound
        default:
            break
        }
        edit { $0.move(to: destination, extending: extending) }
        self.column = column
        return true
    }

    private var isRightToLeft: Bool { layout?.paragraph(at: shown.selection.head).isRightToLeft ?? false }

    private func offset(of target: EditingCommand.Target) -> Int {
        let (text, head, shown) = (model.text, model.selection.head, shown)
        switch target {
        case .character(let forward):
            return text.characterBoundary(from: head, forward: forward)
        case .word(let forward):
            // Words would give away where a password has its spaces.
            return content.isSecure
                ? offset(of: .textEdge(forward: forward)) : text.wordBoundary(from: head, forward: forward)
        case .wordToSide(let right):
            return offset(of: .word(forward: right != isRightToLeft))
        case .textEdge(let forward):
            return forward ? model.length : 0
        case .side(let right):
            let next = shown.modelOffset(layout?.offset(from: shown.selection.head, movingRight: right) ?? 0)
            // A step may end between the two halves of a CR LF.
            return next > head ? max(next, offset(of: .character(forward: true))) : next
        case .lineEdge(let forward):
            guard appearance.kind != .line, let layout else { return offset(of: .textEdge(forward: forward)) }
            let x: CGFloat = forward != isRightToLeft ? .infinity : -.infinity
            return layout.offset(nearest: CGPoint(x: x, y: layout.caretRect(at: head).midY))
        case .line(let down), .page(let down):
            guard let layout else { return head }
            let caret = layout.caretRect(at: head)
            let line = caret.height + appearance.style.lineSpacing
            let distance = target == .line(down: down) ? line : max(textFrame.height - line, line)
            let y = caret.midY + (down ? distance : -distance)
            guard y >= 0, y <= layout.size.height else { return offset(of: .textEdge(forward: down)) }
            return layout.offset(nearest: CGPoint(x: column ?? caret.minX, y: y))
        }
    }
}
