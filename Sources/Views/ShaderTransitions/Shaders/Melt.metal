#include "Transition.h"

// Columns let go one by one, each soon after its neighbours, and fall faster and faster.
fragment float4 melt(TRANSITION_INPUTS, constant float &columnWidth [[buffer(1)]]) {
    float column = floor(in.uv.x * moment.size.x / max(columnWidth, 1.0));
    float lateness = 0.6 * smoothNoise(float2(column / 9, 0)) + 0.28 * smoothNoise(float2(column / 2.5, 7))
        + 0.12 * scatter(float2(column, 13));
    float t = saturate((moment.progress - 0.4 * lateness) / 0.6);
    float drop = t * (0.25 + 0.75 * t);
    if (in.uv.y >= drop) return pick(from, in.uv - float2(0, drop));
    float gap = (drop - in.uv.y) * moment.size.y;
    return darkened(pick(to, in.uv), 0.3 * exp(-gap / 18) * sqrt(swell(t)));
}
