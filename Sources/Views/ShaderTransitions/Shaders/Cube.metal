#include "Transition.h"

// Draws the face of the cube that has turned by `angle`. Space is seen from above, with the screen from -1 to 1.
static float4 withFace(float4 color, texture2d<float> picture, float angle, float2 uv, Moment moment) {
    const float eyeDistance = 4;
    float2 screen = 2 * uv - 1;
    float2 normal = float2(sin(angle), -cos(angle));
    float2 ray = float2(screen.x, eyeDistance);
    if (dot(ray, normal) > -0.001) return color;
    float2 center = float2(0, eyeDistance + 1 + 0.9 * swell(moment.progress)) + normal;
    float reach = dot(center, normal) / dot(ray, normal);
    float2 hit = float2(dot(reach * ray - center, float2(cos(angle), sin(angle))), reach * screen.y) / 2 + 0.5;
    float coverage = saturate(1 - distanceOutside(hit * moment.size, moment.size));
    return mix(color, darkened(pick(picture, hit), 0.7 * (1 - cos(angle))), coverage);
}

// The pictures are two sides of a cube, which backs away as it turns.
fragment float4 cube(TRANSITION_INPUTS) {
    float angle = moment.progress * M_PI_2_F;
    float4 color = backstage(pick(from, in.uv), pick(to, in.uv));
    color = withFace(color, from, -angle, in.uv, moment);
    return withFace(color, to, M_PI_2_F - angle, in.uv, moment);
}
