import SheenViews

/// A place to scroll to. It is looked up again after every layout, since lazy rows have only estimated positions
/// until they come into view.
@MainActor
package struct ScrollRequest {
    package enum Destination {
        /// With no anchor, the least movement that shows the whole view.
        case view(Node, anchor: UnitPoint?)
        /// Fractions of the range. An axis with `nil` stays.
        case fraction(x: CGFloat?, y: CGFloat?)
        case offset(x: CGFloat?, y: CGFloat?)

        init(_ edge: Edge) {
            let end: CGFloat = edge == .top || edge == .leading ? 0 : 1
            self = edge == .top || edge == .bottom ? .fraction(x: nil, y: end) : .fraction(x: end, y: nil)
        }
    }

    let destination: Destination
    var animation: Animation?
    let start: Double
    var origin: CGPoint
    var isDone: Bool = false
    var isFromUser: Bool = false

    /// The view that lazy containers must keep built.
    package var box: Box? {
        guard case .view(let node, _) = destination else { return nil }
        return Self.box(of: node)
    }

    static func box(of node: Node) -> Box? {
        guard let box = node.boxes.first(where: { !$0.isLeaving }) else { return nil }
        return box.outermost.lazyParent == nil ? box : box.outermost
    }
}

extension ScrollController {
    /// What a controller remembers between layouts.
    struct SeenState {
        var sizes: (content: CGSize, viewport: CGSize)?
        var restsAtAnchor: Bool = false
        /// Where it was before this layout displaced anything, while it has a target behaviour.
        var restingOffset: CGPoint = .zero
        var restingTargetID: AnyHashable?
        /// Whether the user has moved it since the bound position was last written.
        var isMovedByUser: Bool = false
        var focusedBoxID: Int?
        /// The bound position as the app last gave it, and as it was last told.
        var position: PositionLink.Value?
        var reportedPosition: PositionLink.Value?
    }

    package func scroll(to destination: ScrollRequest.Destination, animation: Animation?) {
        stop()
        request = ScrollRequest(destination: destination, animation: animation, start: time, origin: offset)
        phase = animation == nil ? .idle : .animating
        if animation != nil { graph.clock.start(self) }
        frameBox?.invalidate(.data)
    }

    /// Scrolls to the view with an id, if the content has one.
    func scroll(toViewWith id: AnyHashable, anchor: UnitPoint?, animation: Animation?) {
        guard let node = viewportBox?.node?.descendant(identifiedBy: id) else { return }
        scroll(to: .view(node, anchor: anchor), animation: animation)
    }

    func followRequest() {
        guard let current = request else { return }
        let progress = current.animation?.progress(at: time - current.start)
        if progress == nil {
            request?.animation = nil
            request?.isDone = true
            phase = .idle
            // It holds for the rest of the pass, while rows are built around it.
            graph.performLater { [self] in
                guard request?.isDone == true else { return }
                request = nil
                noteRestingPlace()
            }
        }
        guard var point = resolve(current).map(clamped) else { return }
        if let progress {
            point.animatableData.interpolate(towards: current.origin.animatableData, amount: 1 - progress)
        }
        move(to: point)
    }

    func offset(for anchor: UnitPoint) -> CGPoint {
        CGPoint(x: anchor.x * range(along: .horizontal), y: anchor.y * range(along: .vertical))
    }

    /// A box's frame in the content's space.
    func contentFrame(of box: Box) -> CGRect {
        directed(box.frame(in: viewportBox?.wrapped).orNull, in: viewportBox?.wrapped)
    }

    /// The same, with room above it for a pinned header.
    func coveredFrame(of box: Box) -> CGRect {
        let (frame, cover) = (contentFrame(of: box), box.lazyParent?.pinnedHeight(above: box) ?? 0)
        return CGRect(x: frame.minX, y: frame.minY - cover, width: frame.width, height: frame.height + cover)
    }

