import SheenViews

extension FieldEditor: TextAccess {
    var shownText: String { shown.string }
    var shownSelection: (anchor: Int, head: Int) { (shown.selection.anchor, shown.selection.head) }

    func select(from anchor: Int, to head: Int) {
        let range = SelectedRange(anchor: shown.modelOffset(anchor), head: shown.modelOffset(head))
        edit { $0.select(range) }
    }

    func replace(_ range: Range<Int>, with text: String) {
        guard environment.isEnabled else { return }
        select(from: range.lowerBound, to: range.upperBound)
        edit { if text.isEmpty { $0.delete(to: $0.selection.head, as: .single) } else { $0.insert(text, as: .single) } }
    }

    func caretRect(at offset: Int) -> CGRect? {
        guard let layout else { return nil }
        let origin = origin(of: layout)
        return layout.caretRect(at: offset).offsetBy(dx: origin.x, dy: origin.y)
    }

    func offset(nearest point: CGPoint) -> Int {
        guard let layout else { return 0 }
        let origin = origin(of: layout)
        return layout.offset(nearest: CGPoint(x: point.x - origin.x, y: point.y - origin.y))
    }
}
