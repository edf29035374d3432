import SheenTesting
import SheenTextInput
import SheenViews

/// A value that a test and a view share.
@MainActor
final class Shared<Value> {
    private let cell: Cell<Value>

    init(_ value: Value) {
        cell = Cell(value)
    }

    var value: Value {
        get { cell.value }
        set { cell.value = newValue }
    }

    var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}

extension TestHost {
    /// Shows a view at the top left, so that the window's points are the view's.
    convenience init(corner view: some View, width: CGFloat = 300, height: CGFloat = 200, date: Date = Date()) {
        let placed = view.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
        self.init(placed, size: CGSize(width: width, height: height), date: date)
    }

    /// Gives the first field the keyboard, with the caret at its end.
    func focusField() {
        press(.tab)
        press(.end, modifiers: .control)
    }

    /// What Ctrl+C copies.
    var copied: String? {
        clipboard = nil
        press("c", modifiers: .control)
        return clipboard
    }

    var caret: CGRect { scene.host.caretRect ?? .null }

    /// The leaves that are drawn, from back to front.
    var drawn: [DisplayNode.Content] {
        func leaves(_ item: DisplayItem) -> [DisplayNode.Content] {
            switch item.node.content {
            case .group(let items): items.flatMap(leaves)
            case .effect(_, let inner): leaves(inner)
            default: [item.node.content]
            }
        }
        return scene.host.displayItem.map(leaves) ?? []
    }

    var layouts: [any TextLayout] { drawn.compactMap { if case .text(let layout, _) = $0 { layout } else { nil } } }

    var runs: [StyledText.Run] { layouts.flatMap(\.text.runs) }
}
