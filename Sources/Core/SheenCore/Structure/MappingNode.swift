extension Node {
    /// The node of a view that is another view under a different type, with no state or dependencies of its own.
    package func makeChild<Content: View>(_ view: Content, mapping map: @escaping (Content) -> some View) -> _ViewNode<
        Content
    > {
        MappingNode(view, parent: self, map: map)
    }
}

private final class MappingNode<Content: View, Child: View>: UnaryNode<Content, Child> {
    private let map: (Content) -> Child

    init(_ view: Content, parent: Node, map: @escaping (Content) -> Child) {
        self.map = map
        super.init(view, parent: parent)
        update(view)
    }

    override func update(_ view: Content) {
        self.view = view
        reconcile(map(view))
    }
}
