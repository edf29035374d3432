import SheenSupport

/// A view's place in the graph. It owns the view's state, and stands for a list of zero or more boxes.
@MainActor
public class _Node {
    /// The node whose view code is running, which comes to depend on whatever that code reads.
    package internal(set) static var reader: Node?

    package let graph: Graph
    /// Strong, because weak references are slow; ``destroy()`` breaks the cycle.
    package private(set) var parent: Node?
    let depth: Int
    /// What the node reads. ``inherited`` is what its children get.
    let scope: Scope
    /// The node's position among the rows of its parent.
    var rowIndex: Int = 0
    /// Counts evaluations, so that what an earlier one read no longer wakes the node.
    private(set) var generation: Int = 0
    var environmentKeys: EnvironmentKeySet = EnvironmentKeySet()
    var isDirty: Bool = false
    /// Whether the dirt comes from an animation, which goes on while the view is leaving.
    var isAnimationDirty: Bool = false
    /// Set on the root of a subtree that has been removed and is still in its transition.
    var isLeaving: Bool = false
    package private(set) var isDestroyed: Bool = false
    private var awaitsObjectChange: Bool = false
    private var observation: ObservationLease?
    private var existingLink: NodeLink?

    init(parent: Node) {
        graph = parent.graph
        self.parent = parent
        depth = parent.depth + 1
        scope = parent.inherited
    }

    init(graph: Graph, scope: Scope) {
        self.graph = graph
        depth = 0
        self.scope = scope
    }

    // MARK: For subclasses

    var inherited: Scope { scope }

    /// The node's current view.
    package var anyView: AnyView { AnyView(EmptyView()) }

    /// Runs the node's own view code again, and passes the result down.
    func evaluate() {}

    func forEachChild(_ visit: (Node) -> Void) {}

    /// Appends the node's boxes in order, those that are leaving too.
    func appendBoxes(to list: inout [Box]) {
        forEachChild { $0.appendBoxes(to: &list) }
    }

    /// Tells whoever gathers this node's boxes to gather them again.
    package func boxesDidChange() {
        parent?.childBoxesDidChange()
    }

    func childBoxesDidChange() {
        boxesDidChange()
    }

    /// Whether the boxes below this node are gathered here, rather than passed up as its own.
    var endsList: Bool { false }

    /// The explicit identity that this node gives to `child`.
    func explicitID(of child: Node) -> AnyHashable? { nil }

    /// The lazy container that this node's boxes are children of.
    var lazyScope: LazyScope? { endsList ? nil : parent?.lazyScope }

    /// Builds the lazy row that has, or holds a view with, an explicit identity.
    func buildChild(holding id: AnyHashable) -> Node? { nil }

    /// Whether the node's own state differs from what a new node's would be.
    var hasChangedState: Bool { false }

    /// Lets go of state and boxes. The children have done so already.
    func releaseResources() {}

    // MARK: Dependencies

    package var environment: EnvironmentValues { scope.environment }

    /// The transaction of the current pass, as the modifiers above this node have adjusted it.
    package var transaction: Transaction {
        var result = scope.adjustment?.apply(to: graph.transaction, in: graph) ?? graph.transaction
        if !graph.animates { (result.animation, result.disablesAnimations) = (nil, true) }
        return result
    }

    package var boxes: [Box] {
        var list: [Box] = []
        appendBoxes(to: &list)
        return list
    }

    /// The container that this node's boxes are children of; `nil` where they are read as subviews.
    package var enclosingContainer: Box? {
        guard let parent else { return nil }
        guard parent.endsList else { return parent.enclosingContainer }
        return parent.boxes.first.flatMap { $0.node === parent ? $0 : nil }
    }

    /// Whether the view whose body is running is in a stack, rather than a row of a list or the like.
    package static var isReaderInStack: Bool {
        reader?.enclosingContainer?.stackAxis != nil && reader?.lazyScope == nil
    }

    var link: NodeLink {
        let link = existingLink ?? NodeLink(self)
        existingLink = link
        return link
    }

    var isInsideLeavingView: Bool { isLeaving || parent?.isInsideLeavingView == true }

    func invalidate(byAnimation: Bool = false) {
        guard !isDestroyed else { return }
        if !isDirty || (byAnimation && !isAnimationDirty) { graph.schedule(self) }
        isDirty = true
        isAnimationDirty = isAnimationDirty || byAnimation
    }

    /// Takes the news that an object which the node has read is changing. Plain writes after the first add nothing.
    func noteObjectChange(_ transaction: Transaction) {
        guard !awaitsObjectChange || !transaction.isPlain else { return }
        awaitsObjectChange = true
        graph.enqueueObjectChange(transaction) { [self] in
            awaitsObjectChange = false
            invalidate()
        }
    }

