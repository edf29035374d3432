import Glibc

extension SIMD {
    @inlinable static func byLane(_ make: (Int) -> Scalar) -> Self {
        var result = Self()
        for lane in result.indices { result[lane] = make(lane) }
        return result
    }

    @inlinable func mapLanes(_ transform: (Scalar) -> Scalar) -> Self { Self.byLane { transform(self[$0]) } }

    @inlinable func mapReals(_ transform: (Double) -> Double) -> Self where Scalar: _Real {
        mapLanes { Scalar(transform(Double($0))) }
    }

    /// Creates a vector with `scalar` in every lane, as code from before Swift 5 does.
    @available(swift, deprecated: 5, renamed: "init(repeating:)")
    @_disfavoredOverload @inlinable public init(_ scalar: Scalar) { self.init(repeating: scalar) }
}

/// Each lane's magnitude.
@inlinable public func simd_abs<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapLanes(\.magnitude) }

/// Each lane's magnitude.
@inlinable public func abs<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { simd_abs(x) }

/// Each lane's magnitude.
@inlinable public func simd_abs<V: SIMD>(_ x: V) -> V where V.Scalar: FixedWidthInteger & SignedInteger {
    x.replacing(with: 0 &- x, where: x .< 0)
}

/// Each lane's magnitude.
@inlinable public func abs<V: SIMD>(_ x: V) -> V where V.Scalar: FixedWidthInteger & SignedInteger { simd_abs(x) }

/// The lesser in each lane.
@inlinable public func simd_min<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real { pointwiseMin(x, y) }

/// The lesser in each lane.
@inlinable public func min<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real { simd_min(x, y) }

/// The lesser in each lane.
@inlinable public func fmin<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real { simd_min(x, y) }

/// The greater in each lane.
@inlinable public func simd_max<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real { pointwiseMax(x, y) }

/// The greater in each lane.
@inlinable public func max<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real { simd_max(x, y) }

/// The greater in each lane.
@inlinable public func fmax<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real { simd_max(x, y) }

/// The lesser in each lane.
@inlinable public func simd_min<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: FixedWidthInteger { pointwiseMin(x, y) }

/// The lesser in each lane.
@inlinable public func min<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: FixedWidthInteger { simd_min(x, y) }

/// The greater in each lane.
@inlinable public func simd_max<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: FixedWidthInteger { pointwiseMax(x, y) }

/// The greater in each lane.
@inlinable public func max<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: FixedWidthInteger { simd_max(x, y) }

/// Each lane, or `y` if that is less.
@inlinable public func min<V: SIMD>(_ x: V, _ y: V.Scalar) -> V where V.Scalar: _Real { simd_min(x, V(repeating: y)) }

/// Each lane, or `y` if that is greater.
@inlinable public func max<V: SIMD>(_ x: V, _ y: V.Scalar) -> V where V.Scalar: _Real { simd_max(x, V(repeating: y)) }

/// Each lane held between two bounds.
@inlinable public func simd_clamp<V: SIMD>(_ x: V, _ low: V, _ high: V) -> V where V.Scalar: _Real {
    simd_min(simd_max(x, low), high)
}

/// Each lane held between two bounds.
@inlinable public func clamp<V: SIMD>(_ x: V, min low: V, max high: V) -> V where V.Scalar: _Real {
    simd_clamp(x, low, high)
}

/// Each lane held between two bounds.
@inlinable public func simd_clamp<V: SIMD>(_ x: V, _ low: V, _ high: V) -> V where V.Scalar: FixedWidthInteger {
    simd_min(simd_max(x, low), high)
}

/// Each lane held between two bounds.
@inlinable public func clamp<V: SIMD>(_ x: V, min low: V, max high: V) -> V where V.Scalar: FixedWidthInteger {
    simd_clamp(x, low, high)
}

/// Each lane held between two numbers.
@inlinable public func clamp<V: SIMD>(_ x: V, min low: V.Scalar, max high: V.Scalar) -> V where V.Scalar: Comparable {
    x.mapLanes { Swift.min(Swift.max($0, low), high) }
}

/// Each lane's sign: -1, 0 or 1.
@inlinable public func simd_sign<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapLanes(simd_sign) }

/// Each lane's sign: -1, 0 or 1.
@inlinable public func sign<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { simd_sign(x) }

/// The blend from `x` at 0 to `y` at 1. `t` is not clamped.
@inlinable public func simd_mix<V: SIMD>(_ x: V, _ y: V, _ t: V) -> V where V.Scalar: _Real { x + (y - x) * t }

