import SheenViews

/// The semantics of a window as lasting elements, and what has changed among them since they were last looked at.
@MainActor
package final class SemanticTree {
    package enum Change {
        /// Only the top of a subtree is named. One that has `moved` is removed and then inserted.
        case removed(SemanticElement, at: Int, moved: Bool)
        case inserted(SemanticElement)
        case updated(SemanticElement)
    }

    /// It stands for the window.
    package let root: SemanticElement
    package let cursor: ReadingCursor
    /// Whether the window has the keyboard. Only then is an element said to be focused.
    package var isWindowActive: Bool = true

    package init(of rootBox: Box) {
        cursor = ReadingCursor(in: rootBox.graph)
        root = SemanticElement(rootBox, Semantics(role: .group), parent: nil)
    }

    /// Catches up with the views. A new focus is not among the changes: ``takeNewFocus()`` gives it, after them.
    package func refresh() -> [Change] {
        var changes: [Change] = []
        reconcile(root, with: root.box.semanticOutline.reachable, isNew: false, &changes)
        let all: [SemanticElement] = Array(root.flattened.dropFirst())
        let former: SemanticElement? = cursor.element
        cursor.settle(among: all)
        let focused: SemanticElement? = cursor.element
        let inserted: [SemanticElement] = changes.flatMap { change -> [SemanticElement] in
            if case .inserted(let top) = change { top.flattened } else { [] }
        }
        let new = Set(inserted.filter { $0.description.role.isEmpty }.map(ObjectIdentifier.init))
        for element in all where !element.isGap {
            var description = AccessibleDescription(of: element, in: root.box.bounds)
            if element === former, element === focused, element.description.states.contains("focused"), isWindowActive {
                description.states.insert("focused")
            }
            if element === focused { description.states.insert("focusable") }
            guard description != element.description else { continue }
            element.description = description
            if !new.contains(ObjectIdentifier(element)) { changes.append(.updated(element)) }
        }
        return changes
    }

    /// Marks the focused element as such, and returns it if that is news.
    package func takeNewFocus() -> SemanticElement? {
        guard isWindowActive, let focused = cursor.element, focused.description.states.insert("focused").inserted else {
            return nil
        }
        return focused
    }

    private func reconcile(
        _ element: SemanticElement, with nodes: [SemanticNode], isNew: Bool, _ changes: inout [Change]
    ) {
        let old: [SemanticElement] = element.children
        let oldIndices: [Int] = old.map(\.index)
        let known = Dictionary(old.map { ($0.identity, $0) }) { first, _ in first }
        element.children = nodes.map {
            known[SemanticElement.Identity($0.box, $0.semantics)]
                ?? SemanticElement($0.box, $0.semantics, parent: element)
        }
        var index: Int = 0
        for child in element.children {
            child.index = index
            index += child.span
        }
        if !isNew {
            for step in element.children.map(\.identity).difference(from: old.map(\.identity)).inferringMoves() {
                switch step {
                case .remove(let offset, _, let destination) where !old[offset].isGap:
                    changes.append(.removed(old[offset], at: oldIndices[offset], moved: destination != nil))
                case .insert(let offset, _, _) where !element.children[offset].isGap:
                    changes.append(.inserted(element.children[offset]))
                default: break
                }
            }
        }
        for (child, node) in zip(element.children, nodes) where !child.isGap {
            child.ownBoxes = node.ownBoxes(below: element.box)
            child.semantics = node.described(by: child.ownBoxes)
            reconcile(child, with: node.partsToRead, isNew: known[child.identity] == nil, &changes)
        }
    }
}

extension SemanticNode {
    /// A control's label says what its texts and images do.
    fileprivate var partsToRead: [SemanticNode] {
        let isControl: Bool = semantics.role.map { ![.list, .scrollView, .dialog, .group].contains($0) } ?? false
        return isControl ? children.filter { !$0.semantics.isStatic } : children.reachable
    }
}
