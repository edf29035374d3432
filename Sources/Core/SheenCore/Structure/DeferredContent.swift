/// Content that cannot be built until layout has supplied something, such as a size. `make` returns `nil` until
/// then, and is run again when a ``Cell`` that it read is set. The content arrives with no transition.
package struct DeferredContent<Content: View>: PrimitiveView {
    fileprivate let make: () -> Content?

    package init(_ make: @escaping () -> Content?) {
        self.make = make
    }

    package static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        DeferredNode(view, parent: parent)
    }
}

private final class DeferredNode<Content: View>: UnaryNode<DeferredContent<Content>, Content> {
    override init(_ view: __shared DeferredContent<Content>, parent: Node) {
        super.init(view, parent: parent)
        evaluate()
    }

    override func update(_ view: DeferredContent<Content>) {
        self.view = view
        evaluate()
    }

    override func evaluate() {
        guard let content = observe(view.make) else { return }
        if child == nil { boxesDidChange() }
        reconcile(content)
    }
}
