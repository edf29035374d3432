#include "Transition.h"

// A train of waves spreads from a point. It bends and lights both pictures, and leaves the second behind it.
fragment float4 ripple(TRANSITION_INPUTS, constant float2 &origin [[buffer(1)]]) {
    float2 away = (in.uv - origin) * moment.size;
    float reach = length(max(abs(origin), abs(1 - origin)) * moment.size);
    float band = 0.3 * reach;
    float front = mix(-band, reach + band, moment.progress);
    float across = clamp((length(away) - front) / band, -1.0, 1.0);
    float strength = pow(1 - across * across, 2.0);
    float phase = across * 3 * M_PI_F;
    float2 direction = away / max(length(away), 12.0);
    float2 uv = in.uv + direction * (0.075 * band * strength * sin(phase)) / moment.size;
    float4 color = mix(pick(to, uv), pick(from, uv), smoothstep(-0.3, 0.3, across));
    float slope = strength * cos(phase);
    return darkened(lightened(color, 0.22 * pow(max(slope, 0.0), 3.0)), 0.14 * max(-slope, 0.0));
}
