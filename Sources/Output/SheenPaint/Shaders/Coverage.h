// How much of a pixel a shape covers. Edges are (left, top, right, bottom), which stay precise however large the
// shape is. Radii run clockwise from the top left.
#pragma once
#include "Variant.h"

// A point in a shape's space, and how far it moves from one pixel to the next.
struct Footprint {
    float2 point;
    float2 perX;
    float2 perY;
};

// The size of a pixel along a direction.
inline float pixelSize(Footprint at, float2 direction) {
    return max(length(float2(dot(at.perX, direction), dot(at.perY, direction))), 1e-20f);
}

// Exact for an upright rectangle, also for one that is thinner than a pixel.
inline float rectangleCoverage(float2 near, float2 far) {
    float2 covered = saturate(saturate(near + 0.5f) + saturate(far + 0.5f) - 1.0f);
    return covered.x * covered.y;
}

// An upright rectangle with one circular radius: the commonest shape, in the fewest operations.
inline float boxCoverage(float2 point, float4 edges, float radius) {
    float2 near = point - edges.xy;
    float2 far = edges.zw - point;
    float reach = max(radius, 0.5f);
    float corner = saturate(reach + 0.5f - length(max(reach - min(near, far), 0.0f)));
    return min(rectangleCoverage(near, far), radius > 0.0f ? corner : 1.0f);
}

// How far a continuous corner lies inside the circular one, in radii. `along` is 0 where the circle meets the edge.
inline float continuousInset(float along) {
    float offset = (along - 0.13f) / 0.45f;
    float bell = saturate(1.0f - offset * offset);
    return 0.0138f * bell * bell * bell;
}

// The rounded rectangle grown by `grow`. A stroke is the difference between two of them.
inline float roundedCoverage(Footprint at, float4 edges, float4 radii, float2 smoothing, float grow) {
    float2 near = at.point - edges.xy;
    float2 far = edges.zw - at.point;
    float2 side = float2(near.x < far.x ? -1.0f : 1.0f, near.y < far.y ? -1.0f : 1.0f);
    float2 pair = side.y < 0.0f ? radii.xy : radii.wz;
    float radius = side.x < 0.0f ? pair.x : pair.y;
    float2 pixel = float2(pixelSize(at, float2(1.0f, 0.0f)), pixelSize(at, float2(0.0f, 1.0f)));
    float straight = rectangleCoverage((near + grow) / pixel, (far + grow) / pixel);

    float2 fromCenter = radius - min(near, far);
    float2 outward = max(fromCenter, 0.0f);
    float span = max(length(outward), 1e-10f);
    float lesser = min(fromCenter.x, fromCenter.y);
    float along = lesser / (lesser > 0.0f ? span : max(radius, 1e-10f));
    float eased = fromCenter.x < fromCenter.y ? smoothing.x : smoothing.y;
    float beyond = span - radius - grow + eased * radius * continuousInset(along);
    float corner = saturate(0.5f - beyond / pixelSize(at, side * outward / span));
    bool isNearCorner = radius > 0.0f && max(fromCenter.x, fromCenter.y) > 0.0f;
    return isNearCorner ? min(straight, corner) : straight;
}

// The signed distance to an ellipse and the normal there. Each step treats it as a circle about its evolute.
inline float3 ellipseDistance(float2 point, float4 edges) {
    float2 axes = max((edges.zw - edges.xy) * 0.5f, 1e-6f);
    float2 centered = point - (edges.xy + axes);
    float2 folded = abs(centered);
    float2 focal = (axes * axes - axes.yx * axes.yx) / axes;
    float2 nearest = float2(0.70710678f);
    for (int i = 0; i < 3; i++) {
        float2 center = focal * nearest * nearest * nearest;
        float2 toPoint = folded - center;
        float ratio = length(axes * nearest - center) / max(length(toPoint), 1e-10f);
        nearest = normalize(saturate((toPoint * ratio + center) / axes) + 1e-10f);
    }
    float gap = length(folded - axes * nearest);
    float2 normal = normalize(nearest / axes);
    normal = float2(centered.x < 0.0f ? -normal.x : normal.x, centered.y < 0.0f ? -normal.y : normal.y);
    return float3(normal, length(folded / axes) < 1.0f ? -gap : gap);
}