    /// Starts an evaluation: what `work` reads of state and the environment replaces the node's dependencies.
    @inline(__always)
    final func track<Result>(_ work: () -> Result) -> Result {
        isDirty = false
        isAnimationDirty = false
        generation += 1
        environmentKeys = EnvironmentKeySet()
        return trackMore(work)
    }

    /// Adds what `work` reads to the node's dependencies.
    @inline(__always)
    final func trackMore<Result>(_ work: () -> Result) -> Result {
        let (outerReader, outerKeys) = (exchange(&Node.reader, with: self), graph.keyRecorder.keys)
        graph.keyRecorder.keys = environmentKeys
        let result = work()
        environmentKeys = graph.keyRecorder.keys
        if !environmentKeys.isEmpty { scope.values.noteReading(environmentKeys) }
        Node.reader = outerReader
        graph.keyRecorder.keys = outerKeys
        return result
    }

    /// Like ``track(_:)``, for the app's own code, which may also read `@Observable` objects.
    final func observe<Result>(_ work: () -> Result) -> Result {
        var lease = observation.take()
        defer { observation = lease }
        return track { ObservationLease.observe(for: self, under: &lease, work) }
    }

    /// Marks the readers of `keys` in this subtree.
    func environmentDidChange(_ keys: EnvironmentKeySet) {
        if environmentKeys.intersects(keys) { invalidate() }
        forEachChild { $0.environmentDidChange(keys) }
    }

    final func destroy() {
        guard !isDestroyed else { return }
        isDestroyed = true
        isDirty = false
        generation += 1
        observation?.end()
        observation = nil
        existingLink?.node = nil
        forEachChild { $0.destroy() }
        releaseResources()
        parent = nil
    }
}

package typealias Node = _Node

/// The node of a view of one type.
public class _ViewNode<Content>: _Node {
    /// Another node of this class, which saves the runtime a search for the generic class. Only a class that all views of
    /// the type get overrides it; after `nil` the view is asked.
    class func make(_ view: Content, parent: Node) -> _ViewNode<Content>? { nil }

    /// Takes the view that the parent's latest evaluation produced.
    func update(_ view: Content) {}
}

extension _Node {
    /// Updates, layout and drawing all recurse, and have to fit the main thread's stack.
    static var deepest: Int { 4000 }

    /// Every node is made here, so that a renderer can give any view a body of its own.
    func makeChild<Content: View>(_ view: Content) -> _ViewNode<Content> {
        guard depth < Self.deepest else { return leaveOut(view) }
        guard let known = graph.nodeClasses[TypeKey(Content.self)] else { return makeFirstChild(view) }
        return unsafeBitCast(known, to: _ViewNode<Content>.Type.self).make(view, parent: self)
            ?? Content._makeNode(view, parent: self)
    }

    @inline(never)
    private func leaveOut<Content: View>(_ view: Content) -> _ViewNode<Content> {
        let name: Substring = "\(Content.self)".prefix(120)
        Log.warnOnce("views and modifiers are nested more than \(Self.deepest) deep, so \(name) is left out")
        return _ViewNode(parent: self)
    }

    @inline(never)
    private func makeFirstChild<Content: View>(_ view: Content) -> _ViewNode<Content> {
        let isReplaced: Bool = graph.overrides?.replacesBody(of: Content.self) == true
        let node = isReplaced ? OverriddenNode(view, parent: self) : Content._makeNode(view, parent: self)
        graph.nodeClasses[TypeKey(Content.self)] = type(of: node)
        return node
    }
}

/// A node with at most one child, of a known type.
class UnaryNode<Content: View, Child: View>: _ViewNode<Content> {
    var view: Content
    private(set) var child: _ViewNode<Child>?

    /// The view is lent, since a subclass goes on to read it, and an initializer would otherwise be given a copy.
    init(_ view: __shared Content, parent: Node) {
        self.view = view
        super.init(parent: parent)
    }

    override var anyView: AnyView { AnyView(view) }

    override func appendBoxes(to list: inout [Box]) {
        child?.appendBoxes(to: &list)
    }

    override func forEachChild(_ visit: (Node) -> Void) {
        if let child { visit(child) }
    }

    override func releaseResources() {
        child = nil
    }

    /// Updates the child, or makes it on the first evaluation.
    final func reconcile(_ content: Child) {
        if let child { child.update(content) } else { child = makeChild(content) }
    }
}
