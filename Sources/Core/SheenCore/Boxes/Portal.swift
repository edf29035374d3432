import CoreGraphics

/// Views that belong to an object, rather than to a place among other views. Their state lasts as long as the portal
/// does, whichever box adopts theirs, and while none does they are off screen.
@MainActor
package final class Portal<Content: View> {
    private let node: _ViewNode<Content>

    /// `nil` if the graph has been closed.
    package init?(_ view: Content, in graph: Graph) {
        guard let root = graph.root, !root.isDestroyed else { return nil }
        node = graph.gatheringLists { root.makeChild(view) }
        graph.portals[ObjectIdentifier(node)] = node
    }

    isolated deinit {
        node.graph.portals[ObjectIdentifier(node)] = nil
        // The last owner may let go from within one of the portal's own bodies or actions.
        if node.graph.isClosed { node.destroy() } else { node.graph.performLater { [node] in node.destroy() } }
    }

    package var graph: Graph { node.graph }
    package var box: Box? { node.boxes.first }

    /// Takes a new view at once, so that it can be measured. No body outside the portal runs.
    package func show(_ view: Content) {
        func evaluate(_ node: Node) {
            guard !node.isLeaving else { return }
            if node.isDirty { node.evaluate() }
            node.forEachChild(evaluate)
        }
        graph.gatheringLists {
            node.update(view)
            evaluate(node)
        }
    }

    /// Lays the views out now, without waiting for the box that has adopted them.
    package func layOut(in size: CGSize) {
        let placement = LayoutState.Placement(origin: .zero, proposal: ProposedViewSize(size))
        let grid = LayoutState.PixelGrid(pixelLength: graph.pixelLength)
        box?.commit(placement, in: Box.Surroundings(size: size, grid: grid))
    }
}

extension Graph {
    /// A box that no view stands for. Its maker sets its children, and destroys it. `nil` once the graph is closed.
    package func makeBox<Behavior: Element>(_ element: Behavior) -> ElementBox<Behavior>? {
        root.flatMap { $0.isDestroyed ? nil : element.makeBox(for: $0) }
    }

    /// The environment that the host gives the app's views.
    package var hostEnvironment: EnvironmentValues {
        ((root as? RootNode)?.contentBox?.innermost.node ?? root)?.environment ?? EnvironmentValues()
    }
}

extension EnvironmentValues {
    /// Whether the two are copies of one another. It takes no time, and may say no of equal values.
    package func isIdentical(to other: EnvironmentValues) -> Bool { head === other.head }
}
