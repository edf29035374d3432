import SheenControls

extension ListModel: Responder {
    var focusPolicy: FocusPolicy {
        guard isEnabled else { return .never }
        if selection != nil || children.contains(where: isChoosable) { return .always }
        return children.contains(where: isBrowsable) ? .keyboard : .never
    }

    var activeDescendant: Box? { cursorRow }

    private func isChoosable(_ row: Box) -> Bool {
        selection?.tag(of: row) != nil || row[trait: ListRowLinkKey.self]?.openBeside != nil
    }

    /// Whether the arrow keys stop at a row. One that Tab cannot reach is a stop if it can be edited, or if a screen
    /// reader has to read it.
    private func isBrowsable(_ row: Box) -> Bool {
        if isChoosable(row) { return true }
        guard let model = row.rowModel, model.role == .row, graph.assistance.isActive || model.isEditable else {
            return false
        }
        return row.wrapped?.descendants.contains(where: \.isFocusable) == false
    }

    /// What Return does to a row.
    func activate(_ row: Box, toggles: Bool) {
        browse(to: row, modifiers: [], toggles: toggles)
        rowAction?(row)
    }

    func moveCursor(to descendant: Box) {
        guard let row = descendant.lineage.first(where: { $0.parent === window?.box }), isBrowsable(row) else { return }
        cursorRow = row
        window?.box?.invalidatePlacement()
    }

    func focusDidChange(to isFocused: Bool, isVisible: Bool) {
        showsFocus = isFocused && isVisible
        if showsFocus, cursorRow == nil {
            cursorRow = selectedRows.first ?? children.first(where: isBrowsable)
        }
    }

    /// A press anywhere else closes the row that is swiped open.
    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        if let row = openRow?.box, !row.bounds.contains(row.point(fromWindow: event.position)) {
            openRow?.swipe?.close()
        }
        return []
    }

    private var selectedRows: [Box] { children.filter { $0.rowModel?.look.isHighlighted == true } }

    /// Selects as a click on `row` does.
    func select(_ row: Box, modifiers: EventModifiers, toggles: Bool) {
        guard isBrowsable(row) else { return }
        cursorRow = row
        window?.box?.invalidatePlacement()
        guard let selection, let tag = selection.tag(of: row) else { return }
        if selection.isMultiple, modifiers.contains(.shift),
            let start = children.firstIndex(where: { $0 === rangeStart }),
            let end = children.firstIndex(where: { $0 === row })
        {
            return selection.write(tags(in: children[min(start, end)...max(start, end)]))
        }
        rangeStart = row
        guard toggles else { return selection.write([tag]) }
        let others = selection.isMultiple ? selection.values : selection.values.intersection([tag])
        selection.write(others.symmetricDifference([tag]))
    }

    /// Rows that are not built go by their ids.
    private func tags(in boxes: ArraySlice<Box>) -> Set<AnyHashable> {
        guard let selection else { return [] }
        let all = boxes.flatMap { box -> [AnyHashable] in
            guard let gap = box.gap else { return selection.tag(of: box).map { [$0] } ?? [] }
            return gap.offsets.map(gap.list.anyID).filter(selection.accepts)
        }
        return Set(all)
    }

    // MARK: Keys

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard case .key(let key) = event, key.phase != .up, graph.focus.focused === box else {
            return false
        }
        let isCommand = key.modifiers.holdsCommandKey
        if cursorRow?.rowModel?.handle(box.directed(key)) == true { return true }
        switch key.key {
        case .upArrow, .downArrow, .home, .end:
            let isForward = key.key == .downArrow || key.key == .home
            let isFromEdge = key.key == .home || key.key == .end
            graph.enqueue { [self] in moveCursor(forward: isForward, fromEdge: isFromEdge, modifiers: key.modifiers) }
        case .space, .return:
            guard let cursorRow else { return false }
            browse(to: cursorRow, modifiers: [], toggles: key.key == .space && selection?.isMultiple == true)
            if key.key == .return { rowAction?(cursorRow) }
        case "a" where isCommand && selection?.isMultiple == true: selection?.write(tags(in: children[...]))
        case .delete, .deleteForward: return deleteSelection()
        default: return false
        }
        return true
    }

    private func moveCursor(forward: Bool, fromEdge: Bool, modifiers: EventModifiers) {
        let isCursorCurrent = cursorRow?.rowModel?.look.isHighlighted == true || selectedRows.isEmpty
        let isNothingChosen =
            selectedRows.isEmpty && selection?.values.isEmpty != false && cursorRow.map(isChoosable) != false
        let start =
            fromEdge || isNothingChosen ? nil : isCursorCurrent ? cursorRow : selectedRows.first
        guard let row = selectableRow(after: start, forward: forward), let node = row.innermost.node else { return }
        showsFocus = true
        _ = prepareRows([row])
        browse(to: row, modifiers: modifiers, toggles: false)
        scroller?.scroll(to: .view(node, anchor: nil), animation: nil)
    }

    /// A click presses a row's link by itself, and a key does not.
    private func browse(to row: Box, modifiers: EventModifiers, toggles: Bool) {
        select(row, modifiers: modifiers, toggles: toggles)
        if selection?.isMultiple != true { row[trait: ListRowLinkKey.self]?.openBeside?() }
    }

    /// Builds rows on the way, up to a limit, in case none can be selected.
    private func selectableRow(after start: Box?, forward: Bool) -> Box? {
        for _ in 0..<100 {
            let all = forward ? children : children.reversed()
            let ahead = all.dropFirst(all.firstIndex { $0 === start }.map { $0 + 1 } ?? 0)
            guard let next = ahead.first(where: { $0.gap != nil || isBrowsable($0) }) else { return nil }
            guard let gap = next.gap else { return next }
            gap.list.build(forward ? gap.offsets.prefix(1) : gap.offsets.suffix(1))
            graph.runBodies()
            _ = prepareRows(children)
        }
        return nil
    }

    private func deleteSelection() -> Bool {
        guard let selection else { return false }
        var orders: [(list: any LazyRows, action: (IndexSet) -> Void, offsets: IndexSet)] = []
        for row in children {
            guard let model = row.rowModel, let (action, list, offset) = model.deleter else { continue }
            if !orders.contains(where: { $0.list === list }) {
                let unbuilt = children.compactMap(\.gap).filter { $0.list === list }.flatMap(\.offsets)
                orders.append(
                    (list, action, IndexSet(unbuilt.filter { selection.values.contains(list.anyID(at: $0)) })))
            }
            if model.isSelected, let index = orders.firstIndex(where: { $0.list === list }) {
                orders[index].offsets.insert(offset)
            }
        }
        orders.removeAll(where: \.offsets.isEmpty)
        guard !orders.isEmpty else { return false }
        withAnimation {
            selection.write([])
            for order in orders.reversed() { order.action(order.offsets) }
        }
        return true
    }
}
