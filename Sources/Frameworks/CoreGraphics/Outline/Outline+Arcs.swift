extension Outline {
    /// Adds an arc, joined to the current point by a line. A positive `delta` runs clockwise on screen.
    package mutating func addArc(center: CGPoint, radius: CGFloat, start: CGFloat, delta: CGFloat) {
        guard center.isFinite, radius.isFinite, start.isFinite, delta.isFinite else { return }
        let first = center.moved(along: CGVector(angle: start), by: radius)
        elements.append(elements.isEmpty ? .move(first) : .line(first))
        continueArc(center: center, radius: radius, start: start, delta: delta)
    }

    /// Adds an arc between two angles. `clockwise` is meant with y up, so on screen it runs the other way.
    package mutating func addArc(center: CGPoint, radius: CGFloat, start: CGFloat, end: CGFloat, clockwise: Bool) {
        let turn: CGFloat = 2 * .pi
        var sweep: CGFloat = clockwise ? start - end : end - start
        if sweep < 0 {
            // Whole turns the wrong way round still draw a circle, which is how apps commonly ask for one.
            let rest: CGFloat = sweep.truncatingRemainder(dividingBy: turn)
            sweep = rest + turn
        }
        addArc(center: center, radius: radius, start: start, delta: clockwise ? -sweep : sweep)
    }

    /// Rounds the corner that the current point, `corner` and `next` make, ending on the line to `next`.
    package mutating func addArc(tangent1End corner: CGPoint, tangent2End next: CGPoint, radius: CGFloat) {
        guard let current = currentPoint else { return elements.append(.move(corner)) }
        guard let incoming = current.vector(to: corner).normalized, let outgoing = corner.vector(to: next).normalized,
            radius > 0, abs(incoming.cross(outgoing)) > 1e-9
        else { return elements.append(.line(corner)) }
        let turn: CGFloat = incoming.angle(to: outgoing)
        let inwards: CGVector = turn > 0 ? incoming.perpendicular : incoming.perpendicular.reversed
        let touch = corner.moved(along: incoming, by: -radius * tan(abs(turn) / 2))
        addArc(
            center: touch.moved(along: inwards, by: radius), radius: radius, start: inwards.reversed.angle, delta: turn)
    }

    /// Adds an arc that starts at the current point, as cubic curves of at most a quarter turn.
    mutating func continueArc(center: CGPoint, radius: CGFloat, start: CGFloat, delta: CGFloat) {
        guard delta.isFinite, delta != 0 else { return }
        // Beyond this, whole pairs of turns are dropped: neither fill rule can see them.
        let limit: CGFloat = 64 * .pi
        let sweep: CGFloat =
            abs(delta) <= limit ? delta : copysign(limit, delta) + delta.truncatingRemainder(dividingBy: 4 * .pi)
        let quarters: CGFloat = abs(sweep) / (.pi / 2)
        let count: Int = max(1, Int((quarters - 1e-9).rounded(.up)))
        let step: CGFloat = sweep / CGFloat(count)
        let arm: CGFloat = radius * tan(step / 4) * 4 / 3
        for index in 0..<count {
            let from = CGVector(angle: start + step * CGFloat(index))
            let to = CGVector(angle: start + step * CGFloat(index + 1))
            let end = center.moved(along: to, by: radius)
            elements.append(
                .cubic(
                    control1: center.moved(along: from, by: radius).moved(along: from.perpendicular, by: arm),
                    control2: end.moved(along: to.perpendicular, by: -arm), end: end))
        }
    }
}