    private func resolve(_ request: ScrollRequest) -> CGPoint? {
        let origin = request.origin
        switch request.destination {
        case .offset(let x, let y):
            return CGPoint(x: x ?? origin.x, y: y ?? origin.y)
        case .fraction(let x, let y):
            let point = offset(for: UnitPoint(x: x ?? 0, y: y ?? 0))
            return CGPoint(x: x == nil ? origin.x : point.x, y: y == nil ? origin.y : point.y)
        case .view(_, let anchor):
            guard let box = request.box, box.hasFrame, box.parent != nil else { return nil }
            return offset(showing: coveredFrame(of: box), at: anchor, from: origin)
        }
    }

    private func offset(showing frame: CGRect, at anchor: UnitPoint?, from origin: CGPoint) -> CGPoint? {
        guard frame.isFinite else { return nil }
        var result = origin
        for axis in activeAxes {
            let (start, slack) = (frame.origin[axis], viewport[axis] - frame.size[axis])
            if let anchor {
                result[axis] = start - slack * (axis == .horizontal ? anchor.x : anchor.y)
            } else {
                result[axis] = origin[axis].clamped(to: min(start, start - slack)...max(start, start - slack))
            }
        }
        return result
    }

    // MARK: After layout

    func didLayout() {
        followSizes()
        followBoundPosition()
        followFocus()
        followBookmark()
        if request != nil {
            followRequest()
        } else if phase == .idle, offset != clamped(offset) {
            scroll(to: .offset(x: nil, y: nil), animation: frameBox?.node?.transaction.animation)
        }
        reportPosition()
        if request == nil { noteRestingPlace() }
    }

    private func followSizes() {
        let old = seen.sizes
        guard old?.content != contentSize || old?.viewport != viewport else { return }
        seen.sizes = (contentSize, viewport)
        frameBox?.invalidate(.display)
        // An on-screen keyboard that has come up may cover the field that it is for.
        if graph.keyboardHeight > 0, old?.viewport != viewport { seen.focusedBoxID = nil }
        guard request == nil, phase == .idle else { return }
        guard let old else {
            seen.restsAtAnchor = options.resizeAnchor == options.initialAnchor
            if let anchor = options.initialAnchor { scroll(to: .fraction(x: anchor.x, y: anchor.y), animation: nil) }
            return
        }
        if let anchor = options.resizeAnchor, seen.restsAtAnchor {
            scroll(to: .fraction(x: anchor.x, y: anchor.y), animation: frameBox?.node?.transaction.animation)
        } else if case .edge(let edge) = seen.position, !seen.isMovedByUser {
            scroll(to: .init(edge), animation: frameBox?.node?.transaction.animation)
        } else if old.viewport != viewport {
            keepTarget(resizedFrom: old.viewport)
        }
    }

    private func followFocus() {
        let focused = graph.focus.focused
        guard focused?.id != seen.focusedBoxID, focused?.hasFrame != false else { return }
        seen.focusedBoxID = focused?.id
        guard let focused, !graph.isReloading, focused.enclosingScrollers.contains(where: { $0 === self }) else {
            return
        }
        reveal(focused)
    }

    /// Brings a box wholly into view, with a little room for a focus ring.
    private func reveal(_ box: Box) {
        let frame = contentFrame(of: box).insetBy(dx: -4, dy: -4)
        guard pull == nil, let point = offset(showing: frame, at: nil, from: offset).map(clamped) else { return }
        if point != offset { glide(to: point) }
    }

    /// Springs to an offset quickly, keeping the velocity of an earlier glide.
    func glide(to point: CGPoint) {
        let speed = CGPoint(x: velocity.dx, y: velocity.dy)
        stop()
        for axis in activeAxes where point[axis] != offset[axis] {
            motions[axis] = ScrollMotion(
                from: offset[axis], to: point[axis], velocity: speed[axis], frequency: 28, time: time)
        }
        run(as: .animating)
    }
}
