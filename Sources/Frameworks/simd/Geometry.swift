@inlinable func perpDot<T: _Real>(_ ax: T, _ ay: T, _ bx: T, _ by: T) -> T { ax * by - ay * bx }

/// The sum of the lanes' products.
@inlinable public func simd_dot<V: SIMD>(_ x: V, _ y: V) -> V.Scalar where V.Scalar: _Real { (x * y).sum() }

/// The sum of the lanes' products.
@inlinable public func dot<V: SIMD>(_ x: V, _ y: V) -> V.Scalar where V.Scalar: _Real { simd_dot(x, y) }

/// The vector at right angles to both, by the right-hand rule.
@inlinable public func simd_cross<T: _Real>(_ x: SIMD3<T>, _ y: SIMD3<T>) -> SIMD3<T> {
    SIMD3(perpDot(x.y, x.z, y.y, y.z), perpDot(x.z, x.x, y.z, y.x), perpDot(x.x, x.y, y.x, y.y))
}

/// The vector at right angles to both, by the right-hand rule.
@inlinable public func cross<T: _Real>(_ x: SIMD3<T>, _ y: SIMD3<T>) -> SIMD3<T> { simd_cross(x, y) }

/// The cross product of two vectors in the plane, which lies along z.
@inlinable public func simd_cross<T: _Real>(_ x: SIMD2<T>, _ y: SIMD2<T>) -> SIMD3<T> {
    SIMD3(0, 0, perpDot(x.x, x.y, y.x, y.y))
}

/// The cross product of two vectors in the plane, which lies along z.
@inlinable public func cross<T: _Real>(_ x: SIMD2<T>, _ y: SIMD2<T>) -> SIMD3<T> { simd_cross(x, y) }

/// The square of the length, which needs no square root.
@inlinable public func simd_length_squared<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_dot(x, x) }

/// The square of the length, which needs no square root.
@inlinable public func length_squared<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_length_squared(x) }

/// The Euclidean length.
@inlinable public func simd_length<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_dot(x, x).squareRoot() }

/// The Euclidean length.
@inlinable public func length<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_length(x) }

/// The same as `simd_length`: Linux has one precision.
@inlinable public func simd_fast_length<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_length(x) }

/// The same as `simd_length`: Linux has one precision.
@inlinable public func simd_precise_length<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_length(x) }

/// The square of the length of `x - y`.
@inlinable public func simd_distance_squared<V: SIMD>(_ x: V, _ y: V) -> V.Scalar where V.Scalar: _Real {
    simd_length_squared(x - y)
}

/// The square of the length of `x - y`.
@inlinable public func distance_squared<V: SIMD>(_ x: V, _ y: V) -> V.Scalar where V.Scalar: _Real {
    simd_distance_squared(x, y)
}

/// The length of `x - y`.
@inlinable public func simd_distance<V: SIMD>(_ x: V, _ y: V) -> V.Scalar where V.Scalar: _Real { simd_length(x - y) }

/// The length of `x - y`.
@inlinable public func distance<V: SIMD>(_ x: V, _ y: V) -> V.Scalar where V.Scalar: _Real { simd_distance(x, y) }

/// The same as `simd_distance`: Linux has one precision.
@inlinable public func simd_fast_distance<V: SIMD>(_ x: V, _ y: V) -> V.Scalar where V.Scalar: _Real {
    simd_distance(x, y)
}

/// The same as `simd_distance`: Linux has one precision.
@inlinable public func simd_precise_distance<V: SIMD>(_ x: V, _ y: V) -> V.Scalar where V.Scalar: _Real {
    simd_distance(x, y)
}

/// The vector of length 1 in the same direction. The zero vector gives NaN.
@inlinable public func simd_normalize<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x / simd_length(x) }

/// The vector of length 1 in the same direction. The zero vector gives NaN.
@inlinable public func normalize<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { simd_normalize(x) }

/// The same as `simd_normalize`: Linux has one precision.
@inlinable public func simd_fast_normalize<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { simd_normalize(x) }

/// The same as `simd_normalize`: Linux has one precision.
@inlinable public func simd_precise_normalize<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { simd_normalize(x) }

/// The sum of the lanes' magnitudes.
@inlinable public func simd_norm_one<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_abs(x).sum() }

/// The sum of the lanes' magnitudes.
@inlinable public func norm_one<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_norm_one(x) }

/// The greatest of the lanes' magnitudes.
@inlinable public func simd_norm_inf<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_abs(x).max() }

/// The greatest of the lanes' magnitudes.
@inlinable public func norm_inf<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_norm_inf(x) }

/// The part of `x` along `y`.
@inlinable public func simd_project<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real {
    y * (simd_dot(x, y) / simd_dot(y, y))
}

/// The part of `x` along `y`.
@inlinable public func project<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real { simd_project(x, y) }

/// The mirror image in the plane whose unit normal is `n`.
@inlinable public func simd_reflect<V: SIMD>(_ x: V, _ n: V) -> V where V.Scalar: _Real { x - n * (simd_dot(x, n) * 2) }

/// The mirror image in the plane whose unit normal is `n`.
@inlinable public func reflect<V: SIMD>(_ x: V, n: V) -> V where V.Scalar: _Real { simd_reflect(x, n) }

/// A unit ray bent at a surface by the ratio `eta`; zero when it is wholly reflected.
@inlinable public func simd_refract<V: SIMD>(_ x: V, _ n: V, _ eta: V.Scalar) -> V where V.Scalar: _Real {
    let cosine: V.Scalar = simd_dot(x, n)
    let sineSquared: V.Scalar = 1 - cosine * cosine
    let k: V.Scalar = 1 - eta * eta * sineSquared
    let bend: V.Scalar = eta * cosine + k.squareRoot()
    return k < 0 ? V() : x * eta - n * bend
}

/// A unit ray bent at a surface by the ratio `eta`; zero when it is wholly reflected.
@inlinable public func refract<V: SIMD>(_ x: V, n: V, eta: V.Scalar) -> V where V.Scalar: _Real {
    simd_refract(x, n, eta)
}
