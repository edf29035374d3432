// The spellings that came from C, which older code still uses.

/// A point.
public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

/// A size.
public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }

/// A vector.
public func CGVectorMake(_ dx: CGFloat, _ dy: CGFloat) -> CGVector { CGVector(dx: dx, dy: dy) }

/// A rectangle.
public func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

/// The origin.
public let CGPointZero: CGPoint = .zero

/// The size of nothing.
public let CGSizeZero: CGSize = .zero

/// The rectangle of no size at the origin.
public let CGRectZero: CGRect = .zero

/// The transform that changes nothing.
public let CGAffineTransformIdentity: CGAffineTransform = .identity

/// A shift.
public func CGAffineTransformMakeTranslation(_ tx: CGFloat, _ ty: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: tx, y: ty)
}

/// A scaling.
public func CGAffineTransformMakeScale(_ sx: CGFloat, _ sy: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: sx, y: sy)
}

/// A rotation in radians.
public func CGAffineTransformMakeRotation(_ angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle)
}

/// Whether a rectangle holds a point.
public func CGRectContainsPoint(_ rect: CGRect, _ point: CGPoint) -> Bool { rect.contains(point) }

/// The C spelling of `union(_:)`.
public func CGRectUnion(_ a: CGRect, _ b: CGRect) -> CGRect { a.union(b) }

/// The C spelling of `intersection(_:)`.
public func CGRectIntersection(_ a: CGRect, _ b: CGRect) -> CGRect { a.intersection(b) }

/// The C spelling of `intersects(_:)`.
public func CGRectIntersectsRect(_ a: CGRect, _ b: CGRect) -> Bool { a.intersects(b) }

/// The C spelling of `contains(_:)`.
public func CGRectContainsRect(_ a: CGRect, _ b: CGRect) -> Bool { a.contains(b) }

/// The C spelling of `==`.
public func CGRectEqualToRect(_ a: CGRect, _ b: CGRect) -> Bool { a == b }

/// The C spelling of `==`.
public func CGPointEqualToPoint(_ a: CGPoint, _ b: CGPoint) -> Bool { a == b }

/// The C spelling of `==`.
public func CGSizeEqualToSize(_ a: CGSize, _ b: CGSize) -> Bool { a == b }

/// The C spelling of `insetBy(dx:dy:)`.
public func CGRectInset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect { rect.insetBy(dx: dx, dy: dy) }

/// The C spelling of `offsetBy(dx:dy:)`.
public func CGRectOffset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect { rect.offsetBy(dx: dx, dy: dy) }

/// The C spelling of `integral`.
public func CGRectIntegral(_ rect: CGRect) -> CGRect { rect.integral }

/// The C spelling of `standardized`.
public func CGRectStandardize(_ rect: CGRect) -> CGRect { rect.standardized }

/// The C spelling of `isEmpty`.
public func CGRectIsEmpty(_ rect: CGRect) -> Bool { rect.isEmpty }

/// The C spelling of `isNull`.
public func CGRectIsNull(_ rect: CGRect) -> Bool { rect.isNull }

/// The C spelling of `applying(_:)`.
public func CGRectApplyAffineTransform(_ rect: CGRect, _ transform: CGAffineTransform) -> CGRect {
    rect.applying(transform)
}

/// The C spelling of `applying(_:)`.
public func CGPointApplyAffineTransform(_ point: CGPoint, _ transform: CGAffineTransform) -> CGPoint {
    point.applying(transform)
}

/// The C spelling of `concatenating(_:)`.
public func CGAffineTransformConcat(_ a: CGAffineTransform, _ b: CGAffineTransform) -> CGAffineTransform {
    a.concatenating(b)
}

/// The C spelling of `inverted()`.
public func CGAffineTransformInvert(_ transform: CGAffineTransform) -> CGAffineTransform { transform.inverted() }

/// A rectangle's `minX`.
public func CGRectGetMinX(_ rect: CGRect) -> CGFloat { rect.minX }

/// A rectangle's `midX`.
public func CGRectGetMidX(_ rect: CGRect) -> CGFloat { rect.midX }

/// A rectangle's `maxX`.
public func CGRectGetMaxX(_ rect: CGRect) -> CGFloat { rect.maxX }

/// A rectangle's `minY`.
public func CGRectGetMinY(_ rect: CGRect) -> CGFloat { rect.minY }

/// A rectangle's `midY`.
public func CGRectGetMidY(_ rect: CGRect) -> CGFloat { rect.midY }

/// A rectangle's `maxY`.
public func CGRectGetMaxY(_ rect: CGRect) -> CGFloat { rect.maxY }

/// A rectangle's `width`.
public func CGRectGetWidth(_ rect: CGRect) -> CGFloat { rect.width }

/// A rectangle's `height`.
public func CGRectGetHeight(_ rect: CGRect) -> CGFloat { rect.height }

extension CGPoint {
    /// Whether this equals `other`.
    public func equalTo(_ other: CGPoint) -> Bool { self == other }
}

extension CGSize {
    /// Whether this equals `other`.
    public func equalTo(_ other: CGSize) -> Bool { self == other }
}

extension CGRect {
    /// Whether this equals `other`.
    public func equalTo(_ other: CGRect) -> Bool { self == other }
}
