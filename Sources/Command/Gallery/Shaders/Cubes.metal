#include <metal_stdlib>
using namespace metal;

struct CubeUniforms {
    float4x4 projection;
    float4x4 rotation;
    float3 position;
    float3 color;
};

struct CubePoint {
    float4 position [[position]];
    float3 normal;
    float3 color;
    float2 onFace;
};

/// Six vertices for each face of a cube two units wide, counter-clockwise as seen from outside.
vertex CubePoint cubeVertex(uint index [[vertex_id]], uint instance [[instance_id]],
                            constant CubeUniforms *cubes [[buffer(0)]]) {
    const float2 corners[6] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
    uint face = index / 6;
    float3 normal = 0;
    normal[face % 3] = face < 3 ? 1 : -1;
    float3 across = normal.zxy;
    float2 corner = corners[index % 6];
    float3 local = normal + corner.x * across + corner.y * cross(normal, across);

    CubeUniforms cube = cubes[instance];
    float3 eye = (cube.rotation * float4(local, 0)).xyz + cube.position;
    return {cube.projection * float4(eye, 1), (cube.rotation * float4(normal, 0)).xyz, cube.color, corner};
}

fragment float4 cubeFragment(CubePoint in [[stage_in]]) {
    float light = 0.16 + 0.84 * saturate(dot(in.normal, normalize(float3(-0.4, 0.7, 0.8))));
    float edge = smoothstep(0.9, 1.0, max(abs(in.onFace.x), abs(in.onFace.y)));
    return float4(mix(in.color, float3(1), 0.3 * edge) * light, 1);
}
