#include "Transition.h"

// The first picture scorches, chars and glows along a ragged front that climbs from the bottom.
fragment float4 burn(TRANSITION_INPUTS, constant float4 &glow [[buffer(1)]]) {
    float2 point = in.uv * moment.size / (0.3 * max(moment.size.x, moment.size.y));
    float grain = 0.54 * smoothNoise(point) + 0.27 * smoothNoise(point * 2.3 + 11)
        + 0.13 * smoothNoise(point * 5.9 + 23) + 0.06 * smoothNoise(point * 17 + 5);
    float resistance = 0.62 * grain + 0.38 * (1 - in.uv.y);
    float ahead = resistance - mix(-0.1, 1.06, moment.progress);

    float4 paper = pick(from, in.uv);
    float3 scorched = paper.rgb * mix(float3(0.55, 0.33, 0.16), float3(1), smoothstep(0.03, 0.1, ahead));
    scorched *= smoothstep(0.008, 0.05, ahead);
    float4 behind = darkened(pick(to, in.uv), 0.4 * smoothstep(-0.06, 0.0, ahead));
    float4 color = mix(behind, float4(scorched, paper.a), smoothstep(-0.002, 0.002, ahead));

    float halo = 1 - smoothstep(0.0, 0.028, abs(ahead - 0.004));
    float core = 1 - smoothstep(0.0, 0.008, abs(ahead - 0.002));
    float4 ember = float4(mix(glow.rgb, float3(1, 0.96, 0.8), core * core), 1) * max(paper.a, behind.a);
    return mix(color, ember, halo * halo * glow.a);
}
