/// The result of `if` with `else`, or of `switch`, in a view builder.
public struct _ConditionalContent<First, Second> {
    package enum Storage {
        case first(First)
        case second(Second)
    }

    package let storage: Storage

    package init(storage: Storage) {
        self.storage = storage
    }
}

extension _ConditionalContent {
    public typealias Body = Never
}

extension _ConditionalContent: View, PrimitiveView, BranchingView where First: View, Second: View {
    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> { BranchNode(view, parent: parent) }

    var branch: Bool {
        if case .first = storage { true } else { false }
    }

    func makeContent(parent: Node) -> Node? {
        switch storage {
        case .first(let content): parent.makeChild(content)
        case .second(let content): parent.makeChild(content)
        }
    }

    func updateContent(_ node: Node) {
        switch storage {
        case .first(let content): update(node, with: content)
        case .second(let content): update(node, with: content)
        }
    }
}

extension Optional: View, PrimitiveView, BranchingView where Wrapped: View {
    public typealias Body = Never

    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> { BranchNode(view, parent: parent) }

    var branch: Bool { self != nil }

    func makeContent(parent: Node) -> Node? { map(parent.makeChild) }

    func updateContent(_ node: Node) {
        if let self { update(node, with: self) }
    }
}

private struct IdentifiedView<Content: View, ID: Hashable>: BranchingView {
    let content: Content
    let branch: ID

    static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> { BranchNode(view, parent: parent) }

    var explicitID: AnyHashable? { branch }

    func makeContent(parent: Node) -> Node? { parent.makeChild(content) }

    func updateContent(_ node: Node) {
        update(node, with: content)
    }
}

extension View {
    /// Ties the view's identity, and so its state, to a value.
    public func id<ID: Hashable>(_ id: ID) -> some View {
        IdentifiedView(content: self, branch: id)
    }
}
