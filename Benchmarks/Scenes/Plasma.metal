#include <metal_stdlib>
using namespace metal;

[[stitchable]] half4 plasma(float2 position, float4 bounds, float time) {
    float2 p = 10.0 * position / bounds.zw;
    float waves = sin(p.x + time) + sin(p.y + 0.5 * time) + sin(p.x + p.y + time);
    float rings = sin(2.0 * distance(p, float2(5.0)) - time);
    return half4(half3(0.5 + 0.5 * sin(1.5708 * (waves + rings) + float3(0.0, 2.094, 4.189))), 1.0);
}
