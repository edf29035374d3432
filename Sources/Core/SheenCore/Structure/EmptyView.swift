/// No view at all.
public struct EmptyView: Sendable {
    /// It takes no place in a stack, not even a gap.
    public init() {}
}

extension EmptyView: PrimitiveView {
    public static func _makeNode(_ view: EmptyView, parent: _Node) -> _ViewNode<EmptyView> {
        _ViewNode(parent: parent)
    }
}
