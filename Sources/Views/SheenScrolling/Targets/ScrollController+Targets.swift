import SheenViews

extension ScrollController {
    /// The built children of the target layout.
    var targets: [Box] { targetLayout?.innermost.subviews.filter { $0.gap == nil && $0.hasFrame } ?? [] }

    /// Where the target behaviour ends a gesture that began at `origin`; `nil` when it has no say.
    func target(releasedFrom origin: CGPoint, velocity: CGPoint) -> CGPoint? {
        let free = CGPoint(
            x: ScrollMotion.rest(from: offset.x, velocity: velocity.x),
            y: ScrollMotion.rest(from: offset.y, velocity: velocity.y))
        let chosen = target(for: free, from: origin, velocity: velocity)
        return chosen == free ? nil : clamped(chosen)
    }

    /// Where a notch of the wheel or a key leads. To a target behaviour it is a flick.
    func target(steppingFrom origin: CGPoint, by delta: CGPoint) -> CGPoint {
        let free = CGPoint(x: origin.x + delta.x, y: origin.y + delta.y)
        return clamped(target(for: free, from: origin, velocity: CGPoint(x: delta.x * 10, y: delta.y * 10)))
    }

    private func target(for free: CGPoint, from origin: CGPoint, velocity: CGPoint) -> CGPoint {
        guard let behavior = options.targetBehavior, let environment = frameBox?.node?.environment else { return free }
        let targets = targets
        let context = ScrollTargetBehaviorContext(
            originalTarget: ScrollTarget(rect: CGRect(origin: origin, size: viewport)),
            velocity: CGVector(dx: velocity.x, dy: velocity.y), contentSize: contentSize, containerSize: viewport,
            axes: axes, targetFrames: targets.map(contentFrame).filter { !$0.isNull },
            hasUnbuiltTargets: targets.count != targetLayout?.innermost.subviews.count, environment: environment)
        var target = ScrollTarget(rect: CGRect(origin: free, size: viewport))
        behavior.updateTarget(&target, context: context)
        let anchor = target.anchor ?? .topLeading
        let (point, inset) = (anchor.point(in: target.rect.size), anchor.point(in: viewport))
        let result = CGPoint(
            x: target.rect.origin.x + (point.x - inset.x), y: target.rect.origin.y + (point.y - inset.y))
        return result.x.isFinite && result.y.isFinite ? result : free
    }

    /// Makes up for an aim at lazy rows whose position was only an estimate.
    func alignWithTarget() {
        guard options.targetBehavior is ViewAlignedScrollTargetBehavior, offset == clamped(offset) else { return }
        graph.performLater { [self] in
            guard phase == .idle, let point = target(releasedFrom: offset, velocity: .zero) else { return }
            if point.distance(to: offset) > 0.5 { glide(to: point) }
        }
    }

    func noteRestingPlace() {
        guard phase == .idle, options.targetBehavior != nil, offset != seen.restingOffset else { return }
        (seen.restingOffset, seen.restingTargetID) = (offset, target(at: .topLeading)?.explicitIDs.first)
    }

    /// Stays on the same page or view when the viewport changes size.
    func keepTarget(resizedFrom old: CGSize) {
        guard options.targetBehavior is PagingScrollTargetBehavior else {
            if let id = seen.restingTargetID { scroll(toViewWith: id, anchor: .topLeading, animation: nil) }
            return
        }
        let pages = CGPoint(x: seen.restingOffset.x / max(old.width, 1), y: seen.restingOffset.y / max(old.height, 1))
        scroll(to: .offset(x: pages.x * viewport.width, y: pages.y * viewport.height), animation: nil)
    }

    /// The target that is nearest to being at `anchor`.
    func target(at anchor: UnitPoint) -> Box? {
        let aim = anchor.point(in: CGRect(origin: offset, size: viewport))
        let axes = activeAxes
        let distances = targets.map { box -> (box: Box, distance: CGFloat) in
            let point = anchor.point(in: contentFrame(of: box))
            return (box, axes.reduce(0) { $0 + abs(point[$1] - aim[$1]) })
        }
        return distances.min { $0.distance < $1.distance }?.box
    }
}
