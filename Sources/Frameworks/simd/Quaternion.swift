import Glibc

/// A quaternion, which stands for a rotation when its length is 1: the type behind `simd_quatf` and `simd_quatd`.
@frozen public struct _Quaternion<Scalar: _Real>: Equatable, Sendable {
    /// The three imaginary parts, then the real part.
    public var vector: SIMD4<Scalar>

    /// Creates the zero quaternion.
    public init() { vector = SIMD4() }

    /// Creates a quaternion from the imaginary parts followed by the real part.
    public init(vector: SIMD4<Scalar>) { self.vector = vector }

    /// Creates a quaternion from its four parts.
    public init(ix: Scalar, iy: Scalar, iz: Scalar, r: Scalar) { vector = SIMD4(ix, iy, iz, r) }

    /// Creates a quaternion from its real and imaginary parts.
    public init(real: Scalar, imag: SIMD3<Scalar>) { vector = SIMD4(imag, real) }

    /// Creates a rotation, in radians, about a unit axis.
    public init(angle: Scalar, axis: SIMD3<Scalar>) {
        let half: Double = Double(angle) / 2
        self.init(real: Scalar(cos(half)), imag: axis * Scalar(sin(half)))
    }

    /// Creates the shortest rotation from one unit vector to another.
    public init(from: SIMD3<Scalar>, to: SIMD3<Scalar>) {
        let sum: SIMD3<Scalar> = from + to
        if simd_length_squared(sum) > Scalar.ulpOfOne {
            let halfway: SIMD3<Scalar> = simd_normalize(sum)
            self.init(real: simd_dot(from, halfway), imag: simd_cross(from, halfway))
        } else {
            // Opposite vectors: half a turn about any axis at right angles to them.
            let other: SIMD3<Scalar> = from.x.magnitude < 0.5 ? SIMD3(1, 0, 0) : SIMD3(0, 1, 0)
            self.init(real: 0, imag: simd_normalize(simd_cross(from, other)))
        }
    }

    /// Creates the rotation that a matrix makes.
    public init(_ m: _Matrix3<Scalar, SIMD3<Scalar>>) {
        // Each candidate is the quaternion scaled by one of its own parts; the largest is the most accurate.
        let trace: Scalar = simd_trace(m)
        let twist = SIMD3<Scalar>(m[1, 2] - m[2, 1], m[2, 0] - m[0, 2], m[0, 1] - m[1, 0])
        var best = SIMD4<Scalar>(twist, 1 + trace)
        var weight: Scalar = best.w
        for axis in 0..<3 {
            var candidate = SIMD4<Scalar>(m[axis] + m.row(axis), twist[axis])
            candidate[axis] += 1 - trace
            if candidate[axis] > weight { (best, weight) = (candidate, candidate[axis]) }
        }
        vector = simd_normalize(best)
    }

    /// Creates the rotation that a matrix's upper left part makes.
    public init(_ m: _Matrix4<Scalar, SIMD4<Scalar>>) {
        self.init(_Matrix3<Scalar, SIMD3<Scalar>>.byColumn { SIMD3(m[$0].x, m[$0].y, m[$0].z) })
    }

    /// The real part.
    public var real: Scalar {
        get { vector.w }
        set { vector.w = newValue }
    }

    /// The imaginary parts.
    public var imag: SIMD3<Scalar> {
        get { SIMD3(vector.x, vector.y, vector.z) }
        set { vector = SIMD4(newValue, real) }
    }

    /// The rotation's angle in radians, from 0 to 2π.
    public var angle: Scalar { Scalar(2 * atan2(Double(simd_length(imag)), Double(real))) }
    /// The rotation's unit axis, which is NaN when the angle is 0.
    public var axis: SIMD3<Scalar> { simd_normalize(imag) }
    /// The length of ``vector``, which is 1 for a rotation.
    public var length: Scalar { simd_length(vector) }
    /// The quaternion with its imaginary parts negated.
    public var conjugate: Self { Self(real: real, imag: -imag) }
    /// The quaternion that undoes this one.
    public var inverse: Self { conjugate / simd_length_squared(vector) }
    /// The quaternion scaled to length 1.
    public var normalized: Self { self / length }

    /// Rotates a vector, provided that the quaternion's length is 1.
    public func act(_ vector: SIMD3<Scalar>) -> SIMD3<Scalar> {
        let turn: SIMD3<Scalar> = simd_cross(imag, vector) * 2
        let second: SIMD3<Scalar> = simd_cross(imag, turn)
        return vector + turn * real + second
    }

    /// The rotation `right` followed by `left`.
    public static func * (left: Self, right: Self) -> Self {
        let mixed: SIMD3<Scalar> = right.imag * left.real + left.imag * right.real
        let real: Scalar = left.real * right.real - simd_dot(left.imag, right.imag)
        return Self(real: real, imag: mixed + simd_cross(left.imag, right.imag))
    }

