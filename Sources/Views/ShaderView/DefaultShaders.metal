#include <metal_stdlib>
using namespace metal;

struct VertexOutput {
    float4 position [[position]];
    float2 screenCoord;
};

struct Viewport {
    float2 size;
};

struct ShaderInput {
    float time;
};

/// A strip of four vertices that covers the view.
vertex VertexOutput defaultVertexShader(uint vertexID [[vertex_id]]) {
    float2 corner = float2(vertexID & 1, vertexID >> 1);
    return VertexOutput{float4(corner * 2 - 1, 0, 1), corner};
}

/// Slow bands of colour, like light on a film of oil.
fragment float4 defaultFragmentShader(VertexOutput in [[stage_in]],
                                      constant Viewport &viewport [[buffer(0)]],
                                      constant ShaderInput &input [[buffer(1)]]) {
    float2 p = (in.screenCoord - 0.5) * viewport.size / max(viewport.size.y, 1.0);
    float thickness = p.x + 0.6 * p.y + 0.25 * sin(3 * p.y + input.time) + 0.2 * sin(4 * p.x - 0.7 * input.time);
    float3 color = 0.62 + 0.34 * cos(3 * thickness + 0.4 * input.time + float3(0, 1.7, 3.4));
    return float4(color, 1);
}
