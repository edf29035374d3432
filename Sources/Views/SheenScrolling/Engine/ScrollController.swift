import SheenViews

/// Follows a scroll controller, and has a say in its options. It is how UIKit's scroll view faces the engine.
@MainActor
package protocol ScrollFollower: AnyObject {
    /// Whether the observer recognizes drags itself, and hands them to the controller.
    var recognizesDrags: Bool { get }

    func adjust(_ options: inout ScrollOptions)
    func scrollerDidMove()
    func scrollerDidLeave(_ phase: ScrollPhase)
    /// Called for the drags that the controller has recognized by itself.
    func scrollerDidFollow(_ drag: DragRecognizer.Drag)
}

/// The position and movement of one scrolling view. Moving runs no body and no layout: it changes one transform.
@MainActor
package final class ScrollController: Ticker, LastingState {
    package let graph: Graph
    package var axes: Axis.Set = .vertical
    package var options: ScrollOptions = ScrollOptions() {
        didSet { observer?.adjust(&options) }
    }
    package var observer: (any ScrollFollower)?
    /// The whole view, and the part of it inside the insets, whose transform moves the content.
    package weak var frameBox: Box?
    package weak var viewportBox: Box?
    /// The layout whose children are scroll targets.
    weak var targetLayout: Box?
    package var insets: EdgeInsets = EdgeInsets()
    package var contentSize: CGSize = .zero

    /// Zero when the content's start is at the viewport's. Like all of the controller's x, it counts from the leading edge.
    package private(set) var offset: CGPoint = .zero
    package var phase: ScrollPhase = .idle {
        didSet {
            guard phase != oldValue else { return }
            frameBox?.invalidate(.data)
            observer?.scrollerDidLeave(oldValue)
        }
    }
    var motions: [Axis: ScrollMotion] = [:]
    package var request: ScrollRequest?
    /// Where a drag would have taken the offset with no rubber band.
    var pull: CGPoint?
    var indicators: ScrollIndicators = ScrollIndicators()
    var refresher: Refresher = Refresher()
    var wheelPause: FrameClock.Alarm?
    var isHovered: Bool = false
    /// What the last layout saw, to tell what has changed since.
    var seen: SeenState = SeenState()
    /// Where it was before the app's code was last edited, and where it is to go back to at its next layout.
    var formerPlace: ScrollBookmark?
    var bookmark: ScrollBookmark?

    package init(graph: Graph) {
        self.graph = graph
    }

    package var hasChanged: Bool { offset != .zero }
    var time: Double { graph.clock.time }
    package var viewport: CGSize { viewportBox?.frame.size ?? .zero }
    var activeAxes: [Axis] { Axis.allCases.filter(axes.contains(axis:)) }
    var trailingSign: CGFloat { options.isMirrored ? -1 : 1 }

    /// Turns a rectangle in the space of `box` into the controller's terms, and back.
    package func directed(_ rect: CGRect, in box: Box?) -> CGRect {
        options.isMirrored ? rect.flipped(in: box?.frame.width ?? 0) : rect
    }

    /// The unsafe bands around the view, such as bars, through which its content scrolls.
    package var overhang: EdgeInsets { frameBox?.safeAreaInsets(at: options.underlappedEdges) ?? EdgeInsets() }

    /// What the view draws into and is hit in, in its own space.
    func area(for size: CGSize) -> CGRect {
        let overhang = overhang
        return CGRect(
            x: -(options.isMirrored ? overhang.trailing : overhang.leading), y: -overhang.top,
            width: size.width + overhang.total.width,
            height: size.height + overhang.total.height)
    }

    /// How far the content can move.
    package func range(along axis: Axis) -> CGFloat {
        axes.contains(axis: axis) ? max(0, contentSize[axis] - viewport[axis]) : 0
    }

    func limits(along axis: Axis) -> ClosedRange<CGFloat> {
        (axis == .vertical && refresher.isRefreshing ? -Refresher.height : 0)...range(along: axis)
    }

    package func clamped(_ point: CGPoint) -> CGPoint {
        CGPoint(x: point.x.clamped(to: limits(along: .horizontal)), y: point.y.clamped(to: limits(along: .vertical)))
    }

    func bounces(along axis: Axis) -> Bool {
        range(along: axis) > 0 || options.bounce[axis] != .basedOnSize
    }

    var velocity: CGVector {
        CGVector(
            dx: motions[.horizontal]?.state(at: time)?.velocity ?? 0,
            dy: motions[.vertical]?.state(at: time)?.velocity ?? 0)
    }

    var geometry: ScrollGeometry {
        let insets: EdgeInsets = insets + overhang
        return ScrollGeometry(
            contentOffset: CGPoint(x: offset.x - insets.leading, y: offset.y - insets.top), contentSize: contentSize,
            contentInsets: insets, containerSize: viewport)
    }

    // MARK: Moving

    package func move(to new: CGPoint) {
        guard new != offset, new.x.isFinite, new.y.isFinite else { return }
        offset = new
        seen.restsAtAnchor = options.resizeAnchor.map { new.distance(to: offset(for: $0)) < 1 } ?? false
        viewportBox?.invalidate(.display)
        if request?.isFromUser != false { seen.isMovedByUser = true }
        if phase != .idle { flashIndicators() }
        observer?.scrollerDidMove()
    }

    /// Follows content that layout has displaced, so that nothing moves on screen.
    package func shift(by distance: CGFloat, along axis: Axis) {
        offset[axis] += distance
        pull?[axis] += distance
        request?.origin[axis] += distance
        motions[axis]?.shift(by: distance)
        viewportBox?.invalidate(.display)
    }

    package func stop() {
        (motions, request, pull) = ([:], nil, nil)
        wheelPause?.cancel()
    }

    /// Plays the motions that have been set, if there are any.
    func run(as movingPhase: ScrollPhase) {
        phase = motions.isEmpty ? .idle : movingPhase
        graph.clock.start(self)
    }

    /// Lets go of the content, which coasts, bounces back, or goes to where the target behaviour wants it.
    package func release(velocity: CGVector, from origin: CGPoint) {
        stop()
        let speeds = ScrollMotion.greatestSpeed
        let velocity = CGPoint(
            x: velocity.dx.clamped(to: -speeds...speeds), y: velocity.dy.clamped(to: -speeds...speeds))
        let target = target(releasedFrom: origin, velocity: velocity)
        for axis in activeAxes {
            let (position, speed) = (offset[axis], velocity[axis])
            guard let rest = target?[axis] else {
                motions[axis] = ScrollMotion(
                    releasedAt: position, velocity: speed, limits: limits(along: axis), time: time)
                continue
            }
            guard rest != position else { continue }
            let isNear = abs(rest - position) <= viewport[axis]
            motions[axis] = ScrollMotion(
                from: position, to: rest, velocity: speed, frequency: isNear ? 14 : 4, time: time)
        }
        run(as: .decelerating)
    }

    package func tick(at time: Double) -> Bool {
        guard frameBox?.isDestroyed == false else { return false }
        if !motions.isEmpty { advanceMotions(to: time) }
        if request?.animation != nil { followRequest() }
        let isFading = fadeIndicators()
        if refresher.isRefreshing { frameBox?.invalidate(.display) }
        return !motions.isEmpty || request?.animation != nil || isFading || refresher.isRefreshing
    }

    private func advanceMotions(to time: Double) {
        var new = offset
        for (axis, current) in motions {
            let motion = current.bounce(off: limits(along: axis), by: time) ?? current
            let state = motion.state(at: time)
            new[axis] = state?.position ?? motion.rest
            motions[axis] = state == nil ? nil : motion
            if !options.stretches, !limits(along: axis).contains(new[axis]) {
                new[axis] = new[axis].clamped(to: limits(along: axis))
                motions[axis] = nil
            }
        }
        move(to: new)
        guard motions.isEmpty else { return }
        phase = .idle
        alignWithTarget()
    }
}