    /// The sum.
    public static func + (left: Self, right: Self) -> Self { Self(vector: left.vector + right.vector) }
    /// The difference.
    public static func - (left: Self, right: Self) -> Self { Self(vector: left.vector - right.vector) }
    /// The quaternion with every part negated.
    public static prefix func - (value: Self) -> Self { Self(vector: -value.vector) }
    /// A quaternion times a number.
    public static func * (left: Self, right: Scalar) -> Self { Self(vector: left.vector * right) }
    /// A number times a quaternion.
    public static func * (left: Scalar, right: Self) -> Self { right * left }
    /// A quaternion over a number.
    public static func / (left: Self, right: Scalar) -> Self { Self(vector: left.vector / right) }
    /// A quaternion times another's inverse.
    public static func / (left: Self, right: Self) -> Self { left * right.inverse }
    /// Adds a quaternion.
    public static func += (left: inout Self, right: Self) { left = left + right }
    /// Subtracts a quaternion.
    public static func -= (left: inout Self, right: Self) { left = left - right }
    /// Multiplies on the right by a quaternion.
    public static func *= (left: inout Self, right: Self) { left = left * right }
    /// Multiplies by a number.
    public static func *= (left: inout Self, right: Scalar) { left = left * right }
}

extension _Matrix3 where Column == SIMD3<Scalar> {
    /// Creates the matrix of a rotation.
    public init(_ rotation: _Quaternion<Scalar>) {
        self.init(rotation.act(SIMD3(1, 0, 0)), rotation.act(SIMD3(0, 1, 0)), rotation.act(SIMD3(0, 0, 1)))
    }
}

extension _Matrix4 where Column == SIMD4<Scalar> {
    /// Creates the matrix of a rotation.
    public init(_ rotation: _Quaternion<Scalar>) {
        let upper = _Matrix3<Scalar, SIMD3<Scalar>>(rotation)
        self.init(SIMD4(upper[0], 0), SIMD4(upper[1], 0), SIMD4(upper[2], 0), SIMD4(0, 0, 0, 1))
    }
}

/// The rotation a fraction of the way along the shorter arc between two others.
public func simd_slerp<T>(_ from: _Quaternion<T>, _ to: _Quaternion<T>, _ t: T) -> _Quaternion<T> {
    arc(from, simd_dot(from, to) < 0 ? -to : to, t)
}

/// The rotation a fraction of the way along the longer arc between two others.
public func simd_slerp_longest<T>(_ from: _Quaternion<T>, _ to: _Quaternion<T>, _ t: T) -> _Quaternion<T> {
    arc(from, simd_dot(from, to) < 0 ? to : -to, t)
}

private func arc<T>(_ from: _Quaternion<T>, _ to: _Quaternion<T>, _ t: T) -> _Quaternion<T> {
    let angle: Double = 2 * atan2(Double((from - to).length), Double((from + to).length))
    guard angle > 0 else { return from }
    let start: _Quaternion<T> = from * T(sin(Double(1 - t) * angle))
    let end: _Quaternion<T> = to * T(sin(Double(t) * angle))
    return (start + end).normalized
}

/// A rotation, in radians, about a unit axis.
public func simd_quaternion<T>(_ angle: T, _ axis: SIMD3<T>) -> _Quaternion<T> { _Quaternion(angle: angle, axis: axis) }
/// The shortest rotation from one unit vector to another.
public func simd_quaternion<T>(_ from: SIMD3<T>, _ to: SIMD3<T>) -> _Quaternion<T> { _Quaternion(from: from, to: to) }
/// The product of two quaternions.
public func simd_mul<T>(_ left: _Quaternion<T>, _ right: _Quaternion<T>) -> _Quaternion<T> { left * right }
/// The dot product of two quaternions.
public func simd_dot<T>(_ left: _Quaternion<T>, _ right: _Quaternion<T>) -> T { simd_dot(left.vector, right.vector) }
/// A vector turned by a quaternion of length 1.
public func simd_act<T>(_ rotation: _Quaternion<T>, _ vector: SIMD3<T>) -> SIMD3<T> { rotation.act(vector) }
/// The quaternion scaled to length 1.
public func simd_normalize<T>(_ value: _Quaternion<T>) -> _Quaternion<T> { value.normalized }
/// The quaternion that undoes another.
public func simd_inverse<T>(_ value: _Quaternion<T>) -> _Quaternion<T> { value.inverse }
/// The quaternion with its imaginary parts negated.
public func simd_conjugate<T>(_ value: _Quaternion<T>) -> _Quaternion<T> { value.conjugate }
/// A quaternion's length.
public func simd_length<T>(_ value: _Quaternion<T>) -> T { value.length }
/// The 3 by 3 matrix of a rotation.
public func simd_matrix3x3<T>(_ rotation: _Quaternion<T>) -> _Matrix3<T, SIMD3<T>> { _Matrix3(rotation) }
/// The 4 by 4 matrix of a rotation.
public func simd_matrix4x4<T>(_ rotation: _Quaternion<T>) -> _Matrix4<T, SIMD4<T>> { _Matrix4(rotation) }
