import SheenControls

/// What a finger does to a row by swiping and lifting, for the keyboard and for assistive technology.
extension RowModel {
    var isEditable: Bool {
        role == .row && (mover != nil || HorizontalEdge.allCases.contains { swipeButtons(at: $0) != nil })
    }

    var editingActions: [SemanticAction] {
        var actions: [SemanticAction] = []
        for (edge, name) in [(HorizontalEdge.trailing, "Show actions"), (.leading, "Show leading actions")]
        where swipeButtons(at: edge) != nil {
            actions.append(SemanticAction(.named(name)) { [self] in RowSwipe.uncover(edge, of: self) })
        }
        if let (delete, _, offset) = deleter {
            actions.append(SemanticAction(.delete) { withAnimation { delete([offset]) } })
        }
        for (step, name) in [(-1, "Move up"), (1, "Move down")] where mover != nil {
            actions.append(SemanticAction(.named(name)) { [self] in _ = nudge(by: step) })
        }
        return actions
    }

    /// Alt with an arrow moves the row up or down, or slides it aside. The right arrow means "trailing".
    func handle(_ key: KeyEvent) -> Bool {
        guard list?.isEnabled == true, role == .row else { return false }
        if key.key == .escape, let swipe, swipe.isOpen {
            swipe.close()
            return true
        }
        guard key.modifiers.contains(.option) else { return false }
        switch key.key {
        case .upArrow, .downArrow:
            return nudge(by: key.key == .upArrow ? -1 : 1)
        case .leftArrow, .rightArrow:
            let edge: HorizontalEdge = key.key == .leftArrow ? .trailing : .leading
            guard swipeButtons(at: edge) != nil else { return false }
            RowSwipe.uncover(edge, of: self)
            return true
        default:
            return false
        }
    }

    private func nudge(by step: Int) -> Bool {
        guard let (action, list, offset) = mover, (0..<list.count).contains(offset + step) else { return false }
        withAnimation(RowMove.animation) { action([offset], step > 0 ? offset + 2 : offset - 1) }
        return true
    }
}