/// The blend from `x` at 0 to `y` at 1. `t` is not clamped.
@inlinable public func mix<V: SIMD>(_ x: V, _ y: V, t: V) -> V where V.Scalar: _Real { simd_mix(x, y, t) }

/// The blend from `x` at 0 to `y` at 1. `t` is not clamped.
@inlinable public func mix<V: SIMD>(_ x: V, _ y: V, t: V.Scalar) -> V where V.Scalar: _Real { x + (y - x) * t }

/// Each lane's reciprocal.
@inlinable public func simd_recip<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { V.one / x }

/// Each lane's reciprocal.
@inlinable public func recip<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { simd_recip(x) }

/// The reciprocal of each lane's square root.
@inlinable public func simd_rsqrt<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { V.one / x.squareRoot() }

/// The reciprocal of each lane's square root.
@inlinable public func rsqrt<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { simd_rsqrt(x) }

/// Each lane less its floor.
@inlinable public func simd_fract<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapLanes(simd_fract) }

/// Each lane less its floor.
@inlinable public func fract<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { simd_fract(x) }

/// Each lane rounded down.
@inlinable public func floor<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.rounded(.down) }

/// Each lane rounded up.
@inlinable public func ceil<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.rounded(.up) }

/// Each lane rounded towards zero.
@inlinable public func trunc<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.rounded(.towardZero) }

/// 0 in the lanes below `edge`, and 1 in the rest.
@inlinable public func simd_step<V: SIMD>(_ edge: V, _ x: V) -> V where V.Scalar: _Real {
    V.one.replacing(with: 0, where: x .< edge)
}

/// 0 in the lanes below `edge`, and 1 in the rest.
@inlinable public func step<V: SIMD>(_ x: V, edge: V) -> V where V.Scalar: _Real { simd_step(edge, x) }

/// A smooth rise from 0 to 1 between two edges.
@inlinable public func simd_smoothstep<V: SIMD>(_ edge0: V, _ edge1: V, _ x: V) -> V where V.Scalar: _Real {
    V.byLane { simd_smoothstep(edge0[$0], edge1[$0], x[$0]) }
}

/// A smooth rise from 0 to 1 between two edges.
@inlinable public func smoothstep<V: SIMD>(_ x: V, edge0: V, edge1: V) -> V where V.Scalar: _Real {
    simd_smoothstep(edge0, edge1, x)
}

/// The sum of the lanes.
@inlinable public func simd_reduce_add<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { x.sum() }

/// The sum of the lanes.
@inlinable public func reduce_add<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: _Real { simd_reduce_add(x) }

/// The sum of the lanes.
@inlinable public func simd_reduce_add<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: FixedWidthInteger { x.wrappedSum() }

/// The sum of the lanes.
@inlinable public func reduce_add<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: FixedWidthInteger { simd_reduce_add(x) }

/// The least lane.
@inlinable public func simd_reduce_min<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: Comparable { x.min() }

/// The least lane.
@inlinable public func reduce_min<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: Comparable { simd_reduce_min(x) }

/// The greatest lane.
@inlinable public func simd_reduce_max<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: Comparable { x.max() }

/// The greatest lane.
@inlinable public func reduce_max<V: SIMD>(_ x: V) -> V.Scalar where V.Scalar: Comparable { simd_reduce_max(x) }

/// Whether all lanes are equal.
@inlinable public func simd_equal<V: SIMD>(_ x: V, _ y: V) -> Bool where V.Scalar: Comparable { x == y }

/// Each lane raised to a power.
@inlinable public func pow<V: SIMD>(_ x: V, _ y: V) -> V where V.Scalar: _Real {
    V.byLane { V.Scalar(Glibc.pow(Double(x[$0]), Double(y[$0]))) }
}

/// The sine of each lane, which is in radians.
@inlinable public func sin<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.sin) }

/// The cosine of each lane, which is in radians.
@inlinable public func cos<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.cos) }

/// The tangent of each lane, which is in radians.
@inlinable public func tan<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.tan) }

/// For each lane, the angle from -π/2 to π/2 with that sine.
@inlinable public func asin<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.asin) }

/// For each lane, the angle from 0 to π with that cosine.
@inlinable public func acos<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.acos) }

/// For each lane, the angle from -π/2 to π/2 with that tangent.
@inlinable public func atan<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.atan) }

/// e to the power of each lane.
@inlinable public func exp<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.exp) }

/// 2 to the power of each lane.
@inlinable public func exp2<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.exp2) }

/// Each lane's natural logarithm.
@inlinable public func log<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.log) }

/// Each lane's logarithm to base 2.
@inlinable public func log2<V: SIMD>(_ x: V) -> V where V.Scalar: _Real { x.mapReals(Glibc.log2) }
