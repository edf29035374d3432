import SheenSupport

/// The node of a view that is made of other views.
final class BodyNode<Content: View>: UnaryNode<Content, Content.Body> {
    private let plan: BodyPlan = BodyPlan.of(Content.self)
    var slots: [AnyObject?]
    private var animation: (any ViewAnimation<Content>)?

    override init(_ view: __shared Content, parent: Node) {
        slots = plan.emptySlots
        super.init(view, parent: parent)
        animation = plan.animatableType.flatMap { $0.makeViewAnimation(for: self) as? any ViewAnimation<Content> }
        graph.handover?.nodeDidCome(self)
        evaluate()
    }

    override class func make(_ view: Content, parent: Node) -> _ViewNode<Content>? { Self(view, parent: parent) }

    override func update(_ view: Content) {
        guard isDirty || !plan.comparison.matches(self.view, view) else { return }
        self.view = view
        evaluate()
    }

    override func evaluate() {
        graph.statistics.bodies += 1
        var live = view
        let body = observe {
            plan.properties.install(in: &live, slots: &slots, node: self)
            animation?.present(&live)
            return live.body
        }
        reconcile(body)
    }

    override var hasChangedState: Bool { slots.contains { ($0 as? any LastingState)?.hasChanged == true } }

    override func releaseResources() {
        super.releaseResources()
        graph.handover?.nodeWillGo(self)
        for case let resource as any NodeResource in slots { resource.release() }
        slots = []
        animation = nil
    }
}

extension BodyNode: StateOwner {
    var properties: PropertyPlan { plan.properties }
    var subject: Any { (view as? any AnyModifierBody)?.anyModifier ?? view }
    var isAppView: Bool { Content.Body.self == AnyView.self && !(view is any AnyModifierBody) }

    func installProperties() {
        var live = view
        track { plan.properties.install(in: &live, slots: &slots, node: self) }
    }
}

/// What reflection finds out about a view type.
@MainActor
private final class BodyPlan {
    private static let cache: TypeCache<BodyPlan> = TypeCache()
    private static let animatables: Adopters<any Animatable.Type> = Adopters()

    let properties: PropertyPlan
    let emptySlots: [AnyObject?]
    let comparison: ComparisonPlan
    let animatableType: (any Animatable.Type)?

    private init(_ type: Any.Type) {
        properties = PropertyPlan.of(type)
        emptySlots = Array(repeating: nil, count: properties.slotCount)
        comparison = ComparisonPlan.of(type)
        animatableType = Self.animatables.cast(type)
    }

    static func of(_ type: Any.Type) -> BodyPlan {
        cache.plan(for: type) { BodyPlan(type) }
    }
}

/// Animates an `Animatable` view by running its body again on every frame.
@MainActor
private protocol ViewAnimation<Content>: AnyObject {
    associatedtype Content
    /// Replaces the view's animatable data with the value to show now.
    func present(_ view: inout Content)
}

private final class AnimatableViewAnimation<Content: Animatable>: ViewAnimation, Ticker {
    private weak var node: Node?
    private var data: AnimatedValue<Content.AnimatableData>?

    init(node: Node) {
        self.node = node
    }

    func present(_ view: inout Content) {
        guard let node else { return }
        let clock = node.graph.clock
        var current = data ?? AnimatedValue(view.animatableData)
        if current.target != view.animatableData {
            let (transaction, subject) = (node.transaction, TrackedMotions.Subject.view(ObjectIdentifier(self)))
            var velocity: Content.AnimatableData?
            if transaction.animation != nil {
                velocity = node.graph.motions.takeVelocity(of: subject, at: clock.time)
            } else if transaction.tracksVelocity {
                node.graph.motions.record(view.animatableData, of: subject, at: clock.time)
            }
            current.set(view.animatableData, animation: transaction.animation, velocity: velocity, at: clock.time)
        }
        if current.isAnimating {
            view.animatableData = current.advance(to: clock.time)
            clock.start(self)
        }
        data = current
    }

    func tick(at time: Double) -> Bool {
        if data?.isAnimating == true { node?.invalidate(byAnimation: true) }
        return false
    }
}

extension Animatable {
    @MainActor fileprivate static func makeViewAnimation(for node: Node) -> AnyObject? {
        AnimatableData.self == EmptyAnimatableData.self ? nil : AnimatableViewAnimation<Self>(node: node)
    }
}
