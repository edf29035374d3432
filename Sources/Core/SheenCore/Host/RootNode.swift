/// The top of a graph. Its box has the app's view as the first child, and then the window overlays.
final class RootNode: Node, BoxGatherer {
    private(set) var box: ElementBox<CenteringElement>?
    private var child: _ViewNode<AnyView>?
    private var isStale: Bool = false

    init(graph: Graph, environment: EnvironmentValues) {
        var environment = environment
        environment.recorder = graph.keyRecorder
        super.init(graph: graph, scope: Scope(values: Scope.Values(environment), adjustment: nil))
        graph.root = self
        box = ElementBox(CenteringElement(), node: self, isWrapper: false)
        box?.followAttachmentFromNow()
        box?.setAttached(true)
    }

    /// The app's view, which the host has made a single box.
    var contentBox: Box? { box?.subviews.first }

    func show(_ view: AnyView) {
        if let child { return child.update(view) }
        child = makeChild(view)
        childBoxesDidChange()
    }

    override var endsList: Bool { true }

    override func childBoxesDidChange() {
        if !isStale { graph.scheduleGathering(self) }
        isStale = true
    }

    func gatherBoxes() {
        isStale = false
        box?.setChildren((child?.boxes ?? []) + graph.overlays)
    }

    override func forEachChild(_ visit: (Node) -> Void) {
        if let child { visit(child) }
    }

    override func releaseResources() {
        box?.destroy()
        box = nil
        child = nil
    }
}
