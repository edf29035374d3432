#include "Transition.h"

static float4 blended(texture2d<float> from, texture2d<float> to, float2 uv, float amount) {
    return mix(pick(from, uv), pick(to, uv), amount);
}

// A pane of reeded glass passes from right to left. Each reed is a lens that splits the light a little.
fragment float4 glass(TRANSITION_INPUTS, constant float &reedWidth [[buffer(1)]]) {
    float count = max(round(moment.size.x / max(reedWidth, 2.0)), 1.0);
    float reed = floor(in.uv.x * count);
    float across = 2 * (in.uv.x * count - reed) - 1;
    float lateness = 0.85 * (1 - (reed + 0.5) / count) + 0.15 * in.uv.y;
    float t = saturate((moment.progress - 0.45 * lateness) / 0.55);
    float depth = swell(t) * swell(t);

    float2 bend = float2(across * (1.2 + across * across) / count, 0.012 * across * across) * depth;
    float amount = smoothstep(0.3, 0.7, t + 0.12 * across * depth);
    float4 red = blended(from, to, in.uv + bend * 0.93, amount);
    float4 green = blended(from, to, in.uv + bend, amount);
    float4 blue = blended(from, to, in.uv + bend * 1.07, amount);
    float4 color = float4(red.r, green.g, blue.b, max(green.a, max(red.a, blue.a)));
    float gleam = 1 - smoothstep(0.0, 0.45, abs(across + 0.55));
    return darkened(lightened(color, 0.26 * depth * gleam), 0.22 * depth * smoothstep(0.2, 1.0, across));
}
