/// The room between a screen's bars. It takes all the space and centres its child, and the bars are whatever lies
/// above and below it in its parent. Views that touch its top or bottom can reach on under them.
package struct SafeAreaElement: Element {
    package init() {}

    package var features: ElementFeatures { [.isLayoutBoundary, .observesLayout] }

    /// The views that reach under a bar, by id.
    package func makeStorage() -> [Int: ElementBox<Underlap>] { [:] }

    package func size(for proposal: ProposedViewSize, _ box: ElementBox<Self>) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        for child in box.subviews {
            child.place(in: ViewDimensions(size: size), alignment: .center, proposal: proposal)
        }
    }

    /// A view that has only moved is not laid out again by itself.
    package func didLayout(_ box: ElementBox<Self>) {
        for (id, view) in box.storage {
            if view.isDestroyed {
                box.storage[id] = nil
            } else if view.element.reach(of: view).insets != view.storage {
                view.invalidatePlacement()
            }
        }
    }
}

/// Lets a view grow under the bars that it touches, without changing the room that it takes.
package struct Underlap: ElementModifier, Element {
    let edges: Edge.Set
    /// Told how far the view has grown.
    let growth: Cell<EdgeInsets>?

    package func makeStorage() -> EdgeInsets { EdgeInsets() }

    package func prepareLayout(_ box: ElementBox<Self>) {
        let (insets, area) = reach(of: box)
        box.storage = insets
        area?.storage[box.id] = box
        guard let growth, growth.untracked != insets else { return }
        growth.set(insets, in: box.graph)
        box.graph.runBodies()
    }

    package func placeChildren(in size: CGSize, proposal: ProposedViewSize, _ box: ElementBox<Self>) {
        guard let child = box.wrapped else { return }
        let extra = box.storage.top + box.storage.bottom
        guard extra > 0 else { return child.place(at: .zero, proposal: proposal) }
        let room = ProposedViewSize(width: proposal.width, height: size.height + extra)
        // A view that does not stretch stays where it is.
        let share = min(max((child.size(for: room).height - size.height) / extra, 0), 1)
        child.place(at: CGPoint(x: 0, y: -box.storage.top * share), proposal: room)
    }

    fileprivate func reach(of box: Box) -> (insets: EdgeInsets, area: ElementBox<SafeAreaElement>?) {
        var (top, child) = (CGFloat(0), box)
        while let parent = child.parent, !edges.isEmpty {
            top += child.frame.minY
            let gap = parent.frame.height - top - box.frame.height
            guard top < 0.5 || gap < 0.5 else { break }
            if let area = parent as? ElementBox<SafeAreaElement>,
                let screen = area.lineage.dropFirst().first(where: { !$0.isWrapper })
            {
                let frame = area.frame(in: screen)
                var insets = EdgeInsets()
                if edges.contains(.top), top < 0.5 { insets.top = max(frame.minY + top, 0) }
                if edges.contains(.bottom), gap < 0.5 { insets.bottom = max(screen.frame.height - frame.maxY + gap, 0) }
                return (insets, area)
            }
            if parent.semantics?.role == .scrollView || parent.semantics?.role == .list { break }
            child = parent
        }
        return (EdgeInsets(), nil)
    }
}

extension View {
    package func underlapping(_ edges: Edge.Set, growth: Cell<EdgeInsets>? = nil) -> some View {
        modifier(Underlap(edges: edges, growth: growth))
    }
}
