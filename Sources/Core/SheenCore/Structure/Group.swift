/// Several views that stay separate children of their container. A modifier applies to each.
public struct Group<Content> {
    package let content: Content

    package init(wrapping content: Content) {
        self.content = content
    }
}

extension Group {
    public typealias Body = Never
}

extension Group: View, PrimitiveView where Content: View {
    /// Groups the views that `content` builds.
    public nonisolated init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        parent.makeChild(view) { $0.content }
    }
}
