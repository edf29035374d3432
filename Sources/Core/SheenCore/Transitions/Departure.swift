/// Keeps a removed subtree on screen, with its state, until its transitions end or it is revived.
@MainActor
final class Departure {
    let node: Node
    private let boxes: [Box]
    /// The boxes with all that they wrap. A subview among those outlives its wrappers.
    private let layers: [Box]
    private var alarm: FrameClock.Alarm?

    private init(node: Node, boxes: [Box]) {
        self.node = node
        self.boxes = boxes
        layers = boxes.flatMap { sequence(first: $0) { $0.wrapped } }
    }

    /// Removes `node`. With nothing to animate it is destroyed at once, and the result is `nil`.
    static func begin(_ node: Node, then onEnd: @escaping () -> Void) -> Departure? {
        let boxes = node.boxes.filter { !$0.isLeaving }
        let animations = boxes.map { $0.isAttached && $0.hasFrame ? $0.transitionAnimation(for: .didDisappear) : nil }
        // An endless animation would never let the view go.
        let durations = animations.compactMap { $0?.duration }.filter(\.isFinite)
        guard let duration = durations.max(), duration > 0 else {
            node.destroy()
            return nil
        }
        let departure = Departure(node: node, boxes: boxes)
        departure.setLeaving(true)
        for (box, animation) in zip(boxes, animations) { box.enter(.didDisappear, animation: animation) }
        departure.alarm = node.graph.clock.after(duration) {
            node.destroy()
            departure.abandon()
            onEnd()
        }
        return departure
    }

    /// Brings the subtree back from wherever its transitions have got to.
    func revive() -> Node {
        alarm?.cancel()
        setLeaving(false)
        for box in boxes { box.enter(.identity, animation: box.transitionAnimation(for: .willAppear)) }
        return node
    }

    /// Ends the departure of a subtree that has been destroyed.
    func abandon() {
        alarm?.cancel()
        setLeaving(false)
        // A subview outlives the place where it was shown.
        for box in boxes where !box.isDestroyed { box.enter(.identity, animation: nil) }
    }

    private func setLeaving(_ isLeaving: Bool) {
        node.isSuspended = isLeaving
        // Wrappers take the flag from what they wrap whenever they are gathered.
        for layer in layers { layer.isLeaving = isLeaving }
    }
}
