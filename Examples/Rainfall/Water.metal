#include <metal_stdlib>
using namespace metal;

/// A sky over three layers of waves. `level` runs from empty at 0 to full at 1.
[[stitchable]] half4 water(float2 position, half4 color, float4 bounds, float time, float level) {
    float2 place = position / bounds.zw;
    float3 result = mix(float3(0.10, 0.13, 0.38), float3(0.42, 0.30, 0.68), place.y + 0.3 * place.x);
    for (int layer = 0; layer < 3; layer++) {
        float swell = 0.05 * sin(place.x * (7 + 2 * layer) + time * (1 + 0.4 * layer) + 2 * layer);
        float depth = place.y - (1 - saturate(level) + 0.13 * layer + swell);
        float3 tint = mix(float3(0.25, 0.75, 1), float3(0, 0.3, 0.8), saturate(2 * depth));
        result = mix(result, tint, 0.55 * smoothstep(0, 1 / bounds.w, depth));
    }
    return half4(half3(result), 1) * color.a;
}
