extension Graph {
    /// Whether views are being replaced because the app's code has changed.
    package var isReloading: Bool { handover?.isOpen == true }

    /// The root, and the nodes of portals, which are no one's children.
    var tops: [Node] { [root].compactMap(\.self) + portals.values }

    /// Runs all of the app's code again, since it or its resources have changed. Views keep their state.
    package func reload() {
        func invalidate(_ node: Node) {
            node.invalidate()
            node.forEachChild(invalidate)
        }
        // Shapes and layouts run the app's code too.
        func invalidate(box: Box) {
            box.invalidate(.layout)
            box.children.forEach(invalidate(box:))
        }
        ownHandover.open()
        for top in tops {
            invalidate(top)
            top.boxes.forEach(invalidate(box:))
        }
        (root as? RootNode)?.box.map(invalidate(box:))
        // A view that left by a transition would still hold its state when its heir came.
        guard animates else { return }
        animates = false
        performLater { self.animates = true }
    }

    /// What another run of the program can ``restore(_:)``.
    package func save() -> [SavedView] { ownHandover.save() }

    /// Has the views that are about to be made start where those of an earlier run left off.
    package func restore(_ views: [SavedView]) {
        if !views.isEmpty { ownHandover.open(restoring: views) }
    }

    private var ownHandover: Handover {
        let own: Handover = handover ?? Handover(graph: self)
        handover = own
        return own
    }
}
