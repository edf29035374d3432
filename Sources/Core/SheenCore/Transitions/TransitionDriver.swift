/// Where a view is in its insertion or removal.
public enum TransitionPhase: Hashable, Sendable {
    case willAppear, identity, didDisappear

    /// Whether the view is in place.
    public var isIdentity: Bool { self == .identity }

    /// -1 before the view appears, 0 in place and 1 after it has gone.
    public var value: Double { self == .willAppear ? -1 : self == .identity ? 0 : 1 }
}

/// Lets the graph move a `transition` modifier from phase to phase.
@MainActor
final class TransitionDriver {
    private(set) var phase: TransitionPhase = .identity
    /// The transition's own animations, which win over the transaction's.
    var animation: (TransitionPhase) -> Animation? = { _ in nil }
    weak var node: Node?

    /// Runs the modifier's body for `phase` at once, so that two phases can follow each other in one pass.
    func enter(_ phase: TransitionPhase, animation: Animation?) {
        guard let node, !node.isDestroyed else { return }
        self.phase = phase
        node.graph.withTransaction(forcing: animation) { node.evaluate() }
    }
}

enum TransitionKey: ViewTraitKey {
    static var defaultValue: TransitionDriver? { nil }
}

private struct DriverSlot: GraphProperty {
    var driver: TransitionDriver?

    @MainActor mutating func install(_ slot: inout AnyObject?, in node: Node) {
        driver = slot as? TransitionDriver ?? TransitionDriver()
        driver?.node = node
        slot = driver
    }
}

/// Shows its content as `effect` has it for the current phase of the view's insertion or removal.
package struct PhasedModifier<Result: View>: ViewModifier {
    private var slot: DriverSlot = DriverSlot()
    private let animation: (TransitionPhase) -> Animation?
    private let effect: (AnyView, TransitionPhase) -> Result

    /// `animation` is asked about the phase that the view comes from or goes to.
    package init(
        animation: @escaping (TransitionPhase) -> Animation?, effect: @escaping (AnyView, TransitionPhase) -> Result
    ) {
        self.animation = animation
        self.effect = effect
    }

    package func body(content: Content) -> some View {
        slot.driver?.animation = animation
        return effect(AnyView(content), slot.driver?.phase ?? .identity).trait(TransitionKey.self, slot.driver)
    }
}

extension Box {
    /// The animation of this box's way in from, or out to, `phase`.
    func transitionAnimation(for phase: TransitionPhase) -> Animation? {
        let driver = self[trait: TransitionKey.self]
        if let own = driver?.animation(phase), !graph.transaction.disablesAnimations { return own }
        return graph.mayAnimate ? (driver?.node ?? innermost.node)?.transaction.animation : nil
    }

    /// A view with no transition of its own fades.
    func enter(_ phase: TransitionPhase, animation: Animation?) {
        if let driver = self[trait: TransitionKey.self] {
            driver.enter(phase, animation: animation)
        } else {
            presentationForChange.fade(to: phase.isIdentity ? 1 : 0, animation: animation)
        }
    }
}

extension Node {
    /// Starts the transitions of a subtree that has just been added to an existing list.
    func beginInsertion() {
        for box in boxes {
            guard let animation = box.transitionAnimation(for: .willAppear) else { continue }
            box.enter(.willAppear, animation: nil)
            box.enter(.identity, animation: animation)
        }
    }
}
