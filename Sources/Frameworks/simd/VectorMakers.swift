/// A vector of these lanes.
@inlinable public func simd_make_float2(_ x: Float, _ y: Float) -> simd_float2 { SIMD2(x, y) }

/// The first lanes of a longer vector.
@inlinable public func simd_make_float2(_ v: SIMD3<Float>) -> simd_float2 { SIMD2(v.x, v.y) }

/// The first lanes of a longer vector.
@inlinable public func simd_make_float2(_ v: SIMD4<Float>) -> simd_float2 { SIMD2(v.x, v.y) }

/// A vector of these lanes.
@inlinable public func simd_make_float3(_ x: Float, _ y: Float, _ z: Float) -> simd_float3 { SIMD3(x, y, z) }

/// A vector of these lanes.
@inlinable public func simd_make_float3(_ xy: SIMD2<Float>, _ z: Float) -> simd_float3 { SIMD3(xy, z) }

/// The first lanes of a longer vector.
@inlinable public func simd_make_float3(_ v: SIMD4<Float>) -> simd_float3 { SIMD3(v.x, v.y, v.z) }

/// A vector of these lanes.
@inlinable public func simd_make_float4(_ x: Float, _ y: Float, _ z: Float, _ w: Float) -> simd_float4 {
    SIMD4(x, y, z, w)
}

/// A vector of these lanes.
@inlinable public func simd_make_float4(_ xyz: SIMD3<Float>, _ w: Float) -> simd_float4 { SIMD4(xyz, w) }

/// A vector of these lanes.
@inlinable public func simd_make_float4(_ xy: SIMD2<Float>, _ zw: SIMD2<Float>) -> simd_float4 {
    SIMD4(lowHalf: xy, highHalf: zw)
}

/// A vector of these lanes.
@inlinable public func simd_make_double2(_ x: Double, _ y: Double) -> simd_double2 { SIMD2(x, y) }

/// The first lanes of a longer vector.
@inlinable public func simd_make_double2(_ v: SIMD3<Double>) -> simd_double2 { SIMD2(v.x, v.y) }

/// The first lanes of a longer vector.
@inlinable public func simd_make_double2(_ v: SIMD4<Double>) -> simd_double2 { SIMD2(v.x, v.y) }

/// A vector of these lanes.
@inlinable public func simd_make_double3(_ x: Double, _ y: Double, _ z: Double) -> simd_double3 { SIMD3(x, y, z) }

/// A vector of these lanes.
@inlinable public func simd_make_double3(_ xy: SIMD2<Double>, _ z: Double) -> simd_double3 { SIMD3(xy, z) }

/// The first lanes of a longer vector.
@inlinable public func simd_make_double3(_ v: SIMD4<Double>) -> simd_double3 { SIMD3(v.x, v.y, v.z) }

/// A vector of these lanes.
@inlinable public func simd_make_double4(_ x: Double, _ y: Double, _ z: Double, _ w: Double) -> simd_double4 {
    SIMD4(x, y, z, w)
}

/// A vector of these lanes.
@inlinable public func simd_make_double4(_ xyz: SIMD3<Double>, _ w: Double) -> simd_double4 { SIMD4(xyz, w) }

/// A vector of these lanes.
@inlinable public func simd_make_double4(_ xy: SIMD2<Double>, _ zw: SIMD2<Double>) -> simd_double4 {
    SIMD4(lowHalf: xy, highHalf: zw)
}
