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
