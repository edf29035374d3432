#pragma once
#include <metal_stdlib>
using namespace metal;

// What the built-in transitions share. Pictures are premultiplied, and either may be empty.

struct Pixel {
    float4 position [[position]];
    float2 uv;
};

struct Moment {
    float2 size;
    float progress;
};

constexpr sampler smoothSampler(filter::linear, address::clamp_to_edge);

inline float4 pick(texture2d<float> picture, float2 uv) { return picture.sample(smoothSampler, uv); }

inline float4 darkened(float4 color, float amount) { return float4(color.rgb * (1 - amount), color.a); }

inline float4 lightened(float4 color, float amount) { return float4(mix(color.rgb, float3(color.a), amount), color.a); }

// Rises from 0 to 1 and falls back, as `t` goes from 0 to 1.
inline float swell(float t) { return 4 * t * (1 - t); }

// How far `point` lies outside the rectangle from the origin to `size`.
inline float distanceOutside(float2 point, float2 size) { return length(max(max(-point, point - size), 0.0)); }

// What shows where neither picture does: dark between two screens, and nothing around a lone view.
inline float4 backstage(float4 from, float4 to) { return float4(0.03, 0.03, 0.04, 1) * min(from.a, to.a); }

// Whole-number arithmetic gives the same pattern on every GPU.
inline float scatter(float2 cell) {
    uint2 bits = uint2(int2(cell) + 4096);
    uint h = bits.x * 0x9E3779B1u ^ bits.y * 0x85EBCA77u;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return float((h ^ h >> 13) & 0xFFFFu) / 65535;
}

inline float smoothNoise(float2 point) {
    float2 cell = floor(point);
    float2 t = smoothstep(0.0, 1.0, point - cell);
    float upper = mix(scatter(cell), scatter(cell + float2(1, 0)), t.x);
    return mix(upper, mix(scatter(cell + float2(0, 1)), scatter(cell + 1), t.x), t.y);
}

#define TRANSITION_INPUTS \
    Pixel in [[stage_in]], texture2d<float> from [[texture(0)]], texture2d<float> to [[texture(1)]], \
    constant Moment &moment [[buffer(0)]]
