import SheenScrolling
import SheenViews

/// A semantic node that keeps its identity from frame to frame.
@MainActor
package final class SemanticElement {
    /// A view that becomes another kind of thing is another element.
    struct Identity: Hashable {
        let box: Int
        let role: Semantics.Role?
        let hasRange: Bool

        @MainActor init(_ box: Box, _ semantics: Semantics) {
            self.box = box.id
            role = semantics.role
            hasRange = semantics.range != nil
        }
    }

    let identity: Identity
    let box: Box
    package private(set) weak var parent: SemanticElement?
    /// With one for each run of rows that are not built.
    package internal(set) var children: [SemanticElement] = []
    /// Its place among its siblings, where rows that are not built count too.
    package internal(set) var index: Int = 0
    package internal(set) var semantics: Semantics
    package internal(set) var description: AccessibleDescription = AccessibleDescription()
    var ownBoxes: [Box] = []

    init(_ box: Box, _ semantics: Semantics, parent: SemanticElement?) {
        identity = Identity(box, semantics)
        self.box = box
        self.semantics = semantics
        self.parent = parent
    }

    /// How many places it takes among its siblings.
    var span: Int { box.gap?.offsets.count ?? 1 }
    package var childCount: Int { children.last.map { $0.index + $0.span } ?? 0 }
    var isGap: Bool { semantics.form == .gap }
    package var flattened: [SemanticElement] { [self] + children.flatMap(\.flattened) }
    var editor: (any TextAccess)? { box.responder as? any TextAccess }

    /// As it is drawn, in the window's points.
    var frame: CGRect {
        // A list's box is that of its rows, of which the user sees only a part.
        (semantics.form == .rows ? ownBoxes.last(where: \.isListFrame) ?? box : box).drawnFrame
    }

    /// The child that has a place, which may be a gap.
    func child(covering index: Int) -> SemanticElement? {
        children.first { ($0.index..<$0.index + $0.span).contains(index) }
    }

    func child(at point: CGPoint) -> SemanticElement? { children.last { !$0.isGap && $0.frame.contains(point) } }

    func keys(of relation: SemanticDetail.Relation) -> Set<AnyHashable> {
        Set(semantics.details.compactMap { if case .relation(relation, let key) = $0 { key } else { nil } })
    }
}

extension Box {
    var drawnFrame: CGRect { transform(asDrawn: true).bounds(of: CGRect(origin: .zero, size: presentedFrame.size)) }
}

extension [SemanticNode] {
    /// Without what lies behind a dialog.
    var reachable: [SemanticNode] { Array(self[(lastIndex { $0.semantics.states.contains(.modal) } ?? 0)...]) }
}
