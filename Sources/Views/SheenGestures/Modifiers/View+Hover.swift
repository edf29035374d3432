/// Where the mouse is over a view, or that it has left.
public enum HoverPhase: Equatable, Sendable {
    case active(CGPoint)
    case ended
}

private final class HoverResponder: Responder {
    var space: CoordinateSpace = .local
    var action: (_ old: HoverPhase, _ new: HoverPhase) -> Void = { _, _ in }
    private var phase: HoverPhase = .ended

    func hover(at point: CGPoint?, in box: Box) {
        let old = phase
        phase =
            point.map { .active($0.applying(box.transform(to: box.reference(for: space), asDrawn: true))) } ?? .ended
        if phase != old { action(old, phase) }
    }
}

private struct HoverModifier: ViewModifier {
    @Retained({ _ in HoverResponder() }) private var responder: HoverResponder
    let space: CoordinateSpace
    let action: (_ old: HoverPhase, _ new: HoverPhase) -> Void

    func body(content: Content) -> some View {
        (responder.space, responder.action) = (space, action)
        return content.responding(with: responder, claimsFrame: true)
    }
}

extension View {
    /// Tells `action` when the mouse enters and leaves the view's frame.
    public func onHover(perform action: @escaping (Bool) -> Void) -> some View {
        modifier(HoverModifier(space: .local) { if $0 == .ended || $1 == .ended { action($1 != .ended) } })
    }

    /// Tells `action` of each move of the mouse over the view's frame, and when it leaves.
    @_disfavoredOverload
    public func onContinuousHover(
        coordinateSpace: CoordinateSpace, perform action: @escaping (HoverPhase) -> Void
    ) -> some View {
        modifier(HoverModifier(space: coordinateSpace) { action($1) })
    }

    /// Tells `action` of each move of the mouse over the view's frame, and when it leaves.
    public func onContinuousHover(
        coordinateSpace: some CoordinateSpaceProtocol = .local, perform action: @escaping (HoverPhase) -> Void
    ) -> some View {
        onContinuousHover(coordinateSpace: coordinateSpace.coordinateSpace, perform: action)
    }
}