// The integral of the unit Gaussian from 0, by Abramowitz and Stegun's 7.1.27.
inline float4 gaussianIntegral(float4 deviations) {
    float4 x = min(abs(deviations), 8.0f) * 0.70710678f;
    float4 base = 1.0f + x * (0.278393f + x * (0.230389f + x * (0.000972f + x * 0.078108f)));
    base *= base;
    return sign(deviations) * (0.5f - 0.5f / (base * base));
}

// A blurred rectangle with elliptical corners. It is cut into four slabs, which cross the nearest edge and so change
// little in length; each is a rectangle, whose blur has a closed form.
inline float shadowCoverage(float2 point, float4 edges, float2 radii, float sigma) {
    float2 size = (edges.zw - edges.xy) / sigma;
    float2 inside = min(point - edges.xy, edges.zw - point) / sigma;
    float2 corner = max(radii / sigma, 1e-4f);
    float2 depth = (corner - inside) / (corner * corner);
    if (depth.y > depth.x) {
        size = size.yx;
        inside = inside.yx;
        corner = corner.yx;
    }
    float first = max(inside.y - 3.2f, 0.0f);
    float slab = max(min(inside.y + 3.2f, size.y) - first, 0.0f) * 0.25f;
    float4 starts = first + slab * float4(0.0f, 1.0f, 2.0f, 3.0f) - inside.y;
    float4 weights = gaussianIntegral(starts + slab) - gaussianIntegral(starts);
    // A slab's weight lies nearer to the pixel than its middle does.
    float4 rows = inside.y + (starts + 0.5f * slab) / (1.0f + slab * slab / 12.0f);
    float4 rise = saturate(1.0f - min(rows, size.y - rows) / corner.y);
    float4 cut = corner.x * (1.0f - sqrt(1.0f - rise * rise));
    float4 spans = gaussianIntegral(inside.x - cut) + gaussianIntegral(size.x - inside.x - cut);
    return saturate(dot(weights, spans) * 1.0014f);
}

inline float coverage(Varyings in, texture2d<float> mask) {
    Footprint at = {in.position.xy, float2(1.0f, 0.0f), float2(0.0f, 1.0f)};
    if (isTransformed) {
        at.point = in.local;
        at.perX = dfdx(in.local);
        at.perY = dfdy(in.local);
    }
    if (coverageKind == coverBox) {
        return boxCoverage(at.point, in.shape0, in.shape1.x);
    }
    if (coverageKind == coverRounded) {
        return roundedCoverage(at, in.shape0, in.shape1, in.shape2.xy, 0.0f);
    }
    if (coverageKind == coverRoundedStroke) {
        float outer = roundedCoverage(at, in.shape0, in.shape1, in.shape2.xy, in.shape2.z);
        return saturate(outer - roundedCoverage(at, in.shape0, in.shape1, in.shape2.xy, -in.shape2.z));
    }
    if (coverageKind == coverEllipse || coverageKind == coverEllipseStroke) {
        float3 edge = ellipseDistance(at.point, in.shape0);
        float pixel = pixelSize(at, edge.xy);
        float outer = saturate(0.5f - (edge.z - in.shape2.z) / pixel);
        return coverageKind == coverEllipse ? outer : outer - saturate(0.5f - (edge.z + in.shape2.z) / pixel);
    }
    if (coverageKind == coverShadow) {
        return shadowCoverage(at.point, in.shape0, in.shape1.xy, in.shape1.z);
    }
    if (coverageKind == coverAtlas && isTransformed) {
        constexpr sampler smooth(filter::linear);
        return mask.sample(smooth, (at.point + in.shape0.xy) * in.shape0.zw, level(0.0f)).r;
    }
    if (coverageKind >= coverAtlas) {
        float4 texel = mask.read(uint2(at.point + in.shape0.xy));
        return coverageKind == coverAtlas ? texel.r : coverageKind == coverAlpha ? texel.a : 1.0f - texel.a;
    }
    return 1.0f;
}
