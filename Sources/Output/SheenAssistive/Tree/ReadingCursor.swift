import SheenScrolling
import SheenViews

/// Where a screen reader is: with the keyboard, unless it has been sent elsewhere since that last moved.
@MainActor
package final class ReadingCursor {
    package private(set) var element: SemanticElement?

    private let graph: Graph
    private var lastKeyboardFocus: Box?
    private weak var lastChoice: SemanticElement?
    private var requested: Box?
    /// Whether what it was on has gone, as it does when a screen is pushed.
    private var isLost: Bool = false

    init(in graph: Graph) {
        self.graph = graph
    }

    package func follow(_ request: Assistance.Request) {
        switch request {
        case .focus(let box):
            move(to: box)
        case .restart:
            graph.focus.focus(nil)
            requested = nil
            isLost = true
        case .announce:
            break
        }
    }

    /// Goes to a box, and takes the keyboard along if that can go there.
    func move(to box: Box) {
        box.scrollIntoView()
        if let owner = box.focusTarget ?? box.lineage.first(where: \.isFocusable) {
            owner.responder?.moveCursor(to: box)
            graph.focus.focus(owner, isVisible: true)
        }
        lastKeyboardFocus = keyboardFocus
        lastChoice = nil
        requested = box
    }

    /// Finds its place among the elements of a frame, which are in reading order.
    func settle(among all: [SemanticElement]) {
        if let element, !all.contains(where: { $0 === element }) { isLost = true }
        element = find(among: all)
        if element != nil { isLost = false }
        graph.assistance.focus.value = element?.box
    }

    /// A menu that is fading away still has the keyboard, but is about to hand it back.
    private var keyboardFocus: Box? {
        let isLeaving: Bool = graph.focus.focused?.lineage.contains(where: \.isLeaving) == true
        return (isLeaving ? graph.focus.commandTarget : graph.focus.focused).map {
            $0.responder?.activeDescendant ?? $0
        }
    }

    private func find(among all: [SemanticElement]) -> SemanticElement? {
        let keyboard: Box? = keyboardFocus
        if exchange(&lastKeyboardFocus, with: keyboard) !== keyboard { requested = nil }
        let control: SemanticElement? = keyboard.flatMap { element(for: $0, among: all) }
        // Arrow keys move within a picker or a wheel by changing its selection.
        let choice: SemanticElement? =
            control?.semantics.form == .rows ? nil : control?.children.first(where: \.semantics.isSelected)
        if let choice, let before = exchange(&lastChoice, with: choice), before !== choice { requested = nil }
        if let found = requested.flatMap({ element(for: $0, among: all) }) {
            // A row says all that its texts do, and where it is.
            return found.semantics.isStatic && found.parent?.semantics.form == .row ? found.parent : found
        }
        if let control { return choice ?? control }
        if let dialog = all.last(where: { $0.semantics.states.contains(.modal) || $0.semantics.form == .menu }) {
            return dialog
        }
        guard isLost, keyboard == nil else { return nil }
        let first: SemanticElement? =
            all.first { $0.semantics.role == .heading }
            ?? all.first { $0.semantics.label != nil && $0.semantics.form != .menuItem }
        requested = first?.box
        return first
    }

    private func element(for box: Box, among all: [SemanticElement]) -> SemanticElement? {
        all.first { $0.box === box } ?? all.last { !$0.semantics.isStatic && $0.ownBoxes.contains { $0 === box } }
            ?? all.first { box.covers($0.box) } ?? all.last { $0.box.covers(box) }
    }
}
