import SheenViews

/// Shows a `UIView` that draws itself, such as an `MTKView`, among SwiftUI's views.
@MainActor @preconcurrency
public protocol UIViewRepresentable: View {
    associatedtype UIViewType: UIView
    associatedtype Coordinator = Void
    typealias Context = UIViewRepresentableContext<Self>

    /// Makes the view, once for each identity.
    func makeUIView(context: Context) -> UIViewType
    /// Brings the view up to date, at first and whenever what this reads changes.
    func updateUIView(_ uiView: UIViewType, context: Context)
    /// Makes the object that the view reports to, before the view itself.
    func makeCoordinator() -> Coordinator
    /// The view's size; `nil` takes all that is offered.
    func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize?
    /// Called when the view is removed.
    static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
}

/// What a representable is told about its surroundings.
@MainActor @preconcurrency
public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let coordinator: Representable.Coordinator
    public let environment: EnvironmentValues
    public let transaction: Transaction
}

extension UIViewRepresentable where Coordinator == Void {
    public func makeCoordinator() {}
}

extension UIViewRepresentable {
    public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize? { nil }

    public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) {}

    public var body: some View { RepresentedView(representable: self) }
}

private struct RepresentedView<Base: UIViewRepresentable>: View, CustomMatching {
    private struct Parts: GraphProperty {
        var storage: RepresentedStorage<Base>?
        var node: Node?

        @MainActor mutating func install(_ slot: inout AnyObject?, in node: Node) {
            storage = slot as? RepresentedStorage<Base> ?? RepresentedStorage<Base>()
            (slot, self.node) = (storage, node)
        }
    }

    private var parts: Parts = Parts()
    let representable: Base

    init(representable: Base) {
        self.representable = representable
    }

    var body: some View {
        if let node = parts.node, let element = parts.storage?.update(representable, in: node) {
            if let view = element.host.view as? any StandInView {
                view.standIn.opacity(view.alpha)
            } else {
                Container(element)
            }
        }
    }

    /// The representable's body ran, so something changed, perhaps inside an object that it observes.
    func matches(_ other: Self) -> Bool { false }
}

@MainActor
private final class RepresentedStorage<Base: UIViewRepresentable>: NodeResource {
    private var made: (view: Base.UIViewType, host: PlatformViewHost, coordinator: Base.Coordinator)?

    func update(_ representable: Base, in node: Node) -> PlatformViewElement {
        let coordinator = made.map(\.coordinator) ?? representable.makeCoordinator()
        let context = Base.Context(
            coordinator: coordinator, environment: node.environment, transaction: node.transaction)
        let view = made?.view ?? representable.makeUIView(context: context)
        let host = made?.host ?? PlatformViewHost(view: view)
        made = (view, host, coordinator)
        representable.updateUIView(view, context: context)
        return PlatformViewElement(host: host, environment: context.environment) {
            representable.sizeThatFits($0, uiView: view, context: context)
        }
    }

    func release() {
        if let made { Base.dismantleUIView(made.view, coordinator: made.coordinator) }
        made = nil
    }
}
