/// The radius of each corner of a rectangle.
package struct CornerRadii: Hashable, Sendable {
    package var topLeft: CGFloat
    package var topRight: CGFloat
    package var bottomRight: CGFloat
    package var bottomLeft: CGFloat

    package init(topLeft: CGFloat, topRight: CGFloat, bottomRight: CGFloat, bottomLeft: CGFloat) {
        (self.topLeft, self.topRight, self.bottomRight, self.bottomLeft) = (topLeft, topRight, bottomRight, bottomLeft)
    }

    package init(_ all: CGFloat) {
        self.init(topLeft: all, topRight: all, bottomRight: all, bottomLeft: all)
    }

    /// Radii that are not negative, and shrunk where two of them would overlap along an edge.
    package func fitted(to size: CGSize) -> CornerRadii {
        let (width, height) = (abs(size.width), abs(size.height))
        func usable(_ radius: CGFloat) -> CGFloat { radius > 0 ? min(radius, width, height) : 0 }
        func fit(_ radius: CGFloat, beside: CGFloat, stacked: CGFloat) -> CGFloat {
            let own: CGFloat = usable(radius)
            guard own > 0 else { return 0 }
            return own * min(1, width / (own + usable(beside)), height / (own + usable(stacked)))
        }
        return CornerRadii(
            topLeft: fit(topLeft, beside: topRight, stacked: bottomLeft),
            topRight: fit(topRight, beside: topLeft, stacked: bottomRight),
            bottomRight: fit(bottomRight, beside: bottomLeft, stacked: topRight),
            bottomLeft: fit(bottomLeft, beside: bottomRight, stacked: topLeft))
    }
}

// Every shape runs clockwise on screen. Where it starts shows under `trim` and in dashes.
extension Outline {
    /// Starts at the top left.
    package mutating func addRect(_ rect: CGRect) {
        guard !rect.isNull else { return }
        let corners: [CGPoint] = rect.corners
        elements += [.move(corners[0]), .line(corners[1]), .line(corners[2]), .line(corners[3]), .close]
    }

    /// Starts at three o'clock.
    package mutating func addEllipse(in rect: CGRect) {
        guard !rect.isNull else { return }
        var circle = Outline()
        circle.addArc(center: .zero, radius: 1, start: 0, delta: 2 * .pi)
        elements +=
            circle.applying(CGAffineTransform(rect.width / 2, 0, 0, rect.height / 2, rect.midX, rect.midY)).elements
        elements.append(.close)
    }

    /// Starts at the middle of the right edge.
    package mutating func addRoundedRect(_ rect: CGRect, radii: CornerRadii, isContinuous: Bool) {
        let radii = radii.fitted(to: rect.size)
        let sizes: [CGSize] = [radii.topLeft, radii.topRight, radii.bottomRight, radii.bottomLeft].map {
            CGSize(width: $0, height: $0)
        }
        addRoundedRect(rect, cornerSizes: sizes, isContinuous: isContinuous)
    }

    /// Starts at the middle of the right edge. Corners of unequal width and height are elliptical.
    package mutating func addRoundedRect(_ rect: CGRect, cornerSize: CGSize, isContinuous: Bool) {
        guard cornerSize.width != cornerSize.height, cornerSize.width > 0, cornerSize.height > 0 else {
            let radii = CornerRadii(min(cornerSize.width, cornerSize.height))
            return addRoundedRect(rect, radii: radii, isContinuous: isContinuous)
        }
        let size = CGSize(width: min(cornerSize.width, rect.width / 2), height: min(cornerSize.height, rect.height / 2))
        addRoundedRect(rect, cornerSizes: [size, size, size, size], isContinuous: isContinuous)
    }

    private mutating func addRoundedRect(_ rect: CGRect, cornerSizes sizes: [CGSize], isContinuous: Bool) {
        guard !rect.isNull, sizes.contains(where: { $0.width > 0 }) else { return addRect(rect) }
        let corners: [CGPoint] = rect.corners
        func arm(from corner: Int, to neighbour: Int) -> CornerArm {
            let isHorizontal: Bool = corner / 2 == neighbour / 2
            let radius: CGFloat = isHorizontal ? sizes[corner].width : sizes[corner].height
            let taken: CGFloat = radius + (isHorizontal ? sizes[neighbour].width : sizes[neighbour].height)
            let edge: CGVector = corners[corner].vector(to: corners[neighbour])
            let direction: CGVector = edge.normalized ?? .zero
            return CornerArm(
                axis: CGVector(dx: direction.dx * radius, dy: direction.dy * radius), room: edge.length / taken)
        }
        let right: CGFloat = min(max(rect.midY, rect.minY + sizes[1].height), rect.maxY - sizes[2].height)
        elements.append(.move(CGPoint(x: rect.maxX, y: right)))
        for corner in [2, 3, 0, 1] {
            guard sizes[corner].width > 0 else {
                elements.append(.line(corners[corner]))
                continue
            }
            let (before, after) = (arm(from: corner, to: (corner + 3) % 4), arm(from: corner, to: (corner + 1) % 4))
            let origin: CGPoint = corners[corner]
            let frame = CGAffineTransform(
                before.axis.dx, before.axis.dy, after.axis.dx, after.axis.dy, origin.x, origin.y)
            let shape: Outline = isContinuous ? .continuousCorner(before, after) : .circularCorner
            elements += shape.applying(frame).elements
        }
        elements.append(.close)
    }

    /// A corner of radius 1 at the origin, entered along the x axis and left along the y axis.
    private static var circularCorner: Outline {
        let inset: CGFloat = 0.447_715_250_169
        return Outline(elements: [
            .line(CGPoint(x: 1, y: 0)),
            .cubic(control1: CGPoint(x: inset, y: 0), control2: CGPoint(x: 0, y: inset), end: CGPoint(x: 0, y: 1)),
        ])
    }

    /// Like ``circularCorner``, with a curve on either side of the arc that eases the curvature in and out.
    private static func continuousCorner(_ before: CornerArm, _ after: CornerArm) -> Outline {
        let (entry, exit) = (before.easing, after.easing)
        return Outline(elements: [
            .line(CGPoint(x: entry.end, y: 0)),
            .cubic(
                control1: CGPoint(x: entry.outer, y: 0), control2: CGPoint(x: entry.inner, y: 0),
                end: CGPoint(x: 0.631_494, y: 0.074_911)),
            .cubic(
                control1: CGPoint(x: 0.372_824, y: 0.169_060), control2: CGPoint(x: 0.169_060, y: 0.372_824),
                end: CGPoint(x: 0.074_911, y: 0.631_494)),
            .cubic(
                control1: CGPoint(x: 0, y: exit.inner), control2: CGPoint(x: 0, y: exit.outer),
                end: CGPoint(x: 0, y: exit.end)),
        ])
    }
}

/// One of the two edges that meet at a rounded corner.
private struct CornerArm {
    /// One radius along the edge, away from the corner.
    let axis: CGVector
    /// The edge's length over the sum of the radii at its ends.
    let room: CGFloat

    /// Where a continuous corner's easing curve lies on the edge, in radii. It is squeezed when the edge is short.
    var easing: (inner: CGFloat, outer: CGFloat, end: CGFloat) {
        let fullReach: CGFloat = 0.528_665
        let share: CGFloat = min(max((room - 1) / fullReach, 0), 1)
        let inner: CGFloat = 0.82 + 0.048_407 * share
        let outer: CGFloat = 0.96 + 0.128_493 * share
        return (inner, outer, 1 + fullReach * share)
    }
}
