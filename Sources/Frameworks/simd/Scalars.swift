/// `Float` or `Double`.
public protocol _Real: BinaryFloatingPoint, SIMDScalar, Codable, Sendable
where SIMD2Storage: Sendable, SIMD4Storage: Sendable {}

extension Float: _Real {}
extension Double: _Real {}

/// The lesser number.
@inlinable public func simd_min<T: _Real>(_ x: T, _ y: T) -> T { T.minimum(x, y) }

/// The greater number.
@inlinable public func simd_max<T: _Real>(_ x: T, _ y: T) -> T { T.maximum(x, y) }

/// The number held between two bounds.
@inlinable public func simd_clamp<T: _Real>(_ x: T, _ low: T, _ high: T) -> T { simd_min(simd_max(x, low), high) }

/// The sign: -1, 0 or 1.
@inlinable public func simd_sign<T: _Real>(_ x: T) -> T { x > 0 ? 1 : x < 0 ? -1 : 0 }

/// The sign: -1, 0 or 1.
@inlinable public func sign<T: _Real>(_ x: T) -> T { simd_sign(x) }

/// The blend from `x` at 0 to `y` at 1. `t` is not clamped.
@inlinable public func simd_mix<T: _Real>(_ x: T, _ y: T, _ t: T) -> T { x + (y - x) * t }

/// 1 over `x`.
@inlinable public func simd_recip<T: _Real>(_ x: T) -> T { 1 / x }

/// 1 over `x`.
@inlinable public func recip<T: _Real>(_ x: T) -> T { simd_recip(x) }

/// The reciprocal of the square root.
@inlinable public func simd_rsqrt<T: _Real>(_ x: T) -> T { 1 / x.squareRoot() }

/// The reciprocal of the square root.
@inlinable public func rsqrt<T: _Real>(_ x: T) -> T { simd_rsqrt(x) }

/// The number less its floor, which is always under 1.
@inlinable public func simd_fract<T: _Real>(_ x: T) -> T { simd_min(x - x.rounded(.down), T(1).nextDown) }

/// 0 below `edge`, and otherwise 1.
@inlinable public func simd_step<T: _Real>(_ edge: T, _ x: T) -> T { x < edge ? 0 : 1 }

/// 0 below `edge`, and otherwise 1.
@inlinable public func step<T: _Real>(_ x: T, edge: T) -> T { simd_step(edge, x) }

/// A smooth rise from 0 to 1 between two edges.
@inlinable public func simd_smoothstep<T: _Real>(_ edge0: T, _ edge1: T, _ x: T) -> T {
    let t: T = simd_clamp((x - edge0) / (edge1 - edge0), 0, 1)
    let slope: T = 3 - 2 * t
    return t * t * slope
}
