import CoreGraphics

/// A 3x3 matrix that maps the row vector `(x, y, 1)`: an affine transform with perspective.
public struct ProjectionTransform: Hashable, Sendable {
    public var m11: CGFloat = 1
    public var m12: CGFloat = 0
    public var m13: CGFloat = 0
    public var m21: CGFloat = 0
    public var m22: CGFloat = 1
    public var m23: CGFloat = 0
    public var m31: CGFloat = 0
    public var m32: CGFloat = 0
    public var m33: CGFloat = 1

    /// The identity.
    public init() {}

    /// The same map as an affine transform.
    public init(_ transform: CGAffineTransform) {
        (m11, m12, m21, m22) = (transform.a, transform.b, transform.c, transform.d)
        (m31, m32) = (transform.tx, transform.ty)
    }

    package init(translation: CGPoint) {
        (m31, m32) = (translation.x, translation.y)
    }

    package init(rows first: SIMD3<Double>, _ second: SIMD3<Double>, _ third: SIMD3<Double>) {
        (m11, m12, m13) = (CGFloat(first.x), CGFloat(first.y), CGFloat(first.z))
        (m21, m22, m23) = (CGFloat(second.x), CGFloat(second.y), CGFloat(second.z))
        (m31, m32, m33) = (CGFloat(third.x), CGFloat(third.y), CGFloat(third.z))
    }

    /// Whether the transform changes nothing.
    public var isIdentity: Bool { self == ProjectionTransform() }

    /// Whether the transform has no perspective.
    public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

    package var isTranslation: Bool { isAffine && m11 == 1 && m12 == 0 && m21 == 0 && m22 == 1 }

    /// This transform followed by `other`.
    public func concatenating(_ other: ProjectionTransform) -> ProjectionTransform {
        ProjectionTransform(rows: other.map(row1), other.map(row2), other.map(row3))
    }

    /// Replaces the transform with its inverse, or returns `false` when it has none.
    public mutating func invert() -> Bool {
        let (a, b, c) = (Self.cross(row2, row3), Self.cross(row3, row1), Self.cross(row1, row2))
        let determinant = (row1 * a).sum()
        guard determinant.isNormal else { return false }
        let first = SIMD3<Double>(a.x, b.x, c.x) / determinant
        let second = SIMD3<Double>(a.y, b.y, c.y) / determinant
        let third = SIMD3<Double>(a.z, b.z, c.z) / determinant
        self = ProjectionTransform(rows: first, second, third)
        return true
    }

    /// The inverse, or the transform itself when it has none.
    public func inverted() -> ProjectionTransform {
        var copy = self
        _ = copy.invert()
        return copy
    }

    /// The box around the image of `rect`. What reaches behind the eye is taken as far away, on its own side.
    package func bounds(of rect: CGRect) -> CGRect {
        guard !rect.isNull else { return .null }
        func corner(_ x: CGFloat, _ y: CGFloat) -> SIMD2<Double> {
            let point = map(SIMD3(Double(x), Double(y), 1))
            return SIMD2(point.x, point.y) / max(point.z, 1e-4)
        }
        let (a, b) = (corner(rect.minX, rect.minY), corner(rect.maxX, rect.minY))
        let (c, d) = (corner(rect.minX, rect.maxY), corner(rect.maxX, rect.maxY))
        let low = pointwiseMin(pointwiseMin(a, b), pointwiseMin(c, d))
        let size = pointwiseMax(pointwiseMax(a, b), pointwiseMax(c, d)) - low
        return CGRect(x: low.x, y: low.y, width: size.x, height: size.y)
    }

    fileprivate func map(_ vector: SIMD3<Double>) -> SIMD3<Double> {
        let planar: SIMD3<Double> = row1 * vector.x + row2 * vector.y
        return planar + row3 * vector.z
    }

    private var row1: SIMD3<Double> { SIMD3(Double(m11), Double(m12), Double(m13)) }
    private var row2: SIMD3<Double> { SIMD3(Double(m21), Double(m22), Double(m23)) }
    private var row3: SIMD3<Double> { SIMD3(Double(m31), Double(m32), Double(m33)) }

    private static func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
        let forward: SIMD3<Double> = SIMD3(a.y, a.z, a.x) * SIMD3(b.z, b.x, b.y)
        let backward: SIMD3<Double> = SIMD3(a.z, a.x, a.y) * SIMD3(b.y, b.z, b.x)
        return forward - backward
    }
}

extension CGPoint {
    /// The point's image under a projection.
    public func applying(_ transform: ProjectionTransform) -> CGPoint {
        let point = transform.map(SIMD3(Double(x), Double(y), 1))
        return CGPoint(x: point.x / point.z, y: point.y / point.z)
    }
}
