/// A view that is one box: a leaf or, when it has children, a container.
@MainActor
package protocol ElementView: PrimitiveView {
    associatedtype Behavior: Element = Self
    associatedtype Children: View = EmptyView

    /// The view's element. It is made again when the view, or anything that this reads, changes.
    func element(in environment: EnvironmentValues) -> Behavior
    var children: Children { get }
}

extension ElementView where Behavior == Self {
    package func element(in environment: EnvironmentValues) -> Self { self }
}

extension ElementView where Children == EmptyView {
    package var children: EmptyView { EmptyView() }
}

extension ElementView {
    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        Children.self == EmptyView.self ? LeafNode(view, parent: parent) : ContainerNode(view, parent: parent)
    }
}

/// An element with children, for a body that needs a box of its own.
package struct Container<Behavior: Element, Children: View>: ElementView {
    package let behavior: Behavior
    package let children: Children

    package init(_ behavior: Behavior, @ViewBuilder children: () -> Children = { EmptyView() }) {
        self.behavior = behavior
        self.children = children()
    }

    package func element(in environment: EnvironmentValues) -> Behavior { behavior }
}

/// The node of a view that gathers its content's boxes as the children of one box.
class GatheringNode<Content: View, Children: View, Behavior: Element>: UnaryNode<Content, Children>, BoxGatherer {
    var box: ElementBox<Behavior>?
    private var isStale: Bool = false

    override var endsList: Bool { true }

    override func appendBoxes(to list: inout [Box]) {
        if let box { list.append(box) }
    }

    override func childBoxesDidChange() {
        if !isStale { graph.scheduleGathering(self) }
        isStale = true
    }

    func gatherBoxes() {
        isStale = false
        if let child { box?.setChildren(child.boxes) }
    }

    override func releaseResources() {
        super.releaseResources()
        box?.destroy()
        box = nil
    }
}

private final class ContainerNode<Content: ElementView>: GatheringNode<Content, Content.Children, Content.Behavior> {
    override init(_ view: __shared Content, parent: Node) {
        super.init(view, parent: parent)
        box = element(of: view).makeBox(for: self)
        reconcile(view.children)
        gatherBoxes()
    }

    override class func make(_ view: Content, parent: Node) -> _ViewNode<Content>? { Self(view, parent: parent) }

    override func update(_ view: Content) {
        self.view = view
        box?.update(element(of: view))
        reconcile(view.children)
    }

    override func evaluate() {
        box?.update(element(of: view))
    }
}

private final class LeafNode<Content: ElementView>: _ViewNode<Content> {
    private var view: Content
    private var box: ElementBox<Content.Behavior>?

    init(_ view: __shared Content, parent: Node) {
        self.view = view
        super.init(parent: parent)
        box = element(of: view).makeBox(for: self)
    }

    override class func make(_ view: Content, parent: Node) -> _ViewNode<Content>? { Self(view, parent: parent) }

    override var anyView: AnyView { AnyView(view) }

    override func update(_ view: Content) {
        guard isDirty || !valuesMatch(self.view, view) else { return }
        self.view = view
        box?.update(element(of: view))
    }

    override func evaluate() {
        box?.update(element(of: view))
    }

    override func appendBoxes(to list: inout [Box]) {
        if let box { list.append(box) }
    }

    override func releaseResources() {
        box?.destroy()
        box = nil
    }
}

extension Node {
    fileprivate func element<Content: ElementView>(of view: Content) -> Content.Behavior {
        track { view.element(in: environment) }
    }
}
