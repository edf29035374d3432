/// A view with semantics, and those inside it.
package struct SemanticNode {
    package var semantics: Semantics
    package let box: Box
    package let children: [SemanticNode]

    /// The node and all below it, in reading order.
    package var flattened: [SemanticNode] { [self] + children.flatMap(\.flattened) }
}

extension Box {
    /// The semantic nodes on screen in this subtree. A modifier's semantics merge with those of the view it wraps.
    package var semanticNodes: [SemanticNode] { isAttached ? nodes(withStructure: false) : [] }

    /// The same nodes within the rows, menus and bars that a screen reader finds its way by.
    package var semanticOutline: [SemanticNode] { isAttached ? nodes(withStructure: true) : [] }

    /// The words inside the box, whether or not it is on screen, or else the names of its images.
    package var wording: String? { labelledParts.wording }

    private var labelledParts: [Semantics] {
        let own: Semantics? = semantics
        guard !isLeaving, own?.isHidden != true else { return [] }
        if let own, own.label != nil { return [own] }
        return children.flatMap { $0.labelledParts }
    }

    func nodes(withStructure: Bool) -> [SemanticNode] {
        let stated: Semantics? = semantics
        guard followsParent, !isLeaving, stated?.isHidden != true else { return [] }
        if withStructure, let stated, stated.form == .rows {
            return [SemanticNode(semantics: stated, box: self, children: readingOrder.compactMap(\.rowNode))]
        }
        let keepsStructure: Bool = withStructure && stated?.merging == nil
        var inner = readingOrder.flatMap { $0.nodes(withStructure: keepsStructure) }
        if inner.contains(where: { $0.semantics.sortPriority != nil }) {
            inner.sort { $0.semantics.sortPriority ?? 0 > $1.semantics.sortPriority ?? 0 }
        }
        guard let stated, withStructure || !stated.states.contains(.structural) else { return inner }
        return [node(stated, around: inner)]
    }

    private func node(_ own: Semantics, around inner: [SemanticNode]) -> SemanticNode {
        if let merging = own.merging {
            let merged = merging == .combine ? own.overriding(.combining(inner.map(\.semantics))) : own
            return SemanticNode(semantics: merged, box: self, children: [])
        }
        if inner.count == 1, !own.states.contains(.structural),
            own.role == nil || own.role == .heading || own.role == inner[0].semantics.role
        {
            let box = inner[0].semantics.role == .text || inner[0].semantics.role == nil ? self : inner[0].box
            return SemanticNode(semantics: own.overriding(inner[0].semantics), box: box, children: inner[0].children)
        }
        var own = own
        if own.label == nil, own.role?.takesLabelFromContent == true { own.label = inner.map(\.semantics).wording }
        return SemanticNode(semantics: own, box: self, children: inner)
    }

    /// A child of a lazy container. One that says nothing, such as a divider, is no row unless the data has it.
    private var rowNode: SemanticNode? {
        guard !isLeaving else { return nil }
        guard gap == nil else { return SemanticNode(semantics: .structure(.gap), box: self, children: []) }
        let inner: [SemanticNode] = nodes(withStructure: true)
        guard !inner.isEmpty || isDormant || lazyRow(below: parent?.node) != nil else { return nil }
        var row: Semantics = .structure(.row)
        row.label = inner.map(\.semantics).wording
        return SemanticNode(semantics: row, box: self, children: inner)
    }
}

extension Semantics.Role {
    var takesLabelFromContent: Bool { ![.list, .scrollView, .dialog, .group].contains(self) }
}
