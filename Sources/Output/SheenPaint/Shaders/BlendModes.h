// The blend modes that the GPU's blender lacks, from W3C's Compositing and Blending. Colours have straight alpha.
#pragma once
#include "Variant.h"

enum {
    blendMultiply, blendOverlay, blendDarken, blendLighten, blendColorDodge, blendColorBurn, blendSoftLight,
    blendHardLight, blendDifference, blendExclusion, blendHue, blendSaturation, blendColor, blendLuminosity,
    blendPlusDarker
};

inline float luminosity(float3 color) { return dot(color, float3(0.3f, 0.59f, 0.11f)); }
inline float lowest(float3 color) { return min(min(color.r, color.g), color.b); }
inline float highest(float3 color) { return max(max(color.r, color.g), color.b); }

inline float3 withLuminosityOf(float3 model, float3 color) {
    float wanted = luminosity(model);
    float3 chroma = color - luminosity(color);
    float roomBelow = wanted / max(-lowest(chroma), 1e-6f);
    float roomAbove = (1.0f - wanted) / max(highest(chroma), 1e-6f);
    return wanted + chroma * min(1.0f, min(roomBelow, roomAbove));
}

inline float3 withSaturationOf(float3 model, float3 color) {
    return (color - lowest(color)) * (highest(model) - lowest(model)) / max(highest(color) - lowest(color), 1e-6f);
}

inline float3 hardLight(float3 back, float3 source) {
    return mix(2.0f * back * source, 1.0f - 2.0f * (1.0f - back) * (1.0f - source), step(0.5f, source));
}

inline float3 softLight(float3 back, float3 source) {
    float3 lifted = mix(((16.0f * back - 12.0f) * back + 4.0f) * back, sqrt(back), step(0.25f, back));
    return back + (2.0f * source - 1.0f) * mix(back * (1.0f - back), lifted - back, step(0.5f, source));
}

inline float3 blended(float3 back, float3 source) {
    if (detail == blendMultiply) return back * source;
    if (detail == blendOverlay) return hardLight(source, back);
    if (detail == blendDarken) return min(back, source);
    if (detail == blendLighten) return max(back, source);
    if (detail == blendColorDodge) return saturate(back / max(1.0f - source, 1e-6f));
    if (detail == blendColorBurn) return 1.0f - saturate((1.0f - back) / max(source, 1e-6f));
    if (detail == blendSoftLight) return softLight(back, source);
    if (detail == blendHardLight) return hardLight(back, source);
    if (detail == blendDifference) return abs(back - source);
    if (detail == blendExclusion) return back + source - 2.0f * back * source;
    if (detail == blendHue) return withLuminosityOf(back, withSaturationOf(back, source));
    if (detail == blendSaturation) return withLuminosityOf(back, withSaturationOf(source, back));
    if (detail == blendColor) return withLuminosityOf(back, source);
    if (detail == blendLuminosity) return withLuminosityOf(source, back);
    return max(back + source - 1.0f, 0.0f);
}
