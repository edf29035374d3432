/// A map of the plane that takes (x, y) to (a x + c y + tx, b x + d y + ty).
public struct CGAffineTransform: Hashable, Sendable, Codable {
    /// How much x adds to the new x.
    public var a: CGFloat
    /// How much x adds to the new y.
    public var b: CGFloat
    /// How much y adds to the new x.
    public var c: CGFloat
    /// How much y adds to the new y.
    public var d: CGFloat
    /// The horizontal shift.
    public var tx: CGFloat
    /// The vertical shift.
    public var ty: CGFloat

    /// The transform that changes nothing.
    public static var identity: CGAffineTransform { CGAffineTransform(1, 0, 0, 1, 0, 0) }

    /// Creates a transform whose entries are all zero.
    public init() { self.init(0, 0, 0, 0, 0, 0) }

    /// Creates a transform from its entries.
    public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
    }

    /// Creates a transform from its named entries.
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.init(a, b, c, d, tx, ty)
    }

    /// Creates a shift.
    public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(1, 0, 0, 1, tx, ty) }

    /// Creates a scaling about the origin.
    public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(sx, 0, 0, sy, 0, 0) }

    /// Creates a rotation, in radians, that turns the x axis towards the y axis.
    public init(rotationAngle angle: CGFloat) {
        let (sine, cosine) = (sin(angle), cos(angle))
        self.init(cosine, sine, -sine, cosine, 0, 0)
    }

    /// Reads an array of six numbers.
    public init(from decoder: any Decoder) throws {
        var values = try decoder.unkeyedContainer()
        func next() throws -> CGFloat { try values.decode(CGFloat.self) }
        try self.init(next(), next(), next(), next(), next(), next())
    }

    /// Writes an array of six numbers.
    public func encode(to encoder: any Encoder) throws { try [a, b, c, d, tx, ty].encode(to: encoder) }

    /// Whether the transform changes nothing.
    public var isIdentity: Bool { self == .identity }

    package var determinant: CGFloat { a * d - b * c }

    /// This transform followed by `other`.
    public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
        let xAxis = CGSize(width: a, height: b).applying(other)
        let yAxis = CGSize(width: c, height: d).applying(other)
        let origin = CGPoint(x: tx, y: ty).applying(other)
        return CGAffineTransform(xAxis.width, xAxis.height, yAxis.width, yAxis.height, origin.x, origin.y)
    }

    /// The transform that undoes this one, or this one when there is none.
    public func inverted() -> CGAffineTransform {
        let scale: CGFloat = determinant
        guard scale != 0 else { return self }
        return CGAffineTransform(d / scale, -b / scale, -c / scale, a / scale, 0, 0).translatedBy(x: -tx, y: -ty)
    }

    /// A shift followed by this transform.
    public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: x, y: y).concatenating(self)
    }

    /// A scaling followed by this transform.
    public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: x, y: y).concatenating(self)
    }

    /// A rotation followed by this transform.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }
}

extension CGPoint {
    /// Where `transform` takes this point.
    public func applying(_ transform: CGAffineTransform) -> CGPoint {
        let offset = CGSize(width: x, height: y).applying(transform)
        return CGPoint(x: offset.width + transform.tx, y: offset.height + transform.ty)
    }
}

extension CGSize {
    /// This size under `transform`, leaving out its shift.
    public func applying(_ transform: CGAffineTransform) -> CGSize {
        let x: CGFloat = transform.a * width + transform.c * height
        let y: CGFloat = transform.b * width + transform.d * height
        return CGSize(width: x, height: y)
    }
}

extension CGRect {
    /// The smallest rectangle that holds this one's corners under `transform`.
    public func applying(_ transform: CGAffineTransform) -> CGRect {
        isNull || isInfinite ? self : CGRect(enclosing: corners.map { $0.applying(transform) })
    }
}

/// A map of space that also maps the plane z = 0. It lets SwiftUI take a `CATransform3D` without linking QuartzCore.
public protocol _SpatialTransform {
    /// The rows for x, y and w, each with its columns for x, y and w.
    var _planeRows: (x: SIMD3<Double>, y: SIMD3<Double>, w: SIMD3<Double>) { get }
}
