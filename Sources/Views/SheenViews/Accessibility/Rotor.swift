/// A list of places for a screen reader. AT-SPI has no rotors, so it is a pair of actions.
struct Rotor: ViewModifier {
    @MainActor private final class Position {
        var index: Int?
    }

    @Retained(BoxReference.init) private var place: BoxReference
    @Retained({ _ in Position() }) private var position: Position
    let name: Text
    let stops: () -> [_RotorEntries.Stop]

    func body(content: Content) -> some View {
        content.referenced(by: place)
            .accessibilityAction(named: Text("Previous: \(name)")) { move(by: -1) }
            .accessibilityAction(named: Text("Next: \(name)")) { move(by: 1) }
    }

    private func move(by step: Int) {
        let all: [_RotorEntries.Stop] = stops()
        let index: Int = position.index.map { min($0, all.count) + step } ?? (step > 0 ? 0 : all.count - 1)
        guard all.indices.contains(index) else { return }
        position.index = index
        all[index].prepare()
        // What `prepare` has changed, such as a scroll position, takes effect first.
        place.graph.enqueue { [place] in place.graph.performLater { visit(all[index]) } }
    }

    private func visit(_ stop: _RotorEntries.Stop) {
        guard let box = place.box else { return }
        let assistance: Assistance = box.graph.assistance
        let target: Box? = stop.id == nil ? box : view(for: stop, in: box)
        if let target { assistance.moveFocus(to: target) }
        guard target == nil || stop.textRange != nil else { return }
        let editor: (any TextAccess)? = target?.descendants.lazy.compactMap { $0.responder as? any TextAccess }.first
        let text: String = editor?.shownText ?? target?.wording ?? ""
        let range: Range<String.Index>? = stop.textRange.flatMap { $0.upperBound <= text.endIndex ? $0 : nil }
        if let range { editor?.select(from: text.offset(of: range.lowerBound), to: text.offset(of: range.upperBound)) }
        let label: String? = box.node.flatMap { stop.label?.string(in: $0.environment) }
        if let words = label ?? range.map({ String(text[$0]) }) { assistance.onRequest(.announce(words)) }
    }

    private func view(for stop: _RotorEntries.Stop, in box: Box) -> Box? {
        guard let id = stop.id else { return nil }
        guard let key = stop.namespace?.key(for: id) else {
            let node: Node? = box.node?.descendant(identifiedBy: id)
            box.graph.runBodies()
            return node?.boxes.first
        }
        return box.descendants.first { box in
            box.semantics?.details.contains { if case .relation(.rotorEntry, key) = $0 { true } else { false } } == true
        }
    }
}
