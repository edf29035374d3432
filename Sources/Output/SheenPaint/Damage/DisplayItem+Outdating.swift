import SheenDisplay

extension DisplayItem {
    /// The same picture, in which the leaves with `ids` match no node of a later frame. So they are repainted.
    func outdating(_ ids: Set<Int>) -> DisplayItem {
        let content: DisplayNode.Content
        switch node.content {
        // What these read beside their child is not searched.
        case .transition, .effect(.mask, _):
            content = .group([DisplayItem(node)])
        case .group(let items):
            let outdated: [DisplayItem] = items.map { $0.outdating(ids) }
            if outdated.elementsEqual(items, by: { $0.node === $1.node }) { return self }
            content = .group(outdated)
        case .effect(let effect, let child):
            let outdated: DisplayItem = child.outdating(ids)
            if outdated.node === child.node { return self }
            content = .effect(effect, outdated)
        default:
            guard ids.contains(node.id) else { return self }
            content = .group([DisplayItem(node)])
        }
        return DisplayItem(DisplayNode(id: node.id, content, isGroupOfViews: node.isGroupOfViews), at: offset)
    }
}
