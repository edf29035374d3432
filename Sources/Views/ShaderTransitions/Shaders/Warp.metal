#include "Transition.h"

// The view rushes into the first picture and out onto the second, streaked by its speed.
fragment float4 warp(TRANSITION_INPUTS) {
    const int sampleCount = 8;
    float t = moment.progress;
    float speed = swell(t) * swell(t);
    float2 spoke = in.uv - 0.5;
    // The second picture opens from the middle.
    float amount = smoothstep(0.35, 0.65, t + (0.35 - length(spoke)) * 0.4 * speed);
    float dither = scatter(in.position.xy);
    float4 sum = 0;
    for (int index = 0; index < sampleCount; index++) {
        float2 streak = spoke * (1 - 0.3 * speed * (index + dither) / sampleCount);
        float4 leaving = pick(from, 0.5 + streak / (1 + 2.2 * t * t));
        sum += mix(leaving, pick(to, 0.5 + streak * (1 + 0.7 * (1 - t) * (1 - t))), amount);
    }
    return lightened(sum / sampleCount, 0.18 * speed * (1 - smoothstep(0.0, 0.6, length(spoke))));
}
