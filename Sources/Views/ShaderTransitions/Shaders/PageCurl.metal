#include "Transition.h"

// The first picture is a page that rolls over a cylinder, from its bottom right corner.
fragment float4 pageCurl(TRANSITION_INPUTS) {
    float2 size = moment.size;
    float2 point = in.uv * size;
    float2 outward = normalize(float2(1, 0.32));
    float radius = 0.13 * min(size.x, size.y);
    // How far the pixel is past the line where the page leaves the ground.
    float past = dot(point, outward) - mix(dot(size, outward), -2 * radius, moment.progress);
    float turn = asin(saturate(past / radius));
    float lift = smoothstep(0.0, 0.12, moment.progress);
    float rim = saturate(radius - past);

    float4 color = darkened(pick(to, in.uv), 0.45 * lift * (1 - smoothstep(0.3 * radius, 2 * radius, past)));
    float2 front = point + outward * (past > 0 ? radius * turn - past : 0);
    float4 face = darkened(pick(from, front / size), 0.4 * (1 - cos(turn)));
    color = mix(color, face, rim * saturate(1 - distanceOutside(front, size)));

    float2 back = point + outward * (radius * (M_PI_F - turn) - min(past, 0.0) - past);
    float outside = distanceOutside(back, size);
    color = darkened(color, 0.3 * lift * rim * (1 - smoothstep(0.0, 0.7 * radius, outside)));
    float4 ink = pick(from, back / size);
    float4 reverse = mix(ink, float4(0.96, 0.96, 0.97, 1) * ink.a, 0.8);
    reverse = darkened(reverse, 0.06 * saturate(-past / radius) + 0.38 * pow(turn / M_PI_2_F, 2.0));
    return mix(color, reverse, rim * saturate(1 - outside) * ink.a);
}
