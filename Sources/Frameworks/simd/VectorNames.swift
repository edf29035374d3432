// The vector types are the standard library's, whose layout is Metal's: three lanes take the room of four.
@_exported import Glibc

/// 2 lanes of `Float`.
public typealias simd_float2 = SIMD2<Float>
/// 2 lanes of `Float`.
public typealias vector_float2 = SIMD2<Float>
/// 2 lanes of `Float`.
public typealias float2 = SIMD2<Float>
/// 3 lanes of `Float`.
public typealias simd_float3 = SIMD3<Float>
/// 3 lanes of `Float`.
public typealias vector_float3 = SIMD3<Float>
/// 3 lanes of `Float`.
public typealias float3 = SIMD3<Float>
/// 4 lanes of `Float`.
public typealias simd_float4 = SIMD4<Float>
/// 4 lanes of `Float`.
public typealias vector_float4 = SIMD4<Float>
/// 4 lanes of `Float`.
public typealias float4 = SIMD4<Float>

/// 2 lanes of `Double`.
public typealias simd_double2 = SIMD2<Double>
/// 2 lanes of `Double`.
public typealias vector_double2 = SIMD2<Double>
/// 2 lanes of `Double`.
public typealias double2 = SIMD2<Double>
/// 3 lanes of `Double`.
public typealias simd_double3 = SIMD3<Double>
/// 3 lanes of `Double`.
public typealias vector_double3 = SIMD3<Double>
/// 3 lanes of `Double`.
public typealias double3 = SIMD3<Double>
/// 4 lanes of `Double`.
public typealias simd_double4 = SIMD4<Double>
/// 4 lanes of `Double`.
public typealias vector_double4 = SIMD4<Double>
/// 4 lanes of `Double`.
public typealias double4 = SIMD4<Double>

/// 2 lanes of `Float16`.
public typealias simd_half2 = SIMD2<Float16>
/// 3 lanes of `Float16`.
public typealias simd_half3 = SIMD3<Float16>
/// 4 lanes of `Float16`.
public typealias simd_half4 = SIMD4<Float16>

/// 2 lanes of `Int32`.
public typealias simd_int2 = SIMD2<Int32>
/// 2 lanes of `Int32`.
public typealias vector_int2 = SIMD2<Int32>
/// 2 lanes of `Int32`.
public typealias int2 = SIMD2<Int32>
/// 3 lanes of `Int32`.
public typealias simd_int3 = SIMD3<Int32>
/// 3 lanes of `Int32`.
public typealias vector_int3 = SIMD3<Int32>
/// 3 lanes of `Int32`.
public typealias int3 = SIMD3<Int32>
/// 4 lanes of `Int32`.
public typealias simd_int4 = SIMD4<Int32>
/// 4 lanes of `Int32`.
public typealias vector_int4 = SIMD4<Int32>
/// 4 lanes of `Int32`.
public typealias int4 = SIMD4<Int32>

/// 2 lanes of `UInt32`.
public typealias simd_uint2 = SIMD2<UInt32>
/// 2 lanes of `UInt32`.
public typealias vector_uint2 = SIMD2<UInt32>
/// 2 lanes of `UInt32`.
public typealias uint2 = SIMD2<UInt32>
/// 3 lanes of `UInt32`.
public typealias simd_uint3 = SIMD3<UInt32>
/// 3 lanes of `UInt32`.
public typealias vector_uint3 = SIMD3<UInt32>
/// 3 lanes of `UInt32`.
public typealias uint3 = SIMD3<UInt32>
/// 4 lanes of `UInt32`.
public typealias simd_uint4 = SIMD4<UInt32>
/// 4 lanes of `UInt32`.
public typealias vector_uint4 = SIMD4<UInt32>
/// 4 lanes of `UInt32`.
public typealias uint4 = SIMD4<UInt32>

/// 2 lanes of `Int16`.
public typealias simd_short2 = SIMD2<Int16>
/// 2 lanes of `Int16`.
public typealias vector_short2 = SIMD2<Int16>
/// 3 lanes of `Int16`.
public typealias simd_short3 = SIMD3<Int16>
/// 3 lanes of `Int16`.
public typealias vector_short3 = SIMD3<Int16>
/// 4 lanes of `Int16`.
public typealias simd_short4 = SIMD4<Int16>
/// 4 lanes of `Int16`.
public typealias vector_short4 = SIMD4<Int16>

/// 2 lanes of `UInt16`.
public typealias simd_ushort2 = SIMD2<UInt16>
/// 2 lanes of `UInt16`.
public typealias vector_ushort2 = SIMD2<UInt16>
/// 3 lanes of `UInt16`.
public typealias simd_ushort3 = SIMD3<UInt16>
/// 3 lanes of `UInt16`.
public typealias vector_ushort3 = SIMD3<UInt16>
/// 4 lanes of `UInt16`.
public typealias simd_ushort4 = SIMD4<UInt16>
/// 4 lanes of `UInt16`.
public typealias vector_ushort4 = SIMD4<UInt16>

/// 2 lanes of `Int8`.
public typealias simd_char2 = SIMD2<Int8>
/// 2 lanes of `Int8`.
public typealias vector_char2 = SIMD2<Int8>
/// 3 lanes of `Int8`.
public typealias simd_char3 = SIMD3<Int8>
/// 3 lanes of `Int8`.
public typealias vector_char3 = SIMD3<Int8>
/// 4 lanes of `Int8`.
public typealias simd_char4 = SIMD4<Int8>
/// 4 lanes of `Int8`.
public typealias vector_char4 = SIMD4<Int8>

/// 2 lanes of `UInt8`.
public typealias simd_uchar2 = SIMD2<UInt8>
/// 2 lanes of `UInt8`.
public typealias vector_uchar2 = SIMD2<UInt8>
/// 3 lanes of `UInt8`.
public typealias simd_uchar3 = SIMD3<UInt8>
/// 3 lanes of `UInt8`.
public typealias vector_uchar3 = SIMD3<UInt8>
/// 4 lanes of `UInt8`.
public typealias simd_uchar4 = SIMD4<UInt8>
/// 4 lanes of `UInt8`.
public typealias vector_uchar4 = SIMD4<UInt8>

/// 2 lanes of `Int`.
public typealias simd_long2 = SIMD2<Int>
/// 2 lanes of `Int`.
public typealias vector_long2 = SIMD2<Int>
/// 3 lanes of `Int`.
public typealias simd_long3 = SIMD3<Int>
/// 3 lanes of `Int`.
public typealias vector_long3 = SIMD3<Int>
/// 4 lanes of `Int`.
public typealias simd_long4 = SIMD4<Int>
/// 4 lanes of `Int`.
public typealias vector_long4 = SIMD4<Int>

/// 2 lanes of `UInt`.
public typealias simd_ulong2 = SIMD2<UInt>
/// 2 lanes of `UInt`.
public typealias vector_ulong2 = SIMD2<UInt>
/// 3 lanes of `UInt`.
public typealias simd_ulong3 = SIMD3<UInt>
/// 3 lanes of `UInt`.
public typealias vector_ulong3 = SIMD3<UInt>
/// 4 lanes of `UInt`.
public typealias simd_ulong4 = SIMD4<UInt>
/// 4 lanes of `UInt`.
public typealias vector_ulong4 = SIMD4<UInt>

/// One `Float`.
public typealias simd_float1 = Float
/// One `Double`.
public typealias simd_double1 = Double
/// One `Int32`.
public typealias simd_int1 = Int32
/// One `UInt32`.
public typealias simd_uint1 = UInt32
