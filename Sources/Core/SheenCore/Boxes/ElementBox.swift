import CoreGraphics
import SheenDisplay

@MainActor
package protocol ElementHolder<Behavior>: Box {
    associatedtype Behavior
    init(_ element: Behavior, node: Node, isWrapper: Bool)
}

extension Element {
    @inline(__always)
    func makeBox(for node: Node, isWrapper: Bool = false) -> ElementBox<Self> {
        unsafeDowncast(BoxClass(self, node: node, isWrapper: isWrapper) as Box, to: ElementBox<Self>.self)
    }
}

/// A box whose behaviour is an element's. It keeps the element's model value apart from the one that is presented.
package final class ElementBox<Behavior: Element>: Box, ElementHolder, Ticker {
    /// The element as it is shown now, which during an animation is short of its model value.
    package private(set) var element: Behavior
    package var storage: Behavior.Storage
    private var flight: Flight?

    /// An animation under way.
    @MainActor
    private final class Flight {
        var model: Behavior
        var motion: AnimatedValue<Behavior.Motion>

        init(from model: Behavior) {
            self.model = model
            motion = AnimatedValue(model.motion)
        }
    }

    package init(_ element: Behavior, node: Node, isWrapper: Bool) {
        self.element = element
        storage = element.makeStorage()
        super.init(node: node, isWrapper: isWrapper, features: element.features)
        element.didUpdate(self)
    }

    /// Takes a new model value, under the node's transaction.
    package func update(_ new: Behavior) {
        let impact: Impact
        if flight == nil, !graph.mayAnimate, !graph.transaction.tracksVelocity {
            impact = new.impact(replacing: element)
            element = new
        } else {
            impact = retarget(to: new)
        }
        if impact != .none { elementDidChange(impact, features: new.features) }
        new.didUpdate(self)
    }

    private func retarget(to new: Behavior) -> Impact {
        let old = flight?.model ?? element
        let impact = new.impact(replacing: old)
        let presented = exchange(&element, with: new)
        guard impact != .none else {
            flight?.model = new
            if flight != nil { element.motion = presented.motion }
            return impact
        }
        guard Behavior.Motion.self != EmptyAnimatableData.self else { return impact }
        let curve = graph.mayAnimate ? node?.transaction.animation : nil
        let time: Double = graph.clock.time
        let isTracked: Bool = curve == nil && graph.transaction.tracksVelocity && new.canAnimate(from: old)
        if isTracked { graph.motions.record(new.motion, of: .element(box: id), at: time) }
        guard curve != nil || flight != nil, new.canAnimate(from: old) else {
            flight = nil
            return impact
        }
        let current = flight ?? Flight(from: old)
        current.model = new
        let velocity: Behavior.Motion? =
            curve == nil ? nil : graph.motions.takeVelocity(of: .element(box: id), at: time)
        current.motion.set(new.motion, animation: curve, velocity: velocity, at: time)
        present(current, at: time)
        if flight != nil { graph.clock.start(self) }
        return impact
    }

    private func present(_ current: Flight, at time: Double) {
        let value = current.motion.advance(to: time)
        element = current.model
        if current.motion.isAnimating { element.motion = value }
        flight = current.motion.isAnimating ? current : nil
    }

    package func tick(at time: Double) -> Bool {
        guard let current = flight, !isDestroyed else { return false }
        let before = element
        present(current, at: time)
        invalidate(element.impact(replacing: before))
        return flight != nil
    }

    package override var stackAxis: Axis? { element.stackAxis }
    package override var responder: (any Responder)? { element.responder(self) }
    package override var semantics: Semantics? { element.semantics }
    package override var anyElement: Any { flight?.model ?? element }
    package override var elementType: Any.Type { Behavior.self }
    package override var contentTransform: ProjectionTransform? { element.transform(in: presentedFrame.size, self) }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { element.size(for: proposal, self) }

    override func placeChildren(in size: CGSize, proposal: ProposedViewSize) {
        element.placeChildren(in: size, proposal: proposal, self)
    }

    override func findAlignment(_ key: AlignmentKey, _ dimensions: ViewDimensions) -> CGFloat? {
        element.explicitAlignment(key, dimensions, self)
    }

    override func findSpacing() -> ViewSpacing { element.spacing(self) }

    override func prepareLayout() { element.prepareLayout(self) }

    override func adjustSafeArea(_ area: inout SafeArea, for child: Box) {
        element.adjustSafeArea(&area, for: child, self)
    }

    override func didLayout() { element.didLayout(self) }

    override func makeDisplay(in size: CGSize) -> DisplayItem? { element.display(in: size, self) }

    override func hitResponse(at point: CGPoint) -> HitResponse {
        element.hitTest(point, in: presentedFrame.size, self)
    }

    override func ownTrait(_ key: ObjectIdentifier) -> Any? { element.trait(key) }

    override func findPreference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? { element.preference(key, self) }

    override func attachmentDidChange() { element.attachmentDidChange(self) }
}
