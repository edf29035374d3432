import CoreGraphics

@MainActor
extension SemanticNode {
    /// The boxes whose responders speak for the node: those inside it that no other control has, and then the
    /// modifiers around it, as far as the box of its `parent` node.
    package func ownBoxes(below parent: Box?) -> [Box] {
        let others = Set(children.filter { !$0.semantics.isStatic }.map(\.box.innermost.id))
        let isContainer: Bool = semantics.role?.takesLabelFromContent == false && semantics.form != .row
        func inside(_ box: Box) -> [Box] {
            let next: [Box] = isContainer ? box.wrapped.map { [$0] } ?? [] : box.children
            return [box] + next.filter { !$0.isLeaving && !others.contains($0.innermost.id) }.flatMap(inside)
        }
        return inside(box) + box.modifiers.prefix { $0 !== parent }
    }

    /// The node's semantics with what the responders of `boxes` add, and with one action of each kind.
    package func described(by boxes: [Box]) -> Semantics {
        var result: Semantics = semantics
        for box in boxes { box.responder?.describe(&result, in: box) }
        if semantics.merging == .combine { result.actions += box.buttonActions(category: nil).dropFirst() }
        for case .actionSource(let source, let category) in result.details {
            result.actions += source.buttonActions(category: category)
        }
        if let point = activationPoint {
            result.actions.insert(SemanticAction(.activate) { [box] in box.tap(at: point(box.frame.size)) }, at: 0)
        } else if [.button, .link, .toggle, .tab].contains(result.role) {
            result.actions.append(
                SemanticAction(.activate) { [box] in box.tap(at: CGPoint(x: box.bounds.midX, y: box.bounds.midY)) })
        }
        var kinds: Set<SemanticAction.Kind> = []
        let takesActions: Bool = result.isEnabled && !result.states.contains(.ignoresInteraction)
        let actions: [SemanticAction] = result.actions.filter { takesActions && kinds.insert($0.kind).inserted }
        // Clients take the first action for the default one.
        result.actions = actions.filter { $0.kind == .activate } + actions.filter { $0.kind != .activate }
        return result
    }

    /// An action of the app's own comes before a tap.
    private var activationPoint: ((CGSize) -> CGPoint)? {
        guard semantics.action(.activate) == nil else { return nil }
        return semantics.details.lazy.compactMap { if case .activationPoint(let point) = $0 { point } else { nil } }
            .first
    }
}

extension Box {
    /// The boxes of the modifiers around this one, from the nearest outward.
    package var modifiers: [Box] {
        guard let parent, parent.wrapped === self else { return [] }
        return [parent] + parent.modifiers
    }

    /// Each button inside the box, on screen or not, as an action that bears its label.
    fileprivate func buttonActions(category: String?) -> [SemanticAction] {
        guard controlKind == .button else { return children.flatMap { $0.buttonActions(category: category) } }
        guard let node = nodes(withStructure: false).first, let label = node.semantics.label,
            let press = node.described(by: node.ownBoxes(below: parent)).action(.activate)
        else { return [] }
        return [SemanticAction(.named(category.map { "\($0): \(label)" } ?? label), perform: press.perform)]
    }

    /// Taps a point of the box, unless something else lies there.
    package func tap(at point: CGPoint) {
        let position: CGPoint = point.applying(transform(asDrawn: true))
        guard covers(Array(lineage).last?.hitTest(position)) else { return }
        var event = PointerEvent(.down, at: position, time: graph.clock.time)
        event.device = .touch(finger: -1)
        let (focused, isKeyboardInUse) = (graph.focus.focused, graph.focus.isKeyboardInUse)
        graph.deliver(.pointer(event))
        // Unlike a real touch, it leaves the keyboard where it was.
        graph.focus.isKeyboardInUse = isKeyboardInUse
        if graph.focus.focused == nil { graph.focus.focus(focused, isVisible: isKeyboardInUse) }
        event.phase = .up
        graph.deliver(.pointer(event))
    }
}
