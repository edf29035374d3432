/// Turns contours into the area that a pen covers, by walking up one side of each and back down the other.
///
/// Every piece winds the same way, so overlaps add up and never cancel under the non-zero rule.
struct Stroker {
    let pen: Pen
    private(set) var outline: Outline = Outline()

    init(pen: Pen) { self.pen = pen }

    private var radius: CGFloat { pen.width / 2 }

    mutating func add(_ contour: Contour) {
        let forwards: [Leg] = contour.segments.compactMap(Leg.init)
        let backwards: [Leg] = forwards.reversed().compactMap { Leg($0.segment.reversed) }
        guard let first = forwards.first, let last = backwards.first else {
            if contour.isClosed || !contour.segments.isEmpty { addDot(at: contour.start) }
            return
        }
        outline.elements.append(.move(edge(first.segment.start, first.entry)))
        addSide(forwards, isClosed: contour.isClosed)
        if contour.isClosed {
            outline.elements += [.close, .move(edge(last.segment.start, last.entry))]
        }
        addSide(backwards, isClosed: contour.isClosed)
        outline.elements.append(.close)
    }

    /// The pen's left edge, as seen on screen, when it is at `point` and heading in `direction`.
    private func edge(_ point: CGPoint, _ direction: CGVector) -> CGPoint {
        point.moved(along: direction.perpendicular, by: -radius)
    }

    private mutating func addLines(_ points: CGPoint...) { outline.elements += points.map { .line($0) } }

    private mutating func addDot(at center: CGPoint) {
        let box = CGRect(x: center.x - radius, y: center.y - radius, width: pen.width, height: pen.width)
        if pen.cap == .round { outline.addEllipse(in: box) } else if pen.cap == .square { outline.addRect(box) }
    }

    private mutating func addSide(_ legs: [Leg], isClosed: Bool) {
        for (index, leg) in legs.enumerated() {
            addOffset(of: leg, depth: 0)
            if isClosed || index + 1 < legs.count {
                addJoin(pen.join, at: leg.segment.end, from: leg.exit, to: legs[(index + 1) % legs.count].entry)
            } else {
                addCap(at: leg.segment.end, heading: leg.exit)
            }
        }
    }

    private mutating func addCap(at point: CGPoint, heading: CGVector) {
        let (left, right) = (edge(point, heading), edge(point, heading.reversed))
        switch pen.cap {
        case .butt: addLines(right)
        case .square: addLines(left.moved(along: heading, by: radius), right.moved(along: heading, by: radius), right)
        case .round: outline.continueArc(center: point, radius: radius, start: heading.angle - .pi / 2, delta: .pi)
        }
    }

    private mutating func addJoin(_ join: CGLineJoin, at point: CGPoint, from: CGVector, to: CGVector) {
        let signedTurn: CGFloat = from.angle(to: to)
        // Both sides of an about-turn are outer sides.
        let turn: CGFloat = signedTurn < 1e-6 - .pi ? .pi : signedTurn
        if abs(turn) < 1e-4 { return }
        if turn < 0 {
            addLines(point, edge(point, to))
        } else if join == .round {
            outline.continueArc(center: point, radius: radius, start: from.angle - .pi / 2, delta: turn)
        } else if join == .miter, turn < .pi, cos(turn / 2) * pen.miterLimit >= 1 {
            addLines(edge(point, from).moved(along: from, by: radius * tan(turn / 2)), edge(point, to))
        } else {
            addLines(edge(point, to))
        }
    }

    /// Follows a leg's left edge, halving the leg until one cubic curve fits.
    private mutating func addOffset(of leg: Leg, depth: Int) {
        let curve: Segment = leg.segment
        let (start, end) = (edge(curve.start, leg.entry), edge(curve.end, leg.exit))
        if curve.isLine { return addLines(end) }
        let stretch: CGFloat = start.distance(to: end) / curve.start.distance(to: curve.end)
        let candidate = Segment(
            start: start, control1: start.moved(along: curve.start.vector(to: curve.control1), by: stretch),
            control2: end.moved(along: curve.end.vector(to: curve.control2), by: stretch), end: end)
        let isGentle: Bool = leg.entry.dot(leg.exit) > 0.6
        if isGentle, fits(candidate, beside: curve) { return outline.elements.append(candidate.element) }
        if depth < 6, let head = Leg(curve.part(from: 0, to: 0.5)), let tail = Leg(curve.part(from: 0.5, to: 1)) {
            addOffset(of: head, depth: depth + 1)
            addJoin(.round, at: tail.segment.start, from: head.exit, to: tail.entry)
            return addOffset(of: tail, depth: depth + 1)
        }
        let chord: CGVector = curve.start.vector(to: curve.end)
        if !isGentle {
            addJoin(.round, at: curve.start, from: leg.entry, to: leg.exit)
        } else if chord.dot(start.vector(to: end)) < 0 {
            // The curve is tighter than the pen, so its edge runs backwards. Loop round the tip of the fan, beyond the
            // centre of curvature, to make that part wind the same way as the rest.
            let reach: CGFloat = min(chord.length / abs(leg.entry.angle(to: leg.exit)), radius)
            let center = curve.start.moved(along: leg.entry.perpendicular, by: -reach)
            addLines(center, end, start, center)
        }
        addLines(end)
    }

    private func fits(_ candidate: Segment, beside curve: Segment) -> Bool {
        let tolerance: CGFloat = min(0.02, radius / 50) + curve.hullLength * 1e-6
        return [0.2, 0.5, 0.8].allSatisfy { (t: CGFloat) in
            guard let heading = curve.velocity(at: t).normalized, candidate.velocity(at: t).dot(heading) > 0 else {
                return false
            }
            let miss: CGVector = edge(curve.point(at: t), heading).vector(to: candidate.point(at: t))
            return abs(heading.cross(miss)) <= tolerance && abs(heading.dot(miss)) <= radius / 8
        }
    }
}

/// A segment that has a length, and so a direction at each end.
private struct Leg {
    let segment: Segment
    let entry: CGVector
    let exit: CGVector

    init?(_ segment: Segment) {
        // Rounding leaves specks, as where an arc meets its own start. Their directions are noise.
        let speck: CGFloat = (abs(segment.start.x) + abs(segment.start.y)) * 1e-13
        guard segment.hullLength > speck, let entry = segment.startDirection, let exit = segment.endDirection else {
            return nil
        }
        (self.segment, self.entry, self.exit) = (segment, entry, exit)
    }
}
