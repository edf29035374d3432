#include <metal_stdlib>
#include <SwiftUI/SwiftUI_Metal.h>
using namespace metal;

/// The colours of light that has passed through a film of some thickness.
static half3 film(float thickness) {
    return half3(0.62 + 0.38 * cos(6.28318 * (thickness + float3(0.0, 0.3, 0.58))));
}

struct VertexOutput {
    float4 position [[position]];
    float2 screenCoord;
};

struct Viewport {
    float2 size;
};

struct SilkInput {
    float phase;
    float folds;
};

/// Folded cloth, lit from above.
fragment float4 silk(VertexOutput in [[stage_in]], constant Viewport &viewport [[buffer(0)]],
                     constant SilkInput &input [[buffer(1)]]) {
    float2 p = in.screenCoord * float2(viewport.size.x / viewport.size.y, 1) * 1.6;
    float t = input.phase * 0.4;
    for (int i = 1; i <= 3; i++) {
        p += (0.15 + 0.5 * input.folds) / i * sin(1.3 * i * p.yx + float2(t, 1.7 - t) + i);
    }
    float fold = 0.5 + 0.5 * sin(2.2 * p.x + 3 * p.y);
    float3 deep = mix(float3(0.09, 0.05, 0.36), float3(0.42, 0.1, 0.62), 0.5 + 0.5 * sin(p.x - t));
    float3 bright = mix(float3(0.98, 0.3, 0.5), float3(1, 0.62, 0.28), 0.5 + 0.5 * sin(p.y + t));
    float shade = 0.35 + 0.65 * in.screenCoord.y;
    return float4(mix(deep, bright, fold * fold * shade) + 0.3 * shade * pow(fold, 24), 1);
}

[[stitchable]] half4 foil(float2 position, half4 color, float4 bounds, float time, float strength) {
    float2 uv = position / bounds.zw;
    float thickness = (0.3 + 1.4 * strength) * (uv.x + 0.6 * uv.y + 0.1 * sin(7 * uv.y + time)) - 0.2 * time;
    return half4(film(thickness), 1) * color.a;
}

[[stitchable]] float2 flag(float2 position, float time, float amplitude) {
    return position + amplitude * float2(0.3 * cos(position.y / 22 + 2 * time), sin(position.x / 24 - 3 * time));
}

/// A wandering magnifying glass, which bends each colour by a different amount.
[[stitchable]] half4 lens(float2 position, SwiftUI::Layer layer, float4 bounds, float time, float strength) {
    float2 center = bounds.zw * (0.5 + float2(0.22 * sin(time), 0.06 * cos(1.3 * time)));
    float2 offset = position - center;
    float radius = length(offset) / 40;
    float bulge = strength * sqrt(saturate(1 - radius * radius));
    half4 color = layer.sample(position - offset * bulge * 0.8);
    color.r = layer.sample(position - offset * bulge * 0.72).r;
    color.b = layer.sample(position - offset * bulge * 0.88).b;
    half rim = 0.45 * smoothstep(0.75, 0.98, radius) * smoothstep(1.02, 0.98, radius);
    return half4(mix(color.rgb, half3(color.a), rim), color.a);
}

[[stitchable]] half4 pearl(float2 position, float4 bounds, float time, float strength, half4 tint) {
    float2 p = position / bounds.zw * 2 - 1;
    float3 normal = float3(p, sqrt(saturate(1 - length_squared(p))));
    float3 light = normalize(float3(0.6 * cos(time), -0.7, 0.8));
    float diffuse = saturate(dot(normal, light));
    half3 surface = mix(tint.rgb, film(1.2 * normal.z + 0.3 * p.y + 0.1 * time), half(strength));
    return half4(surface * (0.45 + 0.65 * diffuse) + 0.7 * pow(diffuse, 60), 1);
}
