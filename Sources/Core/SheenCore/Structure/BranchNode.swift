/// A view that shows one of several contents, each with an identity of its own.
@MainActor
protocol BranchingView: PrimitiveView {
    associatedtype Branch: Equatable
    var branch: Branch { get }
    var explicitID: AnyHashable? { get }
    func makeContent(parent: Node) -> Node?
    /// `node` was made for the same branch.
    func updateContent(_ node: Node)
}

extension BranchingView {
    var explicitID: AnyHashable? { nil }

    func update<Content>(_ node: Node, with content: Content) {
        unsafeDowncast(node, to: _ViewNode<Content>.self).update(content)
    }
}

final class BranchNode<Content: BranchingView>: _ViewNode<Content> {
    private var view: Content
    private var child: Node?
    private var leaving: [(branch: Content.Branch, departure: Departure)] = []

    init(_ view: Content, parent: Node) {
        self.view = view
        super.init(parent: parent)
        child = view.makeContent(parent: self)
    }

    override func update(_ view: Content) {
        let oldBranch = self.view.branch
        self.view = view
        guard view.branch != oldBranch else {
            if let child { view.updateContent(child) }
            return
        }
        if let child, let departure = Departure.begin(child, then: { [weak self] in self?.forgetDeparted() }) {
            leaving.append((oldBranch, departure))
        }
        if let index = leaving.firstIndex(where: { $0.branch == view.branch }) {
            let revived = leaving.remove(at: index).departure.revive()
            child = revived
            view.updateContent(revived)
        } else {
            child = nil
            child = view.makeContent(parent: self)
            child?.beginInsertion()
        }
        boxesDidChange()
    }

    private func forgetDeparted() {
        leaving.removeAll { $0.departure.node.isDestroyed }
        boxesDidChange()
    }

    override func forEachChild(_ visit: (Node) -> Void) {
        for entry in leaving { visit(entry.departure.node) }
        if let child { visit(child) }
    }

    override func explicitID(of child: Node) -> AnyHashable? { view.explicitID }

    override func releaseResources() {
        for entry in leaving { entry.departure.abandon() }
        leaving = []
        child = nil
    }
}
