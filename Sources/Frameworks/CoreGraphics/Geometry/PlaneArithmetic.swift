// Named methods rather than operators: apps define their own operators on points, and each overload slows type checking.
extension CGPoint {
    package var isFinite: Bool { x.isFinite && y.isFinite }

    package func vector(to other: CGPoint) -> CGVector { CGVector(dx: other.x - x, dy: other.y - y) }

    package func distance(to other: CGPoint) -> CGFloat { vector(to: other).length }

    package func moved(along vector: CGVector, by amount: CGFloat) -> CGPoint {
        CGPoint(x: x + vector.dx * amount, y: y + vector.dy * amount)
    }

    package func mixed(with other: CGPoint, by fraction: CGFloat) -> CGPoint {
        fraction == 1 ? other : moved(along: vector(to: other), by: fraction)
    }
}

extension CGVector {
    init(angle: CGFloat) { self.init(dx: cos(angle), dy: sin(angle)) }

    package var length: CGFloat { hypot(dx, dy) }
    var angle: CGFloat { atan2(dy, dx) }
    package var reversed: CGVector { CGVector(dx: -dx, dy: -dy) }

    /// A quarter turn from the x axis towards the y axis.
    package var perpendicular: CGVector { CGVector(dx: -dy, dy: dx) }

    package var normalized: CGVector? {
        let length: CGFloat = length
        return length > 0 && length.isFinite ? CGVector(dx: dx / length, dy: dy / length) : nil
    }

    package func dot(_ other: CGVector) -> CGFloat { dx * other.dx + dy * other.dy }

    func cross(_ other: CGVector) -> CGFloat { dx * other.dy - dy * other.dx }

    /// The signed turn to `other`, from -π to π.
    func angle(to other: CGVector) -> CGFloat { atan2(cross(other), dot(other)) }
}

extension CGRect {
    /// The null rectangle when there are no points.
    init(enclosing points: [CGPoint]) {
        guard var low = points.first else {
            self = .null
            return
        }
        var high = low
        for point in points {
            low = CGPoint(x: Swift.min(low.x, point.x), y: Swift.min(low.y, point.y))
            high = CGPoint(x: Swift.max(high.x, point.x), y: Swift.max(high.y, point.y))
        }
        self.init(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
    }

    /// Clockwise on screen from the top left.
    var corners: [CGPoint] {
        [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
    }
}
