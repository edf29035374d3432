/// A renderer's own bodies for views that it shows in a way of its own.
@MainActor
package final class BodyOverrides {
    private let replaces: (Any.Type) -> Bool
    fileprivate let body: (Any) -> AnyView?
    private let answers: TypeCache<Bool> = TypeCache()

    /// `replaces` is asked once about each type.
    package init(replaces: @escaping (Any.Type) -> Bool, body: @escaping (Any) -> AnyView?) {
        self.replaces = replaces
        self.body = body
    }

    func replacesBody(of type: Any.Type) -> Bool {
        answers.plan(for: type) { replaces(type) }
    }
}

final class OverriddenNode<Content: View>: UnaryNode<Content, AnyView?> {
    override init(_ view: __shared Content, parent: Node) {
        super.init(view, parent: parent)
        evaluate()
    }

    override class func make(_ view: Content, parent: Node) -> _ViewNode<Content>? { Self(view, parent: parent) }

    override func update(_ view: Content) {
        guard isDirty || !valuesMatch(self.view, view) else { return }
        self.view = view
        evaluate()
    }

    override func evaluate() {
        reconcile(observe { graph.overrides?.body(view) })
    }
}
