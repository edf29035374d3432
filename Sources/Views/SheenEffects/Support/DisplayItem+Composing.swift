extension DisplayItem {
    init?(grouping items: [DisplayItem]) {
        guard let first = items.first else { return nil }
        self = items.count == 1 ? first : DisplayItem(DisplayNode(.group(items)))
    }

    func transformed(by transform: CGAffineTransform) -> DisplayItem {
        let projection = ProjectionTransform(transform)
        guard projection.isTranslation else { return under(.transform(projection)) }
        return DisplayItem(node, at: CGPoint(x: offset.x + transform.tx, y: offset.y + transform.ty))
    }

    /// The tree with another picture for each outermost node that `replacement` gives one, in that node's space.
    func replacing(_ replacement: (DisplayNode) -> DisplayItem?) -> DisplayItem {
        if let new = replacement(node) {
            return new.transformed(by: CGAffineTransform(translationX: offset.x, y: offset.y))
        }
        let content: DisplayNode.Content
        switch node.content {
        case .group(let items): content = .group(items.map { $0.replacing(replacement) })
        case .effect(let effect, let item): content = .effect(effect, item.replacing(replacement))
        default: return self
        }
        return DisplayItem(DisplayNode(id: node.id, content), at: offset)
    }
}
