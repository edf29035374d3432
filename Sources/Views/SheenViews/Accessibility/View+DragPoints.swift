/// One end of a drag that is made with two actions: one picks up, and the other drops.
private struct DragPoint: ViewModifier {
    @Retained(BoxReference.init) private var place: BoxReference
    let point: UnitPoint
    let name: Text?
    let isDrop: Bool

    func body(content: Content) -> some View {
        content.referenced(by: place).semantics { semantics, environment in
            if let name { semantics.actions = [SemanticAction(.named(name.string(in: environment)), perform: act)] }
        }
    }

    private func act() {
        guard let box = place.box else { return }
        let graph: Graph = box.graph
        let position: CGPoint = point.point(in: box.frame.size).applying(box.transform(asDrawn: true))
        guard isDrop else {
            graph.assistance.dragOrigin = position
            return
        }
        guard let origin = graph.assistance.dragOrigin.take() else { return }
        let halfway = CGPoint(x: (origin.x + position.x) / 2, y: (origin.y + position.y) / 2)
        for (phase, point) in [(PointerEvent.Phase.down, origin), (.move, halfway), (.move, position), (.up, position)]
        {
            graph.deliver(.pointer(PointerEvent(phase, at: point, time: graph.clock.time)))
        }
    }
}

extension View {
    /// Gives the view an action that starts a drag at a point.
    public func accessibilityDragPoint(_ point: UnitPoint, description: Text, isEnabled: Bool = true) -> some View {
        modifier(DragPoint(point: point, name: isEnabled ? description : nil, isDrop: false))
    }

    public func accessibilityDragPoint(_ point: UnitPoint, description: LocalizedStringKey, isEnabled: Bool = true)
        -> some View
    {
        accessibilityDragPoint(point, description: Text(description), isEnabled: isEnabled)
    }

    @_disfavoredOverload
    public func accessibilityDragPoint(_ point: UnitPoint, description: some StringProtocol, isEnabled: Bool = true)
        -> some View
    {
        accessibilityDragPoint(point, description: Text(description), isEnabled: isEnabled)
    }

    /// Gives the view an action that ends, at a point, the drag that a drag point has started.
    public func accessibilityDropPoint(_ point: UnitPoint, description: Text, isEnabled: Bool = true) -> some View {
        modifier(DragPoint(point: point, name: isEnabled ? description : nil, isDrop: true))
    }

    public func accessibilityDropPoint(_ point: UnitPoint, description: LocalizedStringKey, isEnabled: Bool = true)
        -> some View
    {
        accessibilityDropPoint(point, description: Text(description), isEnabled: isEnabled)
    }

    @_disfavoredOverload
    public func accessibilityDropPoint(_ point: UnitPoint, description: some StringProtocol, isEnabled: Bool = true)
        -> some View
    {
        accessibilityDropPoint(point, description: Text(description), isEnabled: isEnabled)
    }
}
