import SheenSupport
import SheenViews

/// The object of UIKit's that a representable has made, and its place in the scene.
@MainActor
final class Representation<Object: UIResponder, Coordinator>: NodeResource, ReloadedState {
    let host: HostView = HostView(frame: .zero)
    private var made: (object: Object, coordinator: Coordinator)?
    private var dismantle: (Object, Coordinator) -> Void = { _, _ in }

    /// Makes the coordinator and the object, the first time.
    func object(
        of subject: Any.Type, in node: Node, coordinator makeCoordinator: () -> Coordinator,
        make: (Coordinator) -> Object, dismantle: @escaping (Object, Coordinator) -> Void
    ) -> (object: Object, coordinator: Coordinator) {
        if let made { return made }
        host.graph = node.graph
        host.subject = "\(subject)"
        host.take(node.environment)
        host.updateTraits()
        let coordinator: Coordinator = makeCoordinator()
        let object: Object = make(coordinator)
        made = (object, coordinator)
        self.dismantle = dismantle
        host.content = object as? UIView ?? (object as? UIViewController)?.view
        host.willAttach = { [weak host] in
            guard let controller = object as? UIViewController, controller.parent == nil else { return }
            host?.superview?.nearestController?.addChild(controller)
            controller.didMove(toParent: controller.parent)
        }
        return (object, coordinator)
    }

    /// A page has no layout, and so shows only what SwiftUI's own views can stand in for.
    @ViewBuilder func view(in graph: Graph, measure: @escaping (ProposedViewSize) -> CGSize?) -> some View {
        if graph.hasLayout {
            Hosted(host: host) { [host] in measure($0) ?? host.content?.size(for: $0) ?? .zero }
        } else if let content = host.content, let face = content.pageFace {
            face.opacity(content.alpha)
        } else {
            Hosted(host: host)
        }
    }

    func release() {
        guard let (object, coordinator) = made.take() else { return }
        dismantle(object, coordinator)
        host.willAttach = {}
        host.graph?.performLater { [host] in
            host.detach()
            let isStillHere: Bool = host.content?.tree.parent === host
            host.content = nil
            guard isStillHere, let controller = object as? UIViewController else { return }
            controller.willMove(toParent: nil)
            controller.removeFromParent()
        }
    }
}

/// The body of a representable. Its `content` runs whenever the representable's own body does.
struct Represented<Object: UIResponder, Coordinator, Content: View>: View, CustomMatching {
    private struct Slot: GraphProperty {
        var representation: Representation<Object, Coordinator>?
        var node: Node?

        @MainActor mutating func install(_ slot: inout AnyObject?, in node: Node) {
            representation = slot as? Representation ?? Representation()
            slot = representation
            self.node = node
        }
    }

    private var slot: Slot = Slot()
    private let content: (Representation<Object, Coordinator>, Node) -> Content

    init(content: @escaping (Representation<Object, Coordinator>, Node) -> Content) {
        self.content = content
    }

    var body: some View {
        if let representation = slot.representation, let node = slot.node { content(representation, node) }
    }

    /// The representable's body ran, so something changed, perhaps inside an object that it observes.
    func matches(_ other: Self) -> Bool { false }
}

extension UIView {
    var nearestController: UIViewController? {
        sequence(first: self as UIResponder) { $0.next }.lazy.compactMap { $0 as? UIViewController }.first
    }

    /// The view's face, or that of its only subview.
    var pageFace: AnyView? { makeFace() ?? (tree.children.count == 1 ? tree.children[0].pageFace : nil) }

    /// The view takes what is offered, unless it holds to the size of its content with a high priority.
    func size(for proposal: ProposedViewSize) -> CGSize {
        var ideal: CGSize = intrinsicSize(atWidth: nil)
        let preferred: CGSize = tree.controller?.preferredContentSize ?? .zero
        let isConstrained: Bool = !constraints.isEmpty || self is UIStackView
        if isConstrained, !translatesAutoresizingMaskIntoConstraints || proposal.width == nil || proposal.height == nil
        {
            ideal = constrainedSize(for: proposal)
            if !translatesAutoresizingMaskIntoConstraints { return ideal }
        }
        var size: CGSize = .zero
        for axis in Axis.allCases {
            let own: CGFloat = preferred[axis] > 0 && proposal[axis] == nil ? preferred[axis] : ideal[axis]
            guard let offered = proposal[axis], own >= 0 else {
                size[axis] = proposal[axis] ?? (own >= 0 ? own : 10)
                continue
            }
            let index: Int = Int(axis.rawValue)
            let priority: UILayoutPriority = offered > own ? layout.hugging[index] : layout.resistance[index]
            size[axis] = priority >= .defaultHigh && !isConstrained && !fillsOffer ? own : offered
        }
        return size
    }

    /// A hosting controller takes the room that it is given, unless it has been asked to tell its content's size.
    private var fillsOffer: Bool {
        (self as? HostingView).map { $0.tree.parent is HostView && $0.sizingOptions.isEmpty } ?? false
    }

    private func constrainedSize(for proposal: ProposedViewSize) -> CGSize {
        let limit: CGFloat = 1e6
        let target = CGSize(width: min(proposal.width ?? 0, limit), height: min(proposal.height ?? 0, limit))
        let size: CGSize = systemLayoutSizeFitting(
            target, withHorizontalFittingPriority: proposal.width == nil ? .fittingSizeLevel : UILayoutPriority(500),
            verticalFittingPriority: proposal.height == nil ? .fittingSizeLevel : UILayoutPriority(500))
        return CGSize(
            width: size.width < limit ? size.width : .infinity, height: size.height < limit ? size.height : .infinity)
    }
}

/// Shows a view that some other object owns.
struct Lent: UIViewRepresentable {
    let view: UIView

    func makeUIView(context: Context) -> UIView { view }
    func updateUIView(_ uiView: UIView, context: Context) {}

    /// One with nothing to say of its size keeps its frame's.
    func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIView, context: Context) -> CGSize? {
        uiView.intrinsicContentSize.height < 0 && uiView.constraints.isEmpty && !(uiView is UIStackView)
            ? uiView.bounds.size : nil
    }
}
