/// 2 columns of 2 `Float` values.
public typealias simd_float2x2 = _Matrix2<Float, SIMD2<Float>>
/// 2 columns of 2 `Float` values.
public typealias matrix_float2x2 = simd_float2x2
/// 2 columns of 2 `Float` values.
public typealias float2x2 = simd_float2x2
/// 2 columns of 3 `Float` values.
public typealias simd_float2x3 = _Matrix2<Float, SIMD3<Float>>
/// 2 columns of 3 `Float` values.
public typealias matrix_float2x3 = simd_float2x3
/// 2 columns of 3 `Float` values.
public typealias float2x3 = simd_float2x3
/// 2 columns of 4 `Float` values.
public typealias simd_float2x4 = _Matrix2<Float, SIMD4<Float>>
/// 2 columns of 4 `Float` values.
public typealias matrix_float2x4 = simd_float2x4
/// 2 columns of 4 `Float` values.
public typealias float2x4 = simd_float2x4
/// The 2 by 2 identity.
public var matrix_identity_float2x2: simd_float2x2 { simd_float2x2(1) }

/// 3 columns of 2 `Float` values.
public typealias simd_float3x2 = _Matrix3<Float, SIMD2<Float>>
/// 3 columns of 2 `Float` values.
public typealias matrix_float3x2 = simd_float3x2
/// 3 columns of 2 `Float` values.
public typealias float3x2 = simd_float3x2
/// 3 columns of 3 `Float` values.
public typealias simd_float3x3 = _Matrix3<Float, SIMD3<Float>>
/// 3 columns of 3 `Float` values.
public typealias matrix_float3x3 = simd_float3x3
/// 3 columns of 3 `Float` values.
public typealias float3x3 = simd_float3x3
/// 3 columns of 4 `Float` values.
public typealias simd_float3x4 = _Matrix3<Float, SIMD4<Float>>
/// 3 columns of 4 `Float` values.
public typealias matrix_float3x4 = simd_float3x4
/// 3 columns of 4 `Float` values.
public typealias float3x4 = simd_float3x4
/// The 3 by 3 identity.
public var matrix_identity_float3x3: simd_float3x3 { simd_float3x3(1) }

/// 4 columns of 2 `Float` values.
public typealias simd_float4x2 = _Matrix4<Float, SIMD2<Float>>
/// 4 columns of 2 `Float` values.
public typealias matrix_float4x2 = simd_float4x2
/// 4 columns of 2 `Float` values.
public typealias float4x2 = simd_float4x2
/// 4 columns of 3 `Float` values.
public typealias simd_float4x3 = _Matrix4<Float, SIMD3<Float>>
/// 4 columns of 3 `Float` values.
public typealias matrix_float4x3 = simd_float4x3
/// 4 columns of 3 `Float` values.
public typealias float4x3 = simd_float4x3
/// 4 columns of 4 `Float` values.
public typealias simd_float4x4 = _Matrix4<Float, SIMD4<Float>>
/// 4 columns of 4 `Float` values.
public typealias matrix_float4x4 = simd_float4x4
/// 4 columns of 4 `Float` values.
public typealias float4x4 = simd_float4x4
/// The 4 by 4 identity.
public var matrix_identity_float4x4: simd_float4x4 { simd_float4x4(1) }

/// A quaternion of `Float` values.
public typealias simd_quatf = _Quaternion<Float>

/// 2 columns of 2 `Double` values.
public typealias simd_double2x2 = _Matrix2<Double, SIMD2<Double>>
/// 2 columns of 2 `Double` values.
public typealias matrix_double2x2 = simd_double2x2
/// 2 columns of 2 `Double` values.
public typealias double2x2 = simd_double2x2
/// 2 columns of 3 `Double` values.
public typealias simd_double2x3 = _Matrix2<Double, SIMD3<Double>>
/// 2 columns of 3 `Double` values.
public typealias matrix_double2x3 = simd_double2x3
/// 2 columns of 3 `Double` values.
public typealias double2x3 = simd_double2x3
/// 2 columns of 4 `Double` values.
public typealias simd_double2x4 = _Matrix2<Double, SIMD4<Double>>
/// 2 columns of 4 `Double` values.
public typealias matrix_double2x4 = simd_double2x4
/// 2 columns of 4 `Double` values.
public typealias double2x4 = simd_double2x4
/// The 2 by 2 identity.
public var matrix_identity_double2x2: simd_double2x2 { simd_double2x2(1) }

/// 3 columns of 2 `Double` values.
public typealias simd_double3x2 = _Matrix3<Double, SIMD2<Double>>
/// 3 columns of 2 `Double` values.
public typealias matrix_double3x2 = simd_double3x2
/// 3 columns of 2 `Double` values.
public typealias double3x2 = simd_double3x2
/// 3 columns of 3 `Double` values.
public typealias simd_double3x3 = _Matrix3<Double, SIMD3<Double>>
/// 3 columns of 3 `Double` values.
public typealias matrix_double3x3 = simd_double3x3
/// 3 columns of 3 `Double` values.
public typealias double3x3 = simd_double3x3
/// 3 columns of 4 `Double` values.
public typealias simd_double3x4 = _Matrix3<Double, SIMD4<Double>>
/// 3 columns of 4 `Double` values.
public typealias matrix_double3x4 = simd_double3x4
/// 3 columns of 4 `Double` values.
public typealias double3x4 = simd_double3x4
/// The 3 by 3 identity.
public var matrix_identity_double3x3: simd_double3x3 { simd_double3x3(1) }

/// 4 columns of 2 `Double` values.
public typealias simd_double4x2 = _Matrix4<Double, SIMD2<Double>>
/// 4 columns of 2 `Double` values.
public typealias matrix_double4x2 = simd_double4x2
/// 4 columns of 2 `Double` values.
public typealias double4x2 = simd_double4x2
/// 4 columns of 3 `Double` values.
public typealias simd_double4x3 = _Matrix4<Double, SIMD3<Double>>
/// 4 columns of 3 `Double` values.
public typealias matrix_double4x3 = simd_double4x3
/// 4 columns of 3 `Double` values.
public typealias double4x3 = simd_double4x3
/// 4 columns of 4 `Double` values.
public typealias simd_double4x4 = _Matrix4<Double, SIMD4<Double>>
/// 4 columns of 4 `Double` values.
public typealias matrix_double4x4 = simd_double4x4
/// 4 columns of 4 `Double` values.
public typealias double4x4 = simd_double4x4
/// The 4 by 4 identity.
public var matrix_identity_double4x4: simd_double4x4 { simd_double4x4(1) }

/// A quaternion of `Double` values.
public typealias simd_quatd = _Quaternion<Double>
