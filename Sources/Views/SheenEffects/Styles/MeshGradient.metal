#include <metal_stdlib>
using namespace metal;

/// Where a row of the grid passes over or under a position.
struct Crossing {
    /// In cells from the row's start.
    float column;
    /// From the row to the position. Its x is 0 unless the row ends first.
    float2 gap;
};

static float2 corner(device const float *points, int index) {
    return float2(points[2 * index], points[2 * index + 1]);
}

static Crossing crossing(device const float *points, int start, int count, float2x2 toGrid, float2 target) {
    int low = 0, high = count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if ((toGrid * corner(points, start + middle)).x <= target.x) { low = middle; } else { high = middle; }
    }
    float2 a = toGrid * corner(points, start + low), b = toGrid * corner(points, start + high);
    float t = saturate((target.x - a.x) / max(b.x - a.x, 1e-6));
    return Crossing{low + t, target - mix(a, b, t)};
}

/// Finds a position in a bent grid and blends the colours around it. Bisection, unlike Newton's method, also gives a
/// steady answer where the grid folds over itself.
[[stitchable]] half4 meshGradient(
    float2 position, float4 bounds, half4 background, float2 cells,
    device const float *points, int pointCount, device const half4 *colors, int colorCount
) {
    int columns = int(cells.x), rows = int(cells.y), stride = columns + 1;

    // Searching along the grid's own axes lets it be mirrored or turned.
    float2 diagonal = corner(points, rows * stride + columns) - corner(points, 0);
    float2 opposite = corner(points, columns) - corner(points, rows * stride);
    float2 across = normalize(diagonal + opposite + float2(1e-6, 0)), down = normalize(diagonal - opposite + float2(0, 1e-6));
    float2x2 toGrid = float2x2(float2(down.y, -across.y), float2(-down.x, across.x))
        * sign(across.x * down.y - across.y * down.x);
    float2 target = toGrid * ((position - bounds.xy) / bounds.zw);

    int low = -1, high = rows + 1;
    Crossing above, below;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        Crossing found = crossing(points, middle * stride, columns, toGrid, target);
        if (found.gap.y >= 0) { low = middle; above = found; } else { high = middle; below = found; }
    }
    if (low < 0) { above = below; }
    if (high > rows) { below = above; }
    float t = saturate(above.gap.y / max(above.gap.y - below.gap.y, 1e-6));
    float miss = length(mix(above.gap, below.gap, t) * bounds.zw);

    float2 place = clamp(float2(mix(above.column, below.column, t), low + t), float2(0), cells);
    float2 cell = min(floor(place), cells - 1);
    half2 weight = half2(place - cell);
    int index = int(cell.y) * stride + int(cell.x);
    half4 top = mix(colors[index], colors[index + 1], weight.x);
    half4 bottom = mix(colors[index + stride], colors[index + stride + 1], weight.x);
    return mix(mix(top, bottom, weight.y), background, half(saturate(miss)));
}
